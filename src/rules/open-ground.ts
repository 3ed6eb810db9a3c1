import { cos, sin, TWO_PI } from '../engine/maths.ts';
import { isGroundPassable, type Mobility, waterDepthAt } from '../space/footing.ts';
import type { BattleWorld } from './world.ts';

const PROBES = 8;

/** Whether the ground all round a place is neither water nor too steep. */
export function isOpenGround(
  { field }: BattleWorld,
  mobility: Mobility,
  x: number,
  z: number,
  radius: number,
): boolean {
  for (let probe = 0; probe < PROBES; probe++) {
    const probeX = x + sin((probe * TWO_PI) / PROBES) * radius;
    const probeZ = z + cos((probe * TWO_PI) / PROBES) * radius;
    if (!isGroundPassable(field, mobility, probeX, probeZ) || waterDepthAt(field, probeX, probeZ) > 0)
      return false;
  }
  return true;
}
