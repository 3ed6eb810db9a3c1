import { clamp, lerp } from '../../engine/maths.ts';
import type { Terrain } from '../battlefield.ts';
import type { HeightImage } from '../plan.ts';

const SMOOTHING_PASSES = 4;
/** Surveys give the surface of a sea or a lake, not its bed, so ground this near to the water level is dug out. */
const SURFACE = 0.05;
const BED_DEPTH = 4;

/** Stretches an image over the whole map, with its top row along the +z edge. */
export function applyImage(terrain: Terrain, image: HeightImage, waterLevel: number): void {
  const { heights, samples } = terrain;
  const { columns, rows } = image;
  const narrowed = new Float32Array(rows * samples);
  for (let row = 0; row < rows; row++) {
    const line = image.heights.subarray(row * columns, (row + 1) * columns);
    resample(line, samples, (column, height) => (narrowed[column * rows + row] = height));
  }
  for (let column = 0; column < samples; column++) {
    const line = narrowed.subarray(column * rows, (column + 1) * rows);
    resample(line, samples, (row, height) => (heights[(samples - 1 - row) * samples + column] = height));
  }
  const surveyed = heights.slice();
  smoothSteps(terrain, surveyed, image.step / 2);
  surveyed.forEach((height, vertex) => {
    if (Math.abs(height - waterLevel) < SURFACE) heights[vertex] = waterLevel - BED_DEPTH;
  });
}

/** Interpolates a line that has too few heights, and averages one that has too many. */
function resample(line: Float32Array, count: number, put: (at: number, height: number) => void): void {
  const last = line.length - 1;
  const pitch = last / (count - 1);
  const taps = Math.ceil(pitch);
  for (let at = 0; at < count; at++) {
    let sum = 0;
    for (let tap = 0; tap < taps; tap++) {
      const position = clamp((at + (tap + 0.5) / taps - 0.5) * pitch, 0, last);
      const before = Math.min(Math.floor(position), last - 1);
      sum += lerp(line[before], line[before + 1], position - before);
    }
    put(at, sum / taps);
  }
}

/** Few shades of grey make a stair of a slope. No height moves further than the image leaves in doubt. */
function smoothSteps({ heights, samples }: Terrain, surveyed: Float32Array, doubt: number): void {
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (let row = 1; row < samples - 1; row++) {
      for (let at = row * samples + 1; at < (row + 1) * samples - 1; at++) {
        const around =
          (heights[at - 1] + heights[at + 1] + heights[at - samples] + heights[at + samples]) / 4;
        heights[at] = clamp((heights[at] + around) / 2, surveyed[at] - doubt, surveyed[at] + doubt);
      }
    }
  }
}
