import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { lerp, smoothstep } from '../../engine/maths.ts';
import type { Random } from '../../engine/random.ts';
import type { Place } from '../../engine/vector.ts';
import type { Terrain } from '../battlefield.ts';
import { distanceToSegment } from '../lines.ts';
import { placeOf, type MapPlan, type RidgePlan } from '../plan.ts';
import { heightAt } from '../terrain.ts';
import { ease, sculpt, vertexX, vertexZ } from './sculpt.ts';
import { applyImage } from './survey.ts';

/** The lowest dry ground lies this far above the water, so that only lakes and rivers are wet. */
export const LOWLAND = 2.5;
const OCTAVES = 4;
const OCTAVE_GAIN = 0.42;
/** How far a ridge's crest and feet wander, as a share of its width, and its height, as a share of that. */
const RIDGE_WANDER = 0.12;
const RIDGE_SWELL = 0.18;
const CRAG_SPACING = 330;
/** Crags break out where a ridge's flank passes this share of its height, over this much more. */
const CRAG_LEVEL = 0.55;
const CRAG_BAND = 0.14;
/** On a low ridge a full crag would stand alone, as a spike. */
const TALLEST_CRAG_SHARE = 0.4;
const TERRACE_EDGE = 110;

/** Ridges exactly as listed: straight flanks, so a flank's gradient is its height over half its width. */
export function raiseStagedRidges(terrain: Terrain, ridges: readonly RidgePlan[]): void {
  for (const ridge of ridges) {
    sculpt(terrain, [placeOf(ridge.from), placeOf(ridge.to)], ridge.width / 2, (height, distance) =>
      Math.max(height, ridge.height * (1 - (2 * distance) / ridge.width)),
    );
  }
}

/** The map's image or else rolling hills, with ridges and their rock faces on top. */
export function raiseLand(terrain: Terrain, plan: MapPlan, random: Random): void {
  const noise = createNoise2D(() => random.next());
  const ridges = { ...terrain, heights: new Float32Array(terrain.heights.length) };
  for (const ridge of plan.ridges) raiseRidge(ridges, ridge, plan, noise);
  if (!plan.heightmap) return raiseHills(terrain, plan, noise, ridges.heights);
  applyImage(terrain, plan.heightmap, plan.waterLevel);
  ridges.heights.forEach((height, vertex) => (terrain.heights[vertex] += height));
}

function raiseHills(terrain: Terrain, plan: MapPlan, noise: NoiseFunction2D, ridges: Float32Array): void {
  const { hillHeight, hillSpacing, symmetry } = plan.generator;
  const { heights } = terrain;
  const hills = sampleHills(terrain, noise, hillSpacing);
  // A half turn about the centre reads the heights backwards.
  for (let vertex = 0; vertex < hills.length; vertex++) {
    heights[vertex] = lerp(hills[vertex], hills[hills.length - 1 - vertex], symmetry / 2);
  }
  const { lowest, highest } = rangeOf(heights);
  for (let vertex = 0; vertex < heights.length; vertex++) {
    const share = (heights[vertex] - lowest) / (highest - lowest || 1);
    heights[vertex] = plan.waterLevel + LOWLAND + hillHeight * share + ridges[vertex];
  }
}

export function rangeOf(heights: Float32Array): { lowest: number; highest: number } {
  let lowest = Infinity;
  let highest = -Infinity;
  for (let i = 0; i < heights.length; i++) {
    if (heights[i] < lowest) lowest = heights[i];
    if (heights[i] > highest) highest = heights[i];
  }
  return { lowest, highest };
}

function sampleHills(
  { samples, spacing, size }: Terrain,
  noise: NoiseFunction2D,
  apart: number,
): Float32Array {
  const hills = new Float32Array(samples * samples);
  for (let row = 0; row < samples; row++) {
    for (let column = 0; column < samples; column++) {
      const x = column * spacing - size / 2;
      hills[row * samples + column] = layered(noise, x / apart, (row * spacing - size / 2) / apart);
    }
  }
  return hills;
}

function layered(noise: NoiseFunction2D, x: number, z: number): number {
  let sum = 0;
  for (
    let octave = 0, scale = 0.5, weight = 1;
    octave < OCTAVES;
    octave++, scale *= 2.1, weight *= OCTAVE_GAIN
  ) {
    sum += weight * noise(x * scale + octave * 17.3, z * scale + 5.7);
  }
  return sum;
}

function raiseRidge(
  terrain: Terrain,
  ridge: RidgePlan,
  { generator }: MapPlan,
  noise: NoiseFunction2D,
): void {
  const [from, to] = [placeOf(ridge.from), placeOf(ridge.to)];
  // `turned` is -1 for a direction, which a half turn reverses, and 1 for a quantity, which it keeps.
  const fairNoise = (x: number, z: number, channel: number, turned: number): number =>
    lerp(noise(x + channel * 31.7, z), turned * noise(channel * 31.7 - x, -z), generator.symmetry / 2) *
    Math.SQRT2;
  const cragHeight = Math.min(generator.cragHeight, ridge.height * TALLEST_CRAG_SHARE);
  const wander = ridge.width * RIDGE_WANDER;
  sculpt(terrain, [from, to], ridge.width / 2 + 2 * wander, (height, _distance, _position, vertex) => {
    const [x, z] = [vertexX(terrain, vertex), vertexZ(terrain, vertex)];
    const [u, v] = [x / CRAG_SPACING, z / CRAG_SPACING];
    const wandered = { x: x + wander * fairNoise(u, v, 1, -1), z: z + wander * fairNoise(u, v, 2, -1) };
    const share = 1 - smoothstep(0, ridge.width / 2, distanceToSegment(wandered, from, to));
    const cragginess = smoothstep(0, 0.35, fairNoise(u, v, 3, 1));
    const crag = cragHeight * cragginess * smoothstep(CRAG_LEVEL, CRAG_LEVEL + CRAG_BAND, share);
    return Math.max(height, ridge.height * share * (1 + RIDGE_SWELL * fairNoise(u, v, 4, 1)) + crag);
  });
}

/** Takes away the share `flatness` of the relief within a circle, to make ground that can be built on. */
export function terrace(terrain: Terrain, centre: Place, radius: number, flatness: number): void {
  const level = heightAt(terrain, centre.x, centre.z);
  sculpt(terrain, [centre], radius + TERRACE_EDGE, (height, distance) =>
    ease(lerp(height, level, flatness), height, distance, radius, radius + TERRACE_EDGE),
  );
}
