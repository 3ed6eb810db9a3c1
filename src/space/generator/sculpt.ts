import { length2, lerp, smoothstep } from '../../engine/maths.ts';
import type { Terrain } from '../battlefield.ts';
import { nearestShare } from '../geometry.ts';
import type { Line } from '../lines.ts';

const SPACING = 12.5;

export function createTerrain(size: number): Terrain {
  const cells = Math.round(size / SPACING);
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
  const nearest = new Map<number, { distance: number; position: number }>();
  for (let span = 0; span < Math.max(1, line.length - 1); span++) {
    const from = line[span];
    const to = line[span + 1] ?? from;
    const [stepX, stepZ] = [to.x - from.x, to.z - from.z];
    const [firstColumn, lastColumn] = [first(Math.min(from.x, to.x)), last(Math.max(from.x, to.x))];
    for (let row = first(Math.min(from.z, to.z)); row <= last(Math.max(from.z, to.z)); row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const x = column * spacing - size / 2 - from.x;
        const z = row * spacing - size / 2 - from.z;
        const share = nearestShare(x, z, stepX, stepZ);
        const distance = length2(x - stepX * share, z - stepZ * share);
        const vertex = row * samples + column;
        if (distance >= reach || distance >= (nearest.get(vertex)?.distance ?? reach)) continue;
        nearest.set(vertex, { distance, position: span + share });
      }
    }
  }
  for (const [vertex, { distance, position }] of nearest) {
    heights[vertex] = reshape(heights[vertex], distance, position, vertex);
  }
}

/** `level` out to `inner`, easing back to `height` by `outer`. */
export function ease(level: number, height: number, distance: number, inner: number, outer: number): number {
  return lerp(level, height, smoothstep(inner, outer, distance));
}
