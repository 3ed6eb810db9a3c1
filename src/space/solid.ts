import { length2 } from '../engine/maths.ts';
import type { Vector } from '../engine/vector.ts';
import {
  bandEntry,
  bandExit,
  distanceToFootprint,
  footprintEntry,
  footprintExit,
  type Footprint,
} from './geometry.ts';

export interface Box extends Footprint {
  readonly bottom: number;
  readonly top: number;
}

/** An obstacle, with all that queries ask about it worked out once. */
export interface Solid extends Box {
  /** A cylinder of radius `halfWidth`, not a box. */
  readonly isTree: boolean;
  readonly cutsSight: boolean;
  readonly stopsFeet: boolean;
  readonly stopsVehicles: boolean;
}

export function stops(solid: Solid, onFoot: boolean): boolean {
  return onFoot ? solid.stopsFeet : solid.stopsVehicles;
}

/** Across the ground; 0 or less inside it. */
export function distanceToSolid(solid: Solid, x: number, z: number): number {
  return solid.isTree
    ? length2(x - solid.x, z - solid.z) - solid.halfWidth
    : distanceToFootprint(solid, x, z);
}

/** Narrows the shares between which a line is over a shape to those at its height. Gives the first, or Infinity. */
function entryAtHeight(box: Box, from: Vector, to: Vector, entry: number, exit: number): number {
  const halfHeight = (box.top - box.bottom) / 2;
  const above = from.y - box.bottom - halfHeight;
  const rise = to.y - from.y;
  const first = Math.max(0, entry, bandEntry(above, rise, halfHeight));
  return first <= Math.min(1, exit, bandExit(above, rise, halfHeight)) ? first : Infinity;
}

/** The share of a line at which it meets a box, or Infinity. */
export function boxEntry(box: Box, from: Vector, to: Vector): number {
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  const entry = footprintEntry(box, from.x, from.z, stepX, stepZ);
  if (entry > 1) return Infinity;
  return entryAtHeight(box, from, to, entry, footprintExit(box, from.x, from.z, stepX, stepZ));
}

/** The share of a line at which it meets a trunk, or Infinity. */
export function trunkEntry(tree: Box, from: Vector, to: Vector): number {
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  const x = tree.x - from.x;
  const z = tree.z - from.z;
  const lengthSquared = stepX * stepX + stepZ * stepZ;
  const nearest = lengthSquared === 0 ? 0 : (x * stepX + z * stepZ) / lengthSquared;
  const missX = x - stepX * nearest;
  const missZ = z - stepZ * nearest;
  const halfChordSquared = tree.halfWidth * tree.halfWidth - missX * missX - missZ * missZ;
  if (halfChordSquared <= 0) return Infinity;
  const halfChord = Math.sqrt(halfChordSquared / lengthSquared);
  return entryAtHeight(tree, from, to, nearest - halfChord, nearest + halfChord);
}
