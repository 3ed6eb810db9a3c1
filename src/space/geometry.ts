import { clamp, length2 } from '../engine/maths.ts';

/** A rectangle on the ground, `halfLength` along its heading and `halfWidth` across it. */
export interface Footprint {
  readonly x: number;
  readonly z: number;
  /** Of its heading. */
  readonly sine: number;
  readonly cosine: number;
  readonly halfWidth: number;
  readonly halfLength: number;
}

/** How far a place lies ahead of a footprint's centre. */
export function along(box: Footprint, x: number, z: number): number {
  return (x - box.x) * box.sine + (z - box.z) * box.cosine;
}

/** How far a place lies to the right of a footprint's centre. */
export function across(box: Footprint, x: number, z: number): number {
  return (x - box.x) * box.cosine - (z - box.z) * box.sine;
}

/** The x of the place that lies `right` and `ahead` of a footprint's centre. */
export function xOn(box: Footprint, right: number, ahead: number): number {
  return box.x + right * box.cosine + ahead * box.sine;
}

export function zOn(box: Footprint, right: number, ahead: number): number {
  return box.z - right * box.sine + ahead * box.cosine;
}

/** 0 inside it. */
export function distanceToFootprint(box: Footprint, x: number, z: number): number {
  const beside = Math.abs(across(box, x, z)) - box.halfWidth;
  const beyond = Math.abs(along(box, x, z)) - box.halfLength;
  if (beside <= 0) return beyond <= 0 ? 0 : beyond;
  return beyond <= 0 ? beside : length2(beside, beyond);
}

/** The share of a step, from 0 to 1, that comes nearest to a place given from the step's start. */
export function nearestShare(x: number, z: number, stepX: number, stepZ: number): number {
  const lengthSquared = stepX * stepX + stepZ * stepZ;
  return lengthSquared === 0 ? 0 : clamp((x * stepX + z * stepZ) / lengthSquared, 0, 1);
}

/** From a place, given from the step's start. */
export function distanceToStep(x: number, z: number, stepX: number, stepZ: number): number {
  const share = nearestShare(x, z, stepX, stepZ);
  return length2(x - stepX * share, z - stepZ * share);
}

/** A quick test: when false, a step from (x, z) surely stays over `margin` from a footprint. */
export function mayTouch(
  box: Footprint,
  margin: number,
  x: number,
  z: number,
  stepX: number,
  stepZ: number,
): boolean {
  const reach = 2 * (box.halfWidth + box.halfLength + margin);
  return (
    Math.abs(2 * (box.x - x) - stepX) <= Math.abs(stepX) + reach &&
    Math.abs(2 * (box.z - z) - stepZ) <= Math.abs(stepZ) + reach
  );
}

/** The share at which `start + step * share` comes within `half` of zero. */
export function bandEntry(start: number, step: number, half: number): number {
  if (step === 0) return Math.abs(start) <= half ? -Infinity : Infinity;
  return ((step > 0 ? -half : half) - start) / step;
}

/** The share at which it leaves again. */
export function bandExit(start: number, step: number, half: number): number {
  return -bandEntry(start, -step, half);
}

/** The share of a step from (x, z) at which it enters a footprint: 0 from inside, Infinity if it never does. */
export function footprintEntry(box: Footprint, x: number, z: number, stepX: number, stepZ: number): number {
  const right = across(box, x, z);
  const ahead = along(box, x, z);
  const stepRight = stepX * box.cosine - stepZ * box.sine;
  const stepAhead = stepX * box.sine + stepZ * box.cosine;
  const entry = Math.max(
    0,
    bandEntry(right, stepRight, box.halfWidth),
    bandEntry(ahead, stepAhead, box.halfLength),
  );
  return entry <= Math.min(1, footprintExit(box, x, z, stepX, stepZ)) ? entry : Infinity;
}

/** For a step that does enter it. */
export function footprintExit(box: Footprint, x: number, z: number, stepX: number, stepZ: number): number {
  return Math.min(
    bandExit(across(box, x, z), stepX * box.cosine - stepZ * box.sine, box.halfWidth),
    bandExit(along(box, x, z), stepX * box.sine + stepZ * box.cosine, box.halfLength),
  );
}
