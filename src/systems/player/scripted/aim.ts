import { Task } from '../../../components/scripted-player.ts';
import { NOBODY } from '../../../engine/entities.ts';
import {
  atan2,
  cos,
  headingOf,
  length2,
  length3,
  lerp,
  radians,
  sin,
  turnToward,
  TWO_PI,
  wrapAngle,
} from '../../../engine/maths.ts';
import { noiseOf } from '../../../engine/random.ts';
import { TICK_SECONDS, ticksIn } from '../../../engine/time.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { isInView, landmarkOf } from '../../../rules/player/sighting.ts';
import { type BattleWorld, isFielded } from '../../../rules/world.ts';
import type { Skill } from '../../../schema/players.ts';
import type { ProjectileType } from '../../../schema/soldier-arms.ts';
import { surfaceAt } from '../../../space/footing.ts';

/** He moves his hands once in so many ticks. */
export const HAND_TICKS = 4;

/** He pulls the trigger when he is so near to where he thinks that the target is. */
const ON_TARGET = radians(0.5);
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

/** The way that he tries to look in order to see a place, with his error in it: heading in `x`, pitch in `y`. */
export function anglesTo(world: BattleWorld, eye: Vector, place: Vector, skill: Skill, out: Vector): Vector {
  const period = Math.floor(world.tick / ticksIn(world.content.players.aim.wanderSeconds));
  const error = 2 * radians(skill.aimError) * noiseOf(world.setup.seed, period * 2);
  const around = TWO_PI * noiseOf(world.setup.seed, period * 2 + 1);
  const heading = headingOf(place.x - eye.x, place.z - eye.z);
  const pitch = atan2(place.y - eye.y, length2(place.x - eye.x, place.z - eye.z));
  return setVector(out, heading + error * cos(around), pitch + error * sin(around), 0);
}

/** The enemy that he is fighting, has reacted to, and can still see standing; or nobody. */
export function targetInHand(world: BattleWorld): number {
  const { mind } = world;
  const target = world.entities.resolve(mind.target[0]);
  if (mind.task[0] !== Task.fight || mind.isWalking[0] || world.tick < mind.targetTick[0]) return NOBODY;
  const { landmark } = world.scratch.player;
  return isFielded(world, target) && landmarkOf(world, target, mind.targetMan[0], landmark) ? target : NOBODY;
}

/** Cuts the way that he wants to look down to what one move of his hand reaches. True if that is all the way. */
export function turnHead({ transform }: BattleWorld, soldier: number, skill: Skill, look: Vector): boolean {
  const mostTurn = radians(skill.turnRate) * HAND_TICKS * TICK_SECONDS;
  const heading = turnToward(transform.heading[soldier], look.x, mostTurn);
  const pitch = turnToward(transform.pitch[soldier], look.y, mostTurn);
  const isOn = length2(wrapAngle(look.x - heading), look.y - pitch) < ON_TARGET;
  setVector(look, heading, pitch, 0);
  return isOn;
}
