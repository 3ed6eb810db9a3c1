import { clamp } from '../engine/maths.ts';
import type { Footprint } from './geometry.ts';
import { nextWholeNumber } from './terrain.ts';

/** Square cells over a map, numbered by rows from its (-x, -z) corner. */
export interface Cells {
  readonly halfMap: number;
  readonly cellSize: number;
  readonly perMetre: number;
  readonly perSide: number;
}

export function createCells(
  mapSize: number,
  cellSize: number,
  perSide = Math.ceil(mapSize / cellSize),
): Cells {
  return { halfMap: mapSize / 2, cellSize, perMetre: 1 / cellSize, perSide };
}

/** The column of an x, or the row of a z. Outside the map, the nearest. */
export function lineOf(cells: Cells, metres: number): number {
  return clamp((metres + cells.halfMap) * cells.perMetre, 0, cells.perSide - 1) | 0;
}

/** The x of a column's middle, or the z of a row's. */
export function centreOf(cells: Cells, line: number): number {
  return (line + 0.5) * cells.cellSize - cells.halfMap;
}

export function cellAt(cells: Cells, x: number, z: number): number {
  return lineOf(cells, z) * cells.perSide + lineOf(cells, x);
}

/** The share of a step from (x, z), after `share`, at which it leaves a cell; 1 at the most. */
export function nextCell(
  cells: Cells,
  x: number,
  z: number,
  stepX: number,
  stepZ: number,
  share: number,
): number {
  const { halfMap, perMetre } = cells;
  const column = nextWholeNumber((x + halfMap) * perMetre, stepX * perMetre, share);
  const row = nextWholeNumber((z + halfMap) * perMetre, stepZ * perMetre, share);
  const next = column < row ? column : row;
  return next < 1 ? next : 1;
}

/** Visits every cell that a footprint, grown by `margin`, may touch. */
export function forEachCellUnder(
  cells: Cells,
  box: Footprint,
  margin: number,
  visit: (cell: number) => void,
): void {
  const reachX = Math.abs(box.cosine) * box.halfWidth + Math.abs(box.sine) * box.halfLength + margin;
  const reachZ = Math.abs(box.sine) * box.halfWidth + Math.abs(box.cosine) * box.halfLength + margin;
  for (let row = lineOf(cells, box.z - reachZ); row <= lineOf(cells, box.z + reachZ); row++) {
    for (let column = lineOf(cells, box.x - reachX); column <= lineOf(cells, box.x + reachX); column++) {
      visit(row * cells.perSide + column);
    }
  }
}

/** Cell `c` holds `items[first[c]]` up to `items[first[c + 1]]`. */
export interface Buckets {
  readonly first: Int32Array;
  readonly items: Int32Array;
}

export function fillBuckets(cells: Cells, boxes: readonly Footprint[], margin: number): Buckets {
  const first = new Int32Array(cells.perSide * cells.perSide + 1);
  for (const box of boxes) forEachCellUnder(cells, box, margin, (cell) => first[cell]++);
  for (let cell = 1; cell < first.length; cell++) first[cell] += first[cell - 1];
  const items = new Int32Array(first[first.length - 1]);
  boxes.forEach((box, item) => forEachCellUnder(cells, box, margin, (cell) => (items[--first[cell]] = item)));
  return { first, items };
}
