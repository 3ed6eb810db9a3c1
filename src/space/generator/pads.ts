import { TWO_PI } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';
import type { Base, ControlPoint, Pad, Terrain } from '../battlefield.ts';
import { placeOn } from '../lines.ts';
import { gradientAt, heightAt } from '../terrain.ts';
import { ease, sculpt } from './sculpt.ts';
import { plotAt, type Site } from './site.ts';

const PAD_RADIUS = 12;
/** Nothing generated stands this near to a pad's centre, so that a rotor has room on the way down. */
const CLEARING = 24;
/** From a base's centre: inside the ring that its vehicles appear in. */
const BASE_OFFSET = 25;
/** Ground this gentle is left as it is. */
const LEVEL_ENOUGH = 0.05;
/** A triangle under the pad has corners this far from its centre. */
const LEVEL_REACH = 30;
const LEVEL_EDGE = 30;
const BEARINGS = 16;
const NOBODY = -1;

/** One for each base, in the order of the sides, and then one for each point that has a pad. */
export function findPads(site: Site, bases: readonly Base[], points: readonly ControlPoint[]): Pad[] {
  const padAt = ({ x, z }: Place, side: number, point: number): Pad => ({
    x,
    y: heightAt(site.terrain, x, z),
    z,
    radius: PAD_RADIUS,
    side,
    point,
  });
  return [
    ...bases.map((base, side) => padAt(bestPlace(site, base, BASE_OFFSET, base.heading), side, NOBODY)),
    ...points.flatMap((point, index) =>
      point.hasPad ? [padAt(bestPlace(site, point, point.radius, 0), NOBODY, index)] : [],
    ),
  ];
}

/** Makes a pad level, and keeps what is built later away from it. */
export function clearPad(site: Site, pad: Pad): void {
  site.claimCircle({ ...pad, radius: CLEARING });
  if (steepestUnder(site.terrain, pad) <= LEVEL_ENOUGH) return;
  sculpt(site.terrain, [pad], LEVEL_REACH + LEVEL_EDGE, (height, distance) =>
    ease(pad.y, height, distance, LEVEL_REACH, LEVEL_REACH + LEVEL_EDGE),
  );
}

/** The most level place on a ring that is dry and off the roads. It tries wider rings, and then the centre. */
function bestPlace(site: Site, centre: Place, distance: number, heading: number): Place {
  for (const reach of [distance, distance + PAD_RADIUS, distance + 3 * PAD_RADIUS]) {
    const [best] = ringAround(centre, reach, heading)
      .filter((at) => site.hasRoom(plotAt(at, heading, 2 * PAD_RADIUS, 2 * PAD_RADIUS), 0, Infinity))
      .sort((a, b) => steepestUnder(site.terrain, a) - steepestUnder(site.terrain, b));
    if (best) return best;
  }
  return centre;
}

function ringAround(centre: Place, radius: number, heading: number): Place[] {
  return Array.from({ length: BEARINGS }, (_, step) =>
    placeOn(plotAt(centre, heading + (step * TWO_PI) / BEARINGS, 0, 0), 0, radius),
  );
}

function steepestUnder(terrain: Terrain, centre: Place): number {
  const places = [centre, ...ringAround(centre, PAD_RADIUS / 2, 0), ...ringAround(centre, PAD_RADIUS, 0)];
  return Math.max(...places.map(({ x, z }) => gradientAt(terrain, x, z)));
}
