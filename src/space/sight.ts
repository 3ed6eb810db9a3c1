import type { Vector } from '../engine/vector.ts';
import type { Battlefield } from './battlefield.ts';
import { cellAt, nextCell } from './cells.ts';
import { boxEntry } from './solid.ts';
import { terrainEntry } from './terrain.ts';

/**
 * How much of a view gets through: 0 when terrain, a house or a prop near a point cuts it, 1 when it is clear,
 * and less for each tree in the way.
 */
export function visibility(field: Battlefield, from: Vector, to: Vector): number {
  // Always traced from the same end, so that rounding never lets one unit see another unseen.
  const isInOrder = from.x !== to.x ? from.x < to.x : from.z !== to.z ? from.z < to.z : from.y < to.y;
  return isInOrder ? trace(field, from, to) : trace(field, to, from);
}

function trace(field: Battlefield, from: Vector, to: Vector): number {
  const { cells, ceiling, solidsByCell } = field.index;
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  const rise = to.y - from.y;
  let clear = 1;
  for (let share = 0; share < 1 && clear > 0;) {
    const next = nextCell(cells, from.x, from.z, stepX, stepZ, share);
    const middle = (share + next) / 2;
    const cell = cellAt(cells, from.x + stepX * middle, from.z + stepZ * middle);
    if (from.y + rise * (rise < 0 ? next : share) <= ceiling[cell]) {
      if (terrainEntry(field.terrain, from, to, share, next) < Infinity) return 0;
      if (solidsByCell.first[cell] < solidsByCell.first[cell + 1]) {
        clear *= throughObstacles(field, cell, from, to, share, next);
      }
    }
    share = next;
  }
  return clear;
}

/** A tree is listed in several cells, and counts only in the one where the line passes nearest to it. */
function throughObstacles(
  { index, rules }: Battlefield,
  cell: number,
  from: Vector,
  to: Vector,
  start: number,
  end: number,
): number {
  const { first, items } = index.solidsByCell;
  const { crownRadius, treeOpacity } = rules.sight;
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  const lengthSquared = stepX * stepX + stepZ * stepZ;
  let clear = 1;
  for (let i = first[cell]; i < first[cell + 1]; i++) {
    const solid = index.solids[items[i]];
    if (solid.cutsSight && boxEntry(solid, from, to) < Infinity) return 0;
    if (!solid.isTree) continue;
    const x = solid.x - from.x;
    const z = solid.z - from.z;
    const aside = x * stepZ - z * stepX;
    if (aside * aside >= crownRadius * crownRadius * lengthSquared) continue;
    const nearest = (x * stepX + z * stepZ) / lengthSquared;
    if (nearest >= start && nearest < end && from.y + (to.y - from.y) * nearest < solid.top) {
      clear *= 1 - treeOpacity;
    }
  }
  return clear;
}
