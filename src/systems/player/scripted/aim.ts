import { Task } from '../../../components/scripted-player.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length3, lerp } from '../../../engine/maths.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { isInView, landmarkOf } from '../../../rules/player/sighting.ts';
import { type BattleWorld, isFielded } from '../../../rules/world.ts';
import type { ProjectileType } from '../../../schema/soldier-arms.ts';
import { surfaceAt } from '../../../space/footing.ts';

/** As a share of the height of what shows first. */
const MIDDLE = 0.65;

/** Where to point, from `eye`, so that a shot meets the middle of a target, or as much of it as shows. */
export function leadOn(
  world: BattleWorld,
  eye: Vector,
  target: number,
  shot: ProjectileType,
  out: Vector,
): Vector {
  const { motion } = world;
  landmarkOf(world, target, world.mind.targetMan[0], out);
  if (shot.homing) return out;
  const top = out.y;
  out.y = lerp(surfaceAt(world.field, out.x, out.z), top, MIDDLE);
  if (!isInView(world, eye, out)) out.y = top;
  const seconds = length3(out.x - eye.x, out.y - eye.y, out.z - eye.z) / shot.speed;
  const drop = (shot.gravity * seconds * seconds) / 2;
  return setVector(
    out,
    out.x + motion.x[target] * seconds,
    out.y + motion.y[target] * seconds + drop,
    out.z + motion.z[target] * seconds,
  );
}

/** The enemy that he is fighting, has reacted to, and can still see standing; or nobody. */
export function targetInHand(world: BattleWorld): number {
  const { mind } = world;
  const target = world.entities.resolve(mind.target[0]);
  if (mind.task[0] !== Task.fight || mind.isWalking[0] || world.tick < mind.targetTick[0]) return NOBODY;
  const { landmark } = world.scratch.player;
  return isFielded(world, target) && landmarkOf(world, target, mind.targetMan[0], landmark) ? target : NOBODY;
}
