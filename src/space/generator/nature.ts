import { createNoise2D } from 'simplex-noise';
import { length2, TWO_PI } from '../../engine/maths.ts';
import type { Random } from '../../engine/random.ts';
import type { Place } from '../../engine/vector.ts';
import type { Circle, GeneratorSettings } from '../plan.ts';
import { plotAt, type Site } from './site.ts';

/** Between any two trunks, so that a tank can thread a wood. */
const TREE_GAP = 7.5;
const TREE_STEEPEST = 0.5;
const ROCK_STEEPEST = 0.35;
/** A wood tries one tree in each square of this side. */
const WOOD_PITCH = 9;
/** The share of a wood's radius over which its edge wanders and thins. */
const WOOD_FRINGE = 0.35;
const LARGEST_COPSE = 5;
const COPSE_RADIUS = 22;

function plantTree(site: Site, at: Place, random: Random): void {
  const height = random.between(8, 15);
  const girth = height / 20;
  const plot = plotAt(at, random.between(0, TWO_PI), girth, girth);
  if (site.hasRoom(plot, TREE_GAP, TREE_STEEPEST)) site.stand('tree', plot, height);
}

export function plantWoods(site: Site, woods: readonly Circle[], random: Random): void {
  const wander = createNoise2D(() => random.next());
  for (const { at, radius } of woods) {
    for (let north = -radius; north < radius; north += WOOD_PITCH) {
      for (let east = -radius; east < radius; east += WOOD_PITCH) {
        const x = at[0] + east + random.between(0, WOOD_PITCH);
        const z = at[1] + north + random.between(0, WOOD_PITCH);
        const fringe = (wander(x / radius, z / radius) + 1) / 3 + random.next() / 3;
        if (length2(x - at[0], z - at[1]) < radius * (1 - WOOD_FRINGE * fringe))
          plantTree(site, { x, z }, random);
      }
    }
  }
}

/** Copses and boulders, wherever there is room. */
export function scatter(site: Site, settings: GeneratorSettings, random: Random): void {
  const { size } = site.terrain;
  const squareKm = (size * size) / 1e6;
  const near = (x: number, z: number, reach: number): Place => ({
    x: x + random.between(-reach, reach),
    z: z + random.between(-reach, reach),
  });
  for (let trees = 0; trees < settings.treesPerSquareKm * squareKm;) {
    const { x, z } = near(0, 0, size / 2);
    for (let left = random.below(LARGEST_COPSE); left >= 0; left--, trees++) {
      plantTree(site, near(x, z, COPSE_RADIUS), random);
    }
  }
  for (let rocks = 0; rocks < settings.rocksPerSquareKm * squareKm; rocks++) {
    const width = random.between(1.5, 4);
    const plot = plotAt(
      near(0, 0, size / 2),
      random.between(0, TWO_PI),
      width,
      width * random.between(1, 1.5),
    );
    if (site.hasRoom(plot, TREE_GAP, ROCK_STEEPEST))
      site.stand('rock', plot, width * random.between(0.45, 0.7));
  }
}
