import type { Battlefield, Patch } from './battlefield.ts';
import type { Mobility } from './footing.ts';
import { distanceBetween } from './lines.ts';
import { RoutePlanner } from './routes.ts';

/** A route has arrived when it ends this far into a place's circle, as a share of the radius. */
const WELL_INSIDE = 0.5;

/** The places that a mobility cannot travel to from the largest group of those that it can travel between. */
export function findCutOff<Spot extends Patch>(
  field: Battlefield,
  mobility: Mobility,
  places: readonly Spot[],
): Spot[] {
  const planner = new RoutePlanner(field);
  const reaches = (from: Patch, to: Patch): boolean => {
    const { x, z, count } = planner.plan(mobility, from.x, from.z, to.x, to.z);
    return distanceBetween({ x: x[count - 1], z: z[count - 1] }, to) <= to.radius * WELL_INSIDE;
  };
  const groups: Spot[][] = [];
  for (const place of places) {
    const group = groups.find(([first]) => reaches(first, place) && reaches(place, first));
    if (group) group.push(place);
    else groups.push([place]);
  }
  const [mainland] = groups.sort((a, b) => b.length - a.length);
  return places.filter((place) => !mainland.includes(place));
}
