import { InputError } from '../engine/input-error.ts';
import { findRegions, GridSearch, linkOpenCells, SHORTEST } from './routing/grid-search.ts';

export type Cell = readonly [x: number, y: number];

export interface PathfinderGrid {
  readonly width: number;
  readonly height: number;
  /** By rows; anything but 0 is blocked. It is read once, so make a new pathfinder after changing it. */
  readonly blocked: Uint8Array;
}

export interface Path {
  /** With both ends. */
  readonly cells: [x: number, y: number][];
  /** A diagonal step counts root 2. */
  readonly length: number;
}

export interface Pathfinder {
  /** A shortest 8-way path that cuts no corner, or null when there is none. */
  find(from: Cell, to: Cell): Path | null;
}

/** The search that the game's own routes use, on any grid. */
export function createPathfinder(grid: PathfinderGrid): Pathfinder {
  checkGrid(grid);
  const { width, height } = grid;
  const blocked = grid.blocked.map((cell) => cell);
  const links = new Uint8Array(blocked.length);
  linkOpenCells(blocked, width, links);
  const regions = findRegions(links, width);
  const search = new GridSearch(width, height);
  return {
    find(from: Cell, to: Cell): Path | null {
      const start = indexOf(from, 'from', width, height);
      const goal = indexOf(to, 'to', width, height);
      if (blocked[start] || regions[start] !== regions[goal]) return null;
      if (!search.search(links, start, to[0], to[1], SHORTEST)) return null;
      const cells: Path['cells'] = [];
      for (const cell of search.path.subarray(0, search.pathCount))
        cells.push([cell % width, Math.floor(cell / width)]);
      return { cells, length: search.pathLength };
    },
  };
}

function checkGrid(grid: PathfinderGrid | undefined): void {
  if (!grid) throw new InputError('createPathfinder: expected { width, height, blocked }');
  const { width, height, blocked } = grid;
  for (const [name, cells] of Object.entries({ width, height })) {
    if (Number.isInteger(cells) && cells > 0) continue;
    throw new InputError(
      `createPathfinder: ${name} must be a whole number above 0, not ${JSON.stringify(cells)}`,
    );
  }
  if (!(blocked instanceof Uint8Array))
    throw new InputError('createPathfinder: blocked must be a Uint8Array');
  if (blocked.length === width * height) return;
  throw new InputError(
    `createPathfinder: blocked has ${blocked.length} cells, but ${width} by ${height} needs ${width * height}`,
  );
}

function indexOf(cell: Cell, name: string, width: number, height: number): number {
  if (cell?.length !== 2 || !Number.isInteger(cell[0]) || !Number.isInteger(cell[1])) {
    throw new InputError(`find: ${name} must be [x, y] in whole numbers, not ${JSON.stringify(cell)}`);
  }
  const [x, y] = cell;
  if (x < 0 || y < 0 || x >= width || y >= height) {
    throw new InputError(`find: ${name} [${x}, ${y}] is outside the ${width} by ${height} grid`);
  }
  return y * width + x;
}
