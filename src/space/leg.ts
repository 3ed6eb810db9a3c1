import type { Place } from '../engine/vector.ts';
import { bandEntry, bandExit, distanceToStep, type Footprint, gapToFootprint } from './geometry.ts';
import type { Solid } from './solid.ts';

/**
 * A straight way across the ground, and what has been found along it, in shares of its length. Searches hand this
 * about in place of numbers, because a fraction that crosses a call which is not inlined is boxed on the heap.
 */
export class Leg {
  x = 0;
  z = 0;
  stepX = 0;
  stepZ = 0;
  /** How near it may come to anything solid. */
  gap = 0;
  /** The stretch that is being looked at. */
  start = 0;
  end = 1;
  /** Where it enters and leaves the footprint that it last crossed. */
  entry = 0;
  exit = 0;
  /** Where it first meets ground that is not passable, or Infinity. */
  barred = Infinity;

  between(from: Readonly<Place>, to: Readonly<Place>): this {
    this.x = from.x;
    this.z = from.z;
    this.stepX = to.x - from.x;
    this.stepZ = to.z - from.z;
    return this;
  }

  /** Whether it comes within its gap of a solid, across the ground. */
  touches(solid: Solid): boolean {
    const { x, z, stepX, stepZ, gap } = this;
    const clearOfCentre = distanceToStep(solid.x - x, solid.z - z, stepX, stepZ) - solid.halfWidth;
    if (solid.isTree) return clearOfCentre <= gap;
    return clearOfCentre - solid.halfLength <= gap && this.touchesBox(solid);
  }

  private touchesBox(box: Footprint): boolean {
    return gapToFootprint(box, this.x, this.z, this.stepX, this.stepZ) <= this.gap;
  }

  /** When it does, `entry` and `exit` say where. */
  crosses(box: Footprint): boolean {
    const x = this.x - box.x;
    const z = this.z - box.z;
    const right = x * box.cosine - z * box.sine;
    const ahead = x * box.sine + z * box.cosine;
    const stepRight = this.stepX * box.cosine - this.stepZ * box.sine;
    const stepAhead = this.stepX * box.sine + this.stepZ * box.cosine;
    this.entry = Math.max(
      0,
      bandEntry(right, stepRight, box.halfWidth),
      bandEntry(ahead, stepAhead, box.halfLength),
    );
    this.exit = Math.min(
      bandExit(right, stepRight, box.halfWidth),
      bandExit(ahead, stepAhead, box.halfLength),
    );
    return this.entry <= 1 && this.entry <= this.exit;
  }
}
