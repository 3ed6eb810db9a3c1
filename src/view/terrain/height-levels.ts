import type { Terrain } from '../../space/battlefield.ts';

/** Cells along a side of a chunk, at any level. */
export const CHUNK_CELLS = 8;

/** The terrain with only every `step`th height kept. The last cell of a row may be short. */
export interface HeightLevel {
  readonly step: number;
  readonly samples: number;
  readonly heights: Float32Array;
}

/**
 * The terrain itself, then ever coarser copies until one chunk holds it all. A coarse copy is pressed down until
 * it is nowhere above the real ground, so it can never swallow a soldier.
 */
export function buildHeightLevels(terrain: Terrain): HeightLevel[] {
  const levels: HeightLevel[] = [{ step: 1, samples: terrain.samples, heights: terrain.heights }];
  for (let step = 2; (step / 2) * CHUNK_CELLS < terrain.samples - 1; step *= 2)
    levels.push(coarsen(terrain, step));
  return levels;
}

/** The height of a level's triangles at one of the terrain's own samples. */
export function levelHeight(terrain: Terrain, level: HeightLevel, column: number, row: number): number {
  const { step, samples, heights } = level;
  const cellColumn = cellOf(level, column);
  const cellRow = cellOf(level, row);
  const east = (column - cellColumn * step) / Math.min(step, terrain.samples - 1 - cellColumn * step);
  const north = (row - cellRow * step) / Math.min(step, terrain.samples - 1 - cellRow * step);
  const first = cellRow * samples + cellColumn;
  const between = heights[east > north ? first + 1 : first + samples];
  const toBetween = (between - heights[first]) * Math.max(east, north);
  return heights[first] + toBetween + (heights[first + samples + 1] - between) * Math.min(east, north);
}

function cellOf({ step, samples }: HeightLevel, sample: number): number {
  return Math.min(Math.floor(sample / step), samples - 2);
}

function coarsen(terrain: Terrain, step: number): HeightLevel {
  const last = terrain.samples - 1;
  const samples = Math.ceil(last / step) + 1;
  const heights = new Float32Array(samples * samples).map((_, index) => {
    const row = Math.min(Math.floor(index / samples) * step, last);
    return terrain.heights[row * terrain.samples + Math.min((index % samples) * step, last)];
  });
  const level = { step, samples, heights };

  const drops = new Float32Array(heights.length);
  for (let row = 0; row <= last; row++) {
    for (let column = 0; column <= last; column++) {
      const excess =
        levelHeight(terrain, level, column, row) - terrain.heights[row * terrain.samples + column];
      if (excess <= 0) continue;
      const first = cellOf(level, row) * samples + cellOf(level, column);
      drops[first] = Math.max(drops[first], excess);
      drops[first + 1] = Math.max(drops[first + 1], excess);
      drops[first + samples] = Math.max(drops[first + samples], excess);
      drops[first + samples + 1] = Math.max(drops[first + samples + 1], excess);
    }
  }
  drops.forEach((drop, index) => (heights[index] -= drop));
  return level;
}
