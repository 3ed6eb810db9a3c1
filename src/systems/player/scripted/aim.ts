import {
  atan2,
  cos,
  headingOf,
  length2,
  length3,
  lerp,
  radians,
  sin,
  TWO_PI,
} from '../../../engine/maths.ts';
import { noiseOf } from '../../../engine/random.ts';
import { ticksIn } from '../../../engine/time.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { isInView, landmarkOf } from '../../../rules/player/sighting.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import type { Skill } from '../../../schema/players.ts';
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

/** The way that he tries to look in order to see a place, with his error in it: heading in `x`, pitch in `y`. */
export function anglesTo(world: BattleWorld, eye: Vector, place: Vector, skill: Skill, out: Vector): Vector {
  const period = Math.floor(world.tick / ticksIn(world.content.players.aim.wanderSeconds));
  const error = 2 * radians(skill.aimError) * noiseOf(world.setup.seed, period * 2);
  const around = TWO_PI * noiseOf(world.setup.seed, period * 2 + 1);
  const heading = headingOf(place.x - eye.x, place.z - eye.z);
  const pitch = atan2(place.y - eye.y, length2(place.x - eye.x, place.z - eye.z));
  return setVector(out, heading + error * cos(around), pitch + error * sin(around), 0);
}
