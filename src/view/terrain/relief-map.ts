import { clamp, length2, length3, lerp, smoothstep } from '../../engine/maths.ts';
import type { Vector } from '../../engine/vector.ts';
import type { Battlefield, Terrain } from '../../space/battlefield.ts';
import { isRock } from '../../space/terrain.ts';
import { Raster } from '../kit/textures.ts';

/** Heights are recorded up to this far above and below the water. */
export const SHORE_METRES = 6;
/** Ground this far under the line of a hill's shadow is fully in it. */
const SHADOW_EDGE_METRES = 9;
/** A hill leaves some sun, since what stands in its shadow is still lit. */
const HILL_SHADOW_DEPTH = 0.8;

/** For each height sample: how squarely it faces the sun, how clear of hills' shadows, how near the water, how rocky. */
export function paintRelief(field: Battlefield, towardSun: Vector): Raster {
  const { terrain, waterLevel } = field;
  const { samples, spacing, heights, size } = terrain;
  const raster = new Raster(samples);
  const shadowLine = traceHillShadows(terrain, towardSun);
  const height = (column: number, row: number): number =>
    heights[clamp(row, 0, samples - 1) * samples + clamp(column, 0, samples - 1)];
  for (let row = 0; row < samples; row++) {
    for (let column = 0; column < samples; column++) {
      const here = height(column, row);
      const slopeX = (height(column + 1, row) - height(column - 1, row)) / (2 * spacing);
      const slopeZ = (height(column, row + 1) - height(column, row - 1)) / (2 * spacing);
      const shadow = smoothstep(0, SHADOW_EDGE_METRES, shadowLine[row * samples + column] - here);
      const shore = 0.5 + (here - waterLevel) / (2 * SHORE_METRES);
      const rock = rockAround(field, column * spacing - size / 2, row * spacing - size / 2);
      raster.set(column, row, sunOn(slopeX, slopeZ, towardSun), 1 - shadow * HILL_SHADOW_DEPTH, shore, rock);
    }
  }
  return raster;
}

/** For each cell: the sun on its south-east and north-west triangles, then whether each is rock. */
export function paintFacets(field: Battlefield, towardSun: Vector): Raster {
  const { samples, spacing, heights, size } = field.terrain;
  const raster = new Raster(samples - 1);
  const slope = (from: number, to: number): number => (heights[to] - heights[from]) / spacing;
  for (let row = 0; row < samples - 1; row++) {
    for (let column = 0; column < samples - 1; column++) {
      const first = row * samples + column;
      const last = first + samples + 1;
      const x = (column + 0.5) * spacing - size / 2;
      const z = (row + 0.5) * spacing - size / 2;
      raster.set(
        column,
        row,
        sunOn(slope(first, first + 1), slope(first + 1, last), towardSun),
        sunOn(slope(last - 1, last), slope(first, last - 1), towardSun),
        Number(isRock(field, x + 1, z - 1)),
        Number(isRock(field, x - 1, z + 1)),
      );
    }
  }
  return raster;
}

function sunOn(slopeX: number, slopeZ: number, towardSun: Vector): number {
  return (towardSun.y - slopeX * towardSun.x - slopeZ * towardSun.z) / length3(slopeX, 1, slopeZ);
}

/** One place inside each of the six triangles that meet at a sample. */
const AROUND_SAMPLE = [
  [2, 1],
  [1, 2],
  [-1, 1],
  [-2, -1],
  [-1, -2],
  [1, -1],
] as const;

function rockAround(field: Battlefield, x: number, z: number): number {
  let rocky = 0;
  for (const offset of AROUND_SAMPLE) rocky += Number(isRock(field, x + offset[0], z + offset[1]));
  return Math.sqrt(rocky / AROUND_SAMPLE.length);
}

/** The height below which each sample is in shadow, carried across the map a line at a time from the sun's side. */
function traceHillShadows({ samples, spacing, heights }: Terrain, towardSun: Vector): Float32Array {
  const isAlongX = Math.abs(towardSun.x) > Math.abs(towardSun.z);
  const [major, minor] = isAlongX ? [towardSun.x, towardSun.z] : [towardSun.z, towardSun.x];
  const [lineStride, placeStride] = isAlongX ? [1, samples] : [samples, 1];
  const drift = minor / Math.abs(major);
  const fall = (spacing * length2(1, drift) * towardSun.y) / length2(major, minor);
  const line = heights.slice();
  for (let step = 1; step < samples; step++) {
    const start = (major > 0 ? samples - 1 - step : step) * lineStride;
    const sunward = start + Math.sign(major) * lineStride;
    for (let place = 0; place < samples; place++) {
      const source = clamp(place + drift, 0, samples - 1.001);
      const from = sunward + Math.floor(source) * placeStride;
      const cast = lerp(line[from], line[from + placeStride], source % 1) - fall;
      line[start + place * placeStride] = Math.max(heights[start + place * placeStride], cast);
    }
  }
  return line;
}
