import { MOST_CLOUDS } from '../components/equipment.ts';
import { clamp } from '../engine/maths.ts';
import { ticksIn } from '../engine/time.ts';
import type { Vector } from '../engine/vector.ts';
import type { BattleWorld } from './world.ts';

/** With every row in use, the cloud that is nearest to its end makes way. */
export function releaseSmoke(
  { clouds, tick }: BattleWorld,
  at: Vector,
  radius: number,
  seconds: number,
): void {
  let row = 0;
  for (let other = 1; other < MOST_CLOUDS; other++)
    if (clouds.endTick[other] < clouds.endTick[row]) row = other;
  clouds.x[row] = at.x;
  clouds.y[row] = at.y;
  clouds.z[row] = at.z;
  clouds.radius[row] = radius;
  clouds.startTick[row] = tick;
  clouds.endTick[row] = tick + ticksIn(seconds);
}

/** Whether any part of a line lies in a cloud. */
export function isCutBySmoke({ clouds, tick }: BattleWorld, from: Vector, to: Vector): boolean {
  for (let row = 0; row < MOST_CLOUDS; row++) {
    if (clouds.endTick[row] <= tick) continue;
    const stepX = to.x - from.x;
    const stepY = to.y - from.y;
    const stepZ = to.z - from.z;
    const x = clouds.x[row] - from.x;
    const y = clouds.y[row] - from.y;
    const z = clouds.z[row] - from.z;
    const lengthSquared = stepX * stepX + stepY * stepY + stepZ * stepZ;
    const nearest =
      lengthSquared === 0 ? 0 : clamp((x * stepX + y * stepY + z * stepZ) / lengthSquared, 0, 1);
    const missX = x - stepX * nearest;
    const missY = y - stepY * nearest;
    const missZ = z - stepZ * nearest;
    if (missX * missX + missY * missY + missZ * missZ < clouds.radius[row] * clouds.radius[row]) return true;
  }
  return false;
}
