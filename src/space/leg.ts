import type { Place } from '../engine/vector.ts';
import { cellAt, type Cells, nextCell } from './cells.ts';
import {
  bandEntry,
  bandExit,
  distanceToFootprint,
  distanceToStep,
  type Footprint,
  xOn,
  zOn,
} from './geometry.ts';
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
  /** How far `enterNextCell` has come. A walk begins by setting it to 0. */
  walked = 0;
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

  /** Gives the next cell that it passes through, and makes its part in that cell the stretch. */
  enterNextCell(cells: Cells): number {
    const { x, z, stepX, stepZ, walked } = this;
    this.start = walked;
    this.end = this.walked = nextCell(cells, x, z, stepX, stepZ, walked);
    const middle = (walked + this.end) / 2;
    return cellAt(cells, x + stepX * middle, z + stepZ * middle);
  }

  /** Whether it comes within its gap of a solid, across the ground. */
  touches(solid: Solid): boolean {
    const { x, z, stepX, stepZ, gap } = this;
    const clearOfCentre = distanceToStep(solid.x - x, solid.z - z, stepX, stepZ) - solid.halfWidth;
    if (solid.isTree) return clearOfCentre <= gap;
    return clearOfCentre - solid.halfLength <= gap && this.touchesBox(solid);
  }

  /** The two come nearest at an end of the leg or at a corner of the box, unless they cross. */
  touchesBox(box: Footprint): boolean {
    if (this.crosses(box) || this.hasEndNear(box, 0) || this.hasEndNear(box, 1)) return true;
    for (let corner = 0; corner < 4; corner++) if (this.passesCorner(box, corner)) return true;
    return false;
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

  private hasEndNear(box: Footprint, end: 0 | 1): boolean {
    return distanceToFootprint(box, this.x + this.stepX * end, this.z + this.stepZ * end) <= this.gap;
  }

  private passesCorner(box: Footprint, corner: number): boolean {
    const right = corner & 1 ? box.halfWidth : -box.halfWidth;
    const ahead = corner & 2 ? box.halfLength : -box.halfLength;
    const x = xOn(box, right, ahead) - this.x;
    const z = zOn(box, right, ahead) - this.z;
    return distanceToStep(x, z, this.stepX, this.stepZ) <= this.gap;
  }
}
