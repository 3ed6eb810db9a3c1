import FlatQueue from 'flatqueue';

/** The eight directions. Each one's opposite is four on, and the odd ones are diagonal. */
export const STEP_X: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const STEP_Y: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const DIRECTIONS = 8;
/** The region of a cell that leads nowhere. */
export const NO_REGION = -1;

/** Among equally good cells, prefers the one nearest the goal. Too slight to lengthen any path. */
export const SHORTEST = 1 + 1e-10;

/** Joins a cell and its neighbour in `links`, where bit `d` of a cell says that it leads in direction `d`. */
export function link(links: Uint8Array, width: number, cell: number, direction: number): void {
  links[cell] |= 1 << direction;
  links[cell + STEP_Y[direction] * width + STEP_X[direction]] |= 1 << ((direction + 4) % DIRECTIONS);
}

/** Links every open cell to its open neighbours, cutting no corner. */
export function linkOpenCells(blocked: Uint8Array, width: number, links: Uint8Array): void {
  links.fill(0);
  for (let rowStart = 0; rowStart < blocked.length; rowStart += width) {
    const hasNextRow = rowStart + width < blocked.length;
    for (let cell = rowStart; cell < rowStart + width; cell++) {
      if (blocked[cell]) continue;
      const isEastOpen = cell + 1 < rowStart + width && !blocked[cell + 1];
      const isNorthOpen = hasNextRow && !blocked[cell + width];
      if (isEastOpen) link(links, width, cell, 0);
      if (isNorthOpen) link(links, width, cell, 2);
      if (!isEastOpen || !isNorthOpen || blocked[cell + width + 1]) continue;
      link(links, width, cell, 1);
      link(links, width, cell + 1, 3);
    }
  }
}

/** A* over a grid of linked cells. Nothing is cleared between searches, so one costs only what it visits. */
export class GridSearch {
  /** The cells of the last search's path, from its start. */
  readonly path: Int32Array;
  pathCount = 0;
  /** In cells. */
  pathLength = 0;
  expanded = 0;

  private readonly cost: Float64Array;
  private readonly arrivedBy: Uint8Array;
  /** `epoch` for a cell that this search has reached, and one more once it is expanded. */
  private readonly stamp: Uint32Array;
  private epoch = 0;
  private readonly offsets: Int32Array;
  private readonly open = new FlatQueue<number>();
  /** Cells that are as promising as the best in `open`. A stack spares them the climb through its heap. */
  private readonly ready: number[] = [];

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.path = new Int32Array(width * height);
    this.cost = new Float64Array(width * height);
    this.arrivedBy = new Uint8Array(width * height);
    this.stamp = new Uint32Array(width * height);
    this.offsets = Int32Array.from(STEP_X, (stepX, direction) => STEP_Y[direction] * width + stepX);
  }

  /**
   * True when the path ends at the goal. Otherwise it ends as near as it could get, or, for a goal beyond the grid,
   * at the most promising cell of the edge. It is at most `greed` times as long as the shortest. It gives up after
   * expanding `limit` cells.
   */
  search(
    links: Uint8Array,
    start: number,
    goalX: number,
    goalY: number,
    greed: number,
    limit = links.length,
  ): boolean {
    const { width, height, cost, stamp, arrivedBy, offsets, open, ready } = this;
    const reached = (this.epoch += 2);
    const isGoalBeyond = goalX < 0 || goalY < 0 || goalX >= width || goalY >= height;
    let nearest = start;
    let nearestSquare = Infinity;
    this.expanded = 0;
    cost[start] = 0;
    stamp[start] = reached;
    open.clear();
    open.push(start, 0);
    for (let readyCount = 0, best = 0; (readyCount > 0 || open.length > 0) && this.expanded < limit;) {
      if (readyCount === 0) best = open.peekValue()!;
      const cell = readyCount > 0 ? ready[--readyCount] : open.pop()!;
      if (stamp[cell] > reached) continue;
      stamp[cell] = reached + 1;
      this.expanded++;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      const square = (x - goalX) * (x - goalX) + (y - goalY) * (y - goalY);
      const isWayOut = isGoalBeyond && (x === 0 || y === 0 || x === width - 1 || y === height - 1);
      if (square < nearestSquare || isWayOut) {
        nearest = cell;
        nearestSquare = square;
        if (square === 0 || isWayOut) break;
      }
      for (let direction = 0, ways = links[cell]; ways !== 0; direction++, ways >>= 1) {
        if ((ways & 1) === 0) continue;
        const next = cell + offsets[direction];
        const nextCost = cost[cell] + (direction & 1 ? Math.SQRT2 : 1);
        if (stamp[next] > reached || (stamp[next] === reached && cost[next] <= nextCost)) continue;
        stamp[next] = reached;
        cost[next] = nextCost;
        arrivedBy[next] = direction;
        const promise =
          nextCost + greed * octile(x + STEP_X[direction] - goalX, y + STEP_Y[direction] - goalY);
        if (promise <= best && greed <= SHORTEST) ready[readyCount++] = next;
        else open.push(next, promise);
      }
    }
    this.tracePath(start, nearest);
    return nearestSquare === 0;
  }

  private tracePath(start: number, end: number): void {
    const { path, offsets, arrivedBy } = this;
    let steps = 0;
    for (let cell = end; cell !== start; cell -= offsets[arrivedBy[cell]]) steps++;
    this.pathCount = steps + 1;
    this.pathLength = this.cost[end];
    path[steps] = end;
    for (; steps > 0; steps--) path[steps - 1] = path[steps] - offsets[arrivedBy[path[steps]]];
  }
}

/** The length of the shortest 8-way path over open ground. */
function octile(stepX: number, stepY: number): number {
  const across = Math.abs(stepX);
  const up = Math.abs(stepY);
  return Math.max(across, up) + (Math.SQRT2 - 1) * Math.min(across, up);
}

/** Numbers the cells so that two have the same number when a path joins them. Larger regions get larger numbers. */
export function findRegions(links: Uint8Array, width: number): Int32Array {
  const seedOf = new Int32Array(links.length).fill(-1);
  const pending = new Int32Array(links.length);
  const sizes = new Map<number, number>();
  for (let seed = 0; seed < links.length; seed++) {
    if (seedOf[seed] >= 0 || links[seed] === 0) continue;
    let count = 0;
    pending[count++] = seedOf[seed] = seed;
    for (let done = 0; done < count; done++) {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = pending[done] + STEP_Y[direction] * width + STEP_X[direction];
        if (!(links[pending[done]] & (1 << direction)) || seedOf[next] >= 0) continue;
        seedOf[next] = seed;
        pending[count++] = next;
      }
    }
    sizes.set(seed, count);
  }
  const ranks = new Map([...sizes].sort((a, b) => a[1] - b[1]).map(([seed], rank) => [seed, rank]));
  return seedOf.map((seed) => ranks.get(seed) ?? NO_REGION);
}
