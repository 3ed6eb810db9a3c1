import { length2, lerp, smoothstep } from '../../engine/maths.ts';
import type { Terrain } from '../battlefield.ts';
import { nearestShare } from '../geometry.ts';
import type { Line } from '../lines.ts';

const SPACING = 12.5;

export function createTerrain(size: number, spacing = SPACING): Terrain {
  const cells = Math.round(size / spacing);
  return {
    size,
    spacing: size / cells,
    samples: cells + 1,
    heights: new Float32Array((cells + 1) * (cells + 1)),
  };
}

export function vertexX({ samples, spacing, size }: Terrain, vertex: number): number {
  return (vertex % samples) * spacing - size / 2;
}

export function vertexZ({ samples, spacing, size }: Terrain, vertex: number): number {
  return Math.floor(vertex / samples) * spacing - size / 2;
}

/** A new height, from the old, the distance to a line, and how many of the line's places along it that is. */
export type Reshape = (height: number, distance: number, position: number, vertex: number) => number;

/** Reshapes the ground within `reach` of a line, which may be a single place. */
export function sculpt(terrain: Terrain, line: Line, reach: number, reshape: Reshape): void {
  const { heights, samples, spacing, size } = terrain;
  const first = (metres: number): number => Math.max(0, Math.ceil((metres - reach + size / 2) / spacing));
  const last = (metres: number): number =>
    Math.min(samples - 1, Math.floor((metres + reach + size / 2) / spacing));
  const [west, east] = [first(leastOf(line, 'x')), last(mostOf(line, 'x'))];
  const [south, north] = [first(leastOf(line, 'z')), last(mostOf(line, 'z'))];
  if (west > east || south > north) return;
  // By vertex of the line's bounding box: how far inside the reach it lies, and beside which part of the line.
  const width = east - west + 1;
  const depths = new Float32Array(width * (north - south + 1));
  const positions = new Float32Array(depths.length);
  const touched: number[] = [];
  for (let span = 0; span < Math.max(1, line.length - 1); span++) {
    const { x: fromX, z: fromZ } = line[span];
    const { x: toX, z: toZ } = line[span + 1] ?? line[span];
    const [firstColumn, lastColumn] = [first(Math.min(fromX, toX)), last(Math.max(fromX, toX))];
    const lastRow = last(Math.max(fromZ, toZ));
    for (let row = first(Math.min(fromZ, toZ)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const x = column * spacing - size / 2 - fromX;
        const z = row * spacing - size / 2 - fromZ;
        const share = nearestShare(x, z, toX - fromX, toZ - fromZ);
        const depth = Math.fround(reach - length2(x - (toX - fromX) * share, z - (toZ - fromZ) * share));
        const inBox = (row - south) * width + column - west;
        if (depth <= depths[inBox]) continue;
        if (depths[inBox] === 0) touched.push(inBox);
        depths[inBox] = depth;
        positions[inBox] = span + share;
      }
    }
  }
  for (const inBox of touched) {
    const vertex = (south + Math.floor(inBox / width)) * samples + west + (inBox % width);
    heights[vertex] = reshape(heights[vertex], reach - depths[inBox], positions[inBox], vertex);
  }
}

function leastOf(line: Line, axis: 'x' | 'z'): number {
  return line.reduce((least, at) => Math.min(least, at[axis]), Infinity);
}

function mostOf(line: Line, axis: 'x' | 'z'): number {
  return line.reduce((most, at) => Math.max(most, at[axis]), -Infinity);
}

/** `level` out to `inner`, easing back to `height` by `outer`. */
export function ease(level: number, height: number, distance: number, inner: number, outer: number): number {
  return lerp(level, height, smoothstep(inner, outer, distance));
}
