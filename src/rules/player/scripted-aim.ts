import {
  atan2,
  cos,
  headingOf,
  length2,
  radians,
  sin,
  turnToward,
  TWO_PI,
  wrapAngle,
} from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import { TICK_SECONDS, ticksIn } from '../../engine/time.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import type { Skill } from '../../schema/players.ts';
import type { BattleWorld } from '../world.ts';

/** He moves his hands once in so many ticks. */
export const HAND_TICKS = 4;
/** He pulls the trigger when he is so near to where he thinks that the target is. */
const ON_TARGET = radians(0.5);

/** The way that he tries to look in order to see a place, with his error in it: heading in `x`, pitch in `y`. */
export function anglesTo(world: BattleWorld, eye: Vector, place: Vector, skill: Skill, out: Vector): Vector {
  const period = Math.floor(world.tick / ticksIn(world.content.players.aim.wanderSeconds));
  const error = 2 * radians(skill.aimError) * noiseOf(world.setup.seed, period * 2);
  const around = TWO_PI * noiseOf(world.setup.seed, period * 2 + 1);
  const heading = headingOf(place.x - eye.x, place.z - eye.z);
  const pitch = atan2(place.y - eye.y, length2(place.x - eye.x, place.z - eye.z));
  return setVector(out, heading + error * cos(around), pitch + error * sin(around), 0);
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
