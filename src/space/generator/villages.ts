import { HALF_PI, headingOf } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import type { Place } from '../../engine/vector.ts';
import type { Patch, Road } from '../battlefield.ts';
import { distanceBetween, placeOn } from '../lines.ts';
import { plotAt, type Site } from './site.ts';

/** From the edge of the road to the front of a house. */
const SETBACK = 6;
/** Between houses, so that a vehicle can leave the street. */
const GAP = 4.5;
const STEEPEST = 0.16;
/** The share of frontages that are built on, at a village's centre and at its edge. */
const CENTRE_DENSITY = 0.95;
const EDGE_DENSITY = 0.3;

interface Frontage extends Place {
  readonly heading: number;
  readonly roadWidth: number;
}

/** Lines the roads through a village with houses, from its centre outward. */
export function buildVillage(site: Site, village: Patch, roads: readonly Road[], seed: number): void {
  const frontages = roads
    .flatMap((road) => frontagesOf(road, village))
    .sort((a, b) => distanceBetween(a, village) - distanceBetween(b, village));
  for (const frontage of frontages) {
    const outward = distanceBetween(frontage, village) / village.radius;
    const chance = (question: number): number =>
      noiseOf(seed + question, Math.round(outward * village.radius));
    if (chance(0) > CENTRE_DENSITY + (EDGE_DENSITY - CENTRE_DENSITY) * outward) continue;
    const depth = 7 + 2 * chance(1);
    const length = 9 + 5 * chance(2);
    const street = plotAt(frontage, frontage.heading, 0, 0);
    const at = placeOn(street, 0, frontage.roadWidth / 2 + SETBACK + depth / 2 + 2 * chance(3));
    const plot = plotAt(at, frontage.heading + HALF_PI, depth, length);
    if (site.hasRoom(plot, GAP, STEEPEST)) site.stand('house', plot, chance(4) < 0.35 ? 8.5 : 6);
  }
}

/** Both sides of each place along a road that is inside a village, facing away from the road. */
function frontagesOf({ centreLine, width }: Road, village: Patch): Frontage[] {
  const frontages: Frontage[] = [];
  for (let step = 1; step < centreLine.length - 1; step++) {
    if (distanceBetween(centreLine[step], village) >= village.radius) continue;
    const [before, { x, z }, after] = centreLine.slice(step - 1, step + 2);
    const heading = headingOf(after.x - before.x, after.z - before.z);
    for (const turn of [-HALF_PI, HALF_PI])
      frontages.push({ x, z, heading: heading + turn, roadWidth: width });
  }
  return frontages;
}
