// Lines of places, for building a map. These allocate, so no tick calls them.
import { length2, lerp } from '../engine/maths.ts';
import type { Place } from '../engine/vector.ts';
import { distanceToStep, xOn, zOn, type Footprint } from './geometry.ts';

export type Line = readonly Readonly<Place>[];

export function distanceBetween(from: Place, to: Place): number {
  return length2(to.x - from.x, to.z - from.z);
}

export function placeBetween(from: Place, to: Place, share: number): Place {
  return { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
}

export function placeOn(box: Footprint, right: number, ahead: number): Place {
  return { x: xOn(box, right, ahead), z: zOn(box, right, ahead) };
}

export function distanceToSegment(at: Place, from: Place, to: Place): number {
  return distanceToStep(at.x - from.x, at.z - from.z, to.x - from.x, to.z - from.z);
}

export function footprintBetween(from: Place, to: Place, width: number): Footprint {
  const length = distanceBetween(from, to);
  return {
    x: (from.x + to.x) / 2,
    z: (from.z + to.z) / 2,
    sine: length === 0 ? 0 : (to.x - from.x) / length,
    cosine: length === 0 ? 1 : (to.z - from.z) / length,
    halfWidth: width / 2,
    halfLength: length / 2,
  };
}

function sampleSpans(line: Line, spacing: number, at: (span: number, share: number) => Place): Place[] {
  const spans = line.slice(1).flatMap((to, span) => {
    const steps = Math.ceil(distanceBetween(line[span], to) / spacing);
    return Array.from({ length: steps }, (_, step) => at(span, step / steps));
  });
  return [...spans, line[line.length - 1]];
}

/** The same straight pieces, with places no more than `spacing` apart. */
export function subdivide(line: Line, spacing: number): Place[] {
  return sampleSpans(line, spacing, (span, share) => placeBetween(line[span], line[span + 1], share));
}

/** A smooth curve through the same places, sampled about `spacing` apart. */
export function curveThrough(line: Line, spacing: number): Place[] {
  const directions = line.map((_, at) =>
    footprintBetween(line[Math.max(0, at - 1)], line[Math.min(line.length - 1, at + 1)], 0),
  );
  return sampleSpans(line, spacing, (span, share) => {
    const [from, to] = [line[span], line[span + 1]];
    const length = distanceBetween(from, to);
    const leaving = length * share * (1 - share) * (1 - share);
    const arriving = length * share * share * (share - 1);
    const { x, z } = placeBetween(from, to, share * share * (3 - 2 * share));
    return {
      x: x + directions[span].sine * leaving + directions[span + 1].sine * arriving,
      z: z + directions[span].cosine * leaving + directions[span + 1].cosine * arriving,
    };
  });
}

/** Fewer of the same places, such that none left out is over `tolerance` from the result (Douglas-Peucker). */
export function simplify(line: Line, tolerance: number): Line {
  if (line.length < 3) return line;
  const [first, last] = [line[0], line[line.length - 1]];
  const strays = line.map((at) => distanceToSegment(at, first, last));
  const worst = strays.reduce((best, stray, at) => (stray > strays[best] ? at : best), 0);
  if (strays[worst] <= tolerance) return [first, last];
  return [
    ...simplify(line.slice(0, worst + 1), tolerance),
    ...simplify(line.slice(worst), tolerance).slice(1),
  ];
}
