import FlatQueue from 'flatqueue';
import { length2 } from '../../engine/maths.ts';
import { DIRECTIONS, STEP_X, STEP_Y } from './grid-search.ts';

/** Cells along the side of a block. */
const BLOCK = 8;
/** No cell of a zone is this many cells from its middle one. */
export const ZONE_REACH = BLOCK * Math.SQRT2;
const NONE = -1;
const GREED = 1.3;

/** Cells of one block that can all be travelled between without leaving it. */
export interface Zone {
  readonly cells: readonly number[];
  /** The column and row of the cell nearest to its middle. */
  readonly x: number;
  readonly y: number;
  readonly neighbours: number[];
}

/** A grid from far off, so that a long trip is first found over hundreds of zones, not thousands of cells. */
export interface Zones {
  readonly all: readonly Zone[];
  readonly byCell: Int32Array;
}

export function findZones(links: Uint8Array, width: number): Zones {
  const byCell = new Int32Array(links.length).fill(NONE);
  const all: Zone[] = [];
  const blockOf = (cell: number): number =>
    Math.floor(cell / width / BLOCK) * width + Math.floor((cell % width) / BLOCK);
  for (let seed = 0; seed < links.length; seed++) {
    if (byCell[seed] !== NONE || links[seed] === 0) continue;
    const cells = [seed];
    const neighbours: number[] = [];
    const block = blockOf(seed);
    byCell[seed] = all.length;
    for (const cell of cells) {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = cell + STEP_Y[direction] * width + STEP_X[direction];
        if (!(links[cell] & (1 << direction)) || byCell[next] === all.length) continue;
        if (blockOf(next) === block) {
          byCell[next] = all.length;
          cells.push(next);
        } else if (byCell[next] !== NONE && !neighbours.includes(byCell[next])) neighbours.push(byCell[next]);
      }
    }
    for (const neighbour of neighbours) all[neighbour].neighbours.push(all.length);
    const hub = middleOf(cells, width);
    all.push({ cells, x: hub % width, y: Math.floor(hub / width), neighbours });
  }
  return { all, byCell };
}

function middleOf(cells: readonly number[], width: number): number {
  const x = cells.reduce((sum, cell) => sum + (cell % width), 0) / cells.length;
  const y = cells.reduce((sum, cell) => sum + Math.floor(cell / width), 0) / cells.length;
  const away = (cell: number): number => length2((cell % width) - x, Math.floor(cell / width) - y);
  return cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}

/** A* over zones. */
export class ZoneSearch {
  /** After a search, by zone on the way found: the next one toward the goal. */
  readonly onward: Int32Array;
  expanded = 0;
  private readonly cost: Float64Array;
  private readonly isExpanded: Uint8Array;
  private readonly open = new FlatQueue<number>();

  constructor(mostZones: number) {
    this.onward = new Int32Array(mostZones);
    this.cost = new Float64Array(mostZones);
    this.isExpanded = new Uint8Array(mostZones);
  }

  /** There must be a way. It searches from the goal, so that `onward` reads in travelling order. */
  search({ all }: Zones, start: number, goal: number): void {
    const { cost, onward, isExpanded, open } = this;
    cost.fill(Infinity, 0, all.length);
    isExpanded.fill(0, 0, all.length);
    open.clear();
    cost[goal] = this.expanded = 0;
    onward[goal] = goal;
    for (let at: number | undefined = goal; at !== undefined && at !== start; at = open.pop()) {
      if (isExpanded[at]) continue;
      isExpanded[at] = 1;
      this.expanded++;
      const { x, y, neighbours } = all[at];
      for (let i = 0; i < neighbours.length; i++) {
        const next = neighbours[i];
        if (isExpanded[next]) continue;
        const nextCost = cost[at] + length2(all[next].x - x, all[next].y - y);
        if (nextCost >= cost[next]) continue;
        cost[next] = nextCost;
        onward[next] = at;
        open.push(next, nextCost + GREED * length2(all[next].x - all[start].x, all[next].y - all[start].y));
      }
    }
  }
}
