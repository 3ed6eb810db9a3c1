import { unpackAngle } from '../../../components/commands.ts';
import { clamp, radians, wrapAngle } from '../../../engine/maths.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import { cellAt } from '../../../space/cells.ts';

/** A second: the share of the way to where he looks that it turns. */
const FOLLOWING = 3;
const PROBES = 8;

/** The rate at which to close an angle: `mostDegrees` a second, easing off at the end. */
export function rateToClose(angle: number, mostDegrees: number): number {
  return clamp(angle * FOLLOWING, -radians(mostDegrees), radians(mostDegrees));
}

export function turnTowardLook(
  world: BattleWorld,
  soldier: number,
  vehicle: number,
  mostDegrees: number,
): void {
  const { heading } = world.transform;
  heading[vehicle] = wrapAngle(heading[vehicle]);
  const off = wrapAngle(unpackAngle(world.controls.heading[soldier]) - heading[vehicle]);
  world.motion.turnRate[vehicle] = rateToClose(off, mostDegrees);
}

/** The least rate of climb that keeps `clearance` over the hills, trees and roofs of the next few seconds. */
export function climbToClear(
  world: BattleWorld,
  vehicle: number,
  clearance: number,
  seconds: number,
): number {
  const { transform, motion, field } = world;
  let climb = -Infinity;
  for (let probe = 0; probe <= PROBES; probe++) {
    const ahead = (seconds * probe) / PROBES;
    const x = transform.x[vehicle] + motion.x[vehicle] * ahead;
    const z = transform.z[vehicle] + motion.z[vehicle] * ahead;
    const top = Math.max(field.waterLevel, field.index.ceiling[cellAt(field.index.cells, x, z)]);
    // It aims to be up there in half the time, and never in less than a second.
    climb = Math.max(climb, (top + clearance - transform.y[vehicle]) / Math.max(1, ahead / 2));
  }
  return climb;
}
