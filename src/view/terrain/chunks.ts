import { length3 } from '../../engine/maths.ts';
import type { Terrain } from '../../space/battlefield.ts';
import { Ball, type Viewpoint } from '../kit/viewpoint.ts';
import { CHUNK_CELLS, type HeightLevel, levelHeight } from './height-levels.ts';

/**
 * At every quality the ground drawn is exactly the ground walked for this far, so a crest hides the same soldiers from
 * everyone. A scope carries it further, up to the longest shot.
 */
const EXACT_METRES = 500;
const MOST_EXACT_METRES = 1500;

/** A square of ground at one level of detail, and the finer squares that can replace it. */
export interface Chunk {
  readonly bounds: Ball;
  readonly level: number;
  /** Its first corner, in the samples of its level. */
  readonly column: number;
  readonly row: number;
  /** The most metres by which it lies under the real ground. */
  readonly error: number;
  readonly children: readonly Chunk[];
}

export function buildChunks(
  terrain: Terrain,
  levels: readonly HeightLevel[],
  level = levels.length - 1,
  column = 0,
  row = 0,
): Chunk {
  const children: Chunk[] = [];
  for (let quarter = 0; level > 0 && quarter < 4; quarter++) {
    const childColumn = column * 2 + (quarter & 1) * CHUNK_CELLS;
    const childRow = row * 2 + (quarter >> 1) * CHUNK_CELLS;
    if (Math.max(childColumn, childRow) >= levels[level - 1].samples - 1) continue;
    children.push(buildChunks(terrain, levels, level - 1, childColumn, childRow));
  }
  return { level, column, row, children, ...measure(terrain, levels[level], column, row) };
}

/** Visits the coarsest chunks in view whose error looks smaller than `tolerance`, in radians. */
export function chooseChunks(
  chunk: Chunk,
  view: Viewpoint,
  tolerance: number,
  visit: (chunk: Chunk, view: Viewpoint) => void,
): void {
  if (!view.sees(chunk.bounds)) return;
  const metres = view.distanceTo(chunk.bounds) - chunk.bounds.radius;
  const mustBeExact = metres < Math.min(EXACT_METRES * view.zoom, MOST_EXACT_METRES);
  const isFineEnough = !mustBeExact && chunk.error < (metres / view.zoom) * tolerance;
  if (isFineEnough || chunk.level === 0) visit(chunk, view);
  else for (const child of chunk.children) chooseChunks(child, view, tolerance, visit);
}

function measure(
  terrain: Terrain,
  level: HeightLevel,
  column: number,
  row: number,
): Pick<Chunk, 'bounds' | 'error'> {
  const [west, east, south, north] = [column, column + CHUNK_CELLS, row, row + CHUNK_CELLS].map((sample) =>
    Math.min(sample * level.step, terrain.samples - 1),
  );
  let [lowest, highest, error] = [Infinity, -Infinity, 0];
  for (let z = south; z <= north; z++) {
    for (let x = west; x <= east; x++) {
      const real = terrain.heights[z * terrain.samples + x];
      const drawn = levelHeight(terrain, level, x, z);
      lowest = Math.min(lowest, drawn);
      highest = Math.max(highest, real);
      error = Math.max(error, real - drawn);
    }
  }
  const { spacing, size } = terrain;
  const bounds = new Ball(
    ((west + east) * spacing - size) / 2,
    (lowest + highest) / 2,
    ((south + north) * spacing - size) / 2,
    length3((east - west) * spacing, highest - lowest, (north - south) * spacing) / 2,
  );
  return { bounds, error };
}
