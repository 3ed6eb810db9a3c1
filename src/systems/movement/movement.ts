import type { Batch } from '../../engine/entity-list.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** Steering has already checked the ground ahead and set a climb to match it, so this only adds. */
export function movementSystem({ transform, motion }: BattleWorld, { ids, count }: Batch): void {
  const { x, y, z, heading } = transform;
  const { x: velocityX, y: velocityY, z: velocityZ, turnRate } = motion;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    x[id] += velocityX[id] * TICK_SECONDS;
    y[id] += velocityY[id] * TICK_SECONDS;
    z[id] += velocityZ[id] * TICK_SECONDS;
    heading[id] += turnRate[id] * TICK_SECONDS;
  }
}
