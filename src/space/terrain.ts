import { clamp, lerp } from '../engine/maths.ts';
import type { Vector } from '../engine/vector.ts';
import type { Battlefield, Terrain } from './battlefield.ts';

/** Metres from the centre as cells from the edge, kept inside the map. */
function inCells(terrain: Terrain, metres: number): number {
  return clamp((metres + terrain.size / 2) / terrain.spacing, 0, terrain.samples - 1);
}

/** The height of the very triangle that is drawn. Outside the map, that of the nearest edge. */
export function heightAt(terrain: Terrain, x: number, z: number): number {
  const { heights, samples } = terrain;
  const u = inCells(terrain, x);
  const v = inCells(terrain, z);
  const column = Math.min(u | 0, samples - 2);
  const row = Math.min(v | 0, samples - 2);
  const corner = row * samples + column;
  const east = u - column;
  const north = v - row;
  const near = heights[corner];
  const far = heights[corner + samples + 1];
  if (east > north) return near + (heights[corner + 1] - near) * east + (far - heights[corner + 1]) * north;
  return near + (heights[corner + samples] - near) * north + (far - heights[corner + samples]) * east;
}

/** Rise over run, straight up the triangle under a place. */
export function gradientAt(terrain: Terrain, x: number, z: number): number {
  const { heights, samples } = terrain;
  const u = inCells(terrain, x);
  const v = inCells(terrain, z);
  const column = Math.min(u | 0, samples - 2);
  const row = Math.min(v | 0, samples - 2);
  const corner = row * samples + column;
  const middle = heights[u - column > v - row ? corner + 1 : corner + samples];
  const firstRise = middle - heights[corner];
  const secondRise = heights[corner + samples + 1] - middle;
  return Math.sqrt(firstRise * firstRise + secondRise * secondRise) / terrain.spacing;
}

/** Too steep for a foot, and so drawn as rock: what you see is the rule. */
export function isRock(field: Battlefield, x: number, z: number): boolean {
  return gradientAt(field.terrain, x, z) > field.rules.footGradient;
}

/** Steps over the line that a walk is standing on, whichever way rounding has left it. */
const ON_THE_LINE = 1e-7;

/** The share, after `share`, at which `start + step * share` is next a whole number. */
export function nextWholeNumber(start: number, step: number, share: number): number {
  if (step === 0) return Infinity;
  const at = start + step * share;
  const line = step > 0 ? Math.floor(at + ON_THE_LINE) + 1 : Math.ceil(at - ON_THE_LINE) - 1;
  return (line - start) / step;
}

/** The share of a step from (x, z), after `share`, at which it passes into another triangle. */
function nextTriangle(
  terrain: Terrain,
  x: number,
  z: number,
  stepX: number,
  stepZ: number,
  share: number,
): number {
  const perMetre = 1 / terrain.spacing;
  const half = terrain.size / 2;
  const column = nextWholeNumber((x + half) * perMetre, stepX * perMetre, share);
  const row = nextWholeNumber((z + half) * perMetre, stepZ * perMetre, share);
  const diagonal = nextWholeNumber((x - z) * perMetre, (stepX - stepZ) * perMetre, share);
  const side = column < row ? column : row;
  return side < diagonal ? side : diagonal;
}

/** A line that lies on the ground is not under it. */
export const GRAZING = 1e-4;

/** The first share of a line, from `start` to `end`, at which it is under the terrain; or Infinity. */
export function terrainEntry(terrain: Terrain, from: Vector, to: Vector, start: number, end: number): number {
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  const rise = to.y - from.y;
  let previous = start;
  let previousClearance = 0;
  for (let share = start; ;) {
    const ground = heightAt(terrain, from.x + stepX * share, from.z + stepZ * share);
    const clearance = from.y + rise * share - ground + GRAZING;
    if (clearance < 0) return lerp(previous, share, previousClearance / (previousClearance - clearance));
    if (!(share < end)) return Infinity;
    previous = share;
    previousClearance = clearance;
    share = Math.min(end, nextTriangle(terrain, from.x, from.z, stepX, stepZ, share));
  }
}
