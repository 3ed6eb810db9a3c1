import type { Place } from '../../engine/vector.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { canStand, isOnRoad } from '../../space/footing.ts';

const STEP_METRES = 2;
const MOST_STEPS = 20;
const BEARINGS = 12;

function circleAround({ x, z }: Place, radius: number): Place[] {
  return Array.from({ length: BEARINGS }, (_, bearing) => {
    const angle = (2 * Math.PI * bearing) / BEARINGS;
    return { x: x + Math.sin(angle) * radius, z: z + Math.cos(angle) * radius };
  });
}

/** Whether a circle is fairly level, and free of roads, water and anything solid. */
export function isVacant(field: Battlefield, at: Place, radius: number): boolean {
  const footprint = { radius, maxGradient: 0.5, wadeDepth: 0, keepsToRoads: false, onFoot: true };
  const isOffRoad = ({ x, z }: Place): boolean => !isOnRoad(field, x, z);
  return canStand(field, footprint, at.x, at.z) && [at, ...circleAround(at, radius)].every(isOffRoad);
}

/** The nearest place with room for a flagpole, since roads cross at the very middle of points and bases. */
export function roadsideNear(field: Battlefield, centre: Place): Place {
  for (let step = 0; step < MOST_STEPS; step++) {
    const found = circleAround(centre, step * STEP_METRES).find((at) => isVacant(field, at, 1.5));
    if (found) return found;
  }
  return centre;
}
