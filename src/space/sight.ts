// Armies ask this many thousands of times a second. Its parts pass each other objects and whole numbers only,
// because a fraction that crosses a call which is not inlined is boxed on the heap.
import { square } from '../engine/maths.ts';
import type { Vector } from '../engine/vector.ts';
import type { Battlefield, Terrain } from './battlefield.ts';
import { cellAt, nextCell } from './cells.ts';
import { Leg } from './leg.ts';
import type { Box } from './solid.ts';
import { GRAZING, heightAt } from './terrain.ts';

/** In place of a count of trees. */
const CUT = -1;
/** A line shorter than this is traced whole, without first looking for stretches that are above everything. */
const SHORT_LINE = 400;
/** In blocks. A low line is mostly cut, and is the sooner found to be for being traced a part at a time. */
const LONGEST_RUN = 8;
/** A block and its last cell end at one share, but for this. */
const ROUNDING = 1e-12;

/** The shares of the line between which it is being traced. */
const stretch = { start: 0, end: 0 };
const overGround = new Leg();

/**
 * How much of a view gets through: 0 when terrain, a house or a prop near a point cuts it, 1 when it is clear,
 * and less for each tree in the way.
 */
export function visibility(field: Battlefield, from: Vector, to: Vector): number {
  // Always traced from the same end, so that rounding never lets one unit see another unseen.
  const isInOrder = from.x !== to.x ? from.x < to.x : from.z !== to.z ? from.z < to.z : from.y < to.y;
  const first = isInOrder ? from : to;
  const last = isInOrder ? to : from;
  const isShort = Math.abs(to.x - from.x) + Math.abs(to.z - from.z) < SHORT_LINE;
  stretch.start = 0;
  stretch.end = 1;
  const trees = isShort ? traceStretch(field, first, last) : traceLowStretches(field, first, last);
  if (trees === CUT) return 0;
  let clear = 1;
  for (let tree = 0; tree < trees; tree++) clear *= 1 - field.rules.sight.treeOpacity;
  return clear;
}

/** Traces only where the line is lower than something in its block. Counts the trees, or gives `CUT`. */
function traceLowStretches(field: Battlefield, from: Vector, to: Vector): number {
  let trees = 0;
  for (stretch.end = 0; findLowStretch(field, from, to);) {
    const inStretch = traceStretch(field, from, to);
    if (inStretch === CUT) return CUT;
    trees += inStretch;
  }
  return trees;
}

/** Moves `stretch` on to the next run of blocks that the line is low in. False when there is none. */
function findLowStretch({ index }: Battlefield, from: Vector, to: Vector): boolean {
  const { blocks, blockCeiling } = index;
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  const rise = to.y - from.y;
  let lowBlocks = 0;
  for (let share = stretch.end; share < 1 && lowBlocks < LONGEST_RUN;) {
    const next = nextCell(blocks, from.x, from.z, stepX, stepZ, share);
    const middle = (share + next) / 2;
    const block = cellAt(blocks, from.x + stepX * middle, from.z + stepZ * middle);
    if (from.y + rise * (rise < 0 ? next : share) <= blockCeiling[block]) {
      if (lowBlocks++ === 0) stretch.start = share;
      stretch.end = next;
    } else if (lowBlocks > 0) break;
    share = next;
  }
  return lowBlocks > 0;
}

function traceStretch(field: Battlefield, from: Vector, to: Vector): number {
  return isCutByTerrain(field.terrain, from, to) ? CUT : treesInTheWay(field, from, to);
}

/** The ground is flat between the edges of its triangles, so a line can first dip under it only at one, or at an end. */
function isCutByTerrain(terrain: Terrain, from: Vector, to: Vector): boolean {
  return (
    isUnderEdges(terrain, from, to, 1, 0) ||
    isUnderEdges(terrain, from, to, 0, 1) ||
    isUnderEdges(terrain, from, to, 1, -1)
  );
}

/** Asks at both ends of the stretch, and at each edge on which `columns * column + rows * row` is a whole number. */
function isUnderEdges(terrain: Terrain, from: Vector, to: Vector, columns: number, rows: number): boolean {
  const { x, y, z } = from;
  const stepX = to.x - x;
  const stepZ = to.z - z;
  const rise = to.y - y;
  const half = terrain.size / 2;
  const { start: first, end: last } = stretch;
  const edges = (columns * stepX + rows * stepZ) / terrain.spacing;
  const start = (columns * (x + half) + rows * (z + half)) / terrain.spacing + edges * first;
  const stride = edges === 0 ? 1 : 1 / Math.abs(edges);
  const behind = edges > 0 ? start - Math.floor(start) : Math.ceil(start) - start;
  for (let edge = first - behind * stride; edge < last + stride; edge += stride) {
    const share = edge < first ? first : edge > last ? last : edge;
    if (y + rise * share + GRAZING < heightAt(terrain, x + stepX * share, z + stepZ * share)) return true;
  }
  return false;
}

function treesInTheWay(field: Battlefield, from: Vector, to: Vector): number {
  const { cells, ceiling, solidsByCell } = field.index;
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  const rise = to.y - from.y;
  let trees = 0;
  for (let share = stretch.start; share < stretch.end - ROUNDING;) {
    const next = nextCell(cells, from.x, from.z, stepX, stepZ, share);
    const middle = (share + next) / 2;
    const cell = cellAt(cells, from.x + stepX * middle, from.z + stepZ * middle);
    const isEmpty = solidsByCell.first[cell] === solidsByCell.first[cell + 1];
    if (!isEmpty && from.y + rise * (rise < 0 ? next : share) <= ceiling[cell]) {
      const inCell = treesInCell(field, cell, from, to);
      if (inCell === CUT) return CUT;
      trees += inCell;
    }
    share = next;
  }
  return trees;
}

/** A tree is listed in several cells, and counts only in the one where the line passes nearest to it. */
function treesInCell({ index, rules }: Battlefield, cell: number, from: Vector, to: Vector): number {
  const { first, items } = index.solidsByCell;
  const { circles } = index;
  const crownSquared = square(rules.sight.crownRadius);
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  const lengthSquared = stepX * stepX + stepZ * stepZ;
  let trees = 0;
  for (let i = first[cell]; i < first[cell + 1]; i++) {
    const x = circles[3 * i] - from.x;
    const z = circles[3 * i + 1] - from.z;
    const asideSquared = square(x * stepZ - z * stepX) / lengthSquared;
    if (asideSquared > crownSquared && asideSquared > square(circles[3 * i + 2])) continue;
    const solid = index.solids[items[i]];
    if ((solid.isTree && asideSquared > crownSquared) || (solid.top < from.y && solid.top < to.y)) continue;
    if (solid.cutsSight && passesThrough(solid, from, to)) return CUT;
    const nearest = (x * stepX + z * stepZ) / lengthSquared;
    if (!solid.isTree || !(nearest >= 0 && nearest <= 1) || from.y + (to.y - from.y) * nearest >= solid.top)
      continue;
    if (cellAt(index.cells, from.x + stepX * nearest, from.z + stepZ * nearest) === cell) trees++;
  }
  return trees;
}

function passesThrough(box: Box, from: Vector, to: Vector): boolean {
  if (!overGround.between(from, to).crosses(box)) return false;
  const entering = from.y + (to.y - from.y) * overGround.entry;
  const leaving = from.y + (to.y - from.y) * Math.min(1, overGround.exit);
  return Math.min(entering, leaving) <= box.top && Math.max(entering, leaving) >= box.bottom;
}
