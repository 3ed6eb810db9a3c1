import { square } from '../engine/maths.ts';
import { createCells, lineOf, type Cells } from './cells.ts';

const NONE = -1;
const BLOCK_BITS = 2;
/** Cells along a side of a block. An empty block is passed over whole, so a long range over empty ground is cheap. */
const BLOCK = 1 << BLOCK_BITS;
/** With so few entries, looking at each beats looking at cells. */
const FEW = 48;

/** Finds what is near a place, among things that move: clear it and insert them again. */
export class NeighbourGrid {
  private readonly cells: Cells;
  private readonly blocks: Cells;
  private readonly lastInCell: Int32Array;
  private readonly isBlockUsed: Uint8Array;
  // By entry, in the order of insertion.
  private readonly ids: Int32Array;
  private readonly xs: Float64Array;
  private readonly zs: Float64Array;
  private readonly cellOfEntry: Int32Array;
  private readonly previousInCell: Int32Array;
  private count = 0;
  // The search under way.
  private readonly foundSquares: Float64Array;
  private found = 0;
  private most = 0;
  private x = 0;
  private z = 0;
  /** The square of the distance beyond which nothing can be among the answers. */
  private limit = 0;

  constructor(mapSize: number, cellSize: number, capacity: number) {
    this.blocks = createCells(mapSize, cellSize * BLOCK);
    this.cells = createCells(mapSize, cellSize, this.blocks.perSide * BLOCK);
    this.lastInCell = new Int32Array(this.cells.perSide * this.cells.perSide).fill(NONE);
    this.isBlockUsed = new Uint8Array(this.blocks.perSide * this.blocks.perSide);
    this.ids = new Int32Array(capacity);
    this.xs = new Float64Array(capacity);
    this.zs = new Float64Array(capacity);
    this.cellOfEntry = new Int32Array(capacity);
    this.previousInCell = new Int32Array(capacity);
    this.foundSquares = new Float64Array(capacity);
  }

  /** `nearest` then looks at each entry, and is quicker than `within` over a long range. */
  get isSparse(): boolean {
    return this.count <= FEW;
  }

  clear(): void {
    const { lastInCell, cellOfEntry, count } = this;
    for (let entry = 0; entry < count; entry++) lastInCell[cellOfEntry[entry]] = NONE;
    this.isBlockUsed.fill(0);
    this.count = 0;
  }

  insert(id: number, x: number, z: number): void {
    this.xs[this.count] = x;
    this.zs[this.count] = z;
    this.link(id);
  }

  /** Writes up to `most` ids within range, nearest first and ties by id, and gives how many. */
  nearest(x: number, z: number, range: number, most: number, outIds: Int32Array): number {
    this.x = x;
    this.z = z;
    this.limit = range * range;
    return this.search(most, outIds);
  }

  /** Writes the ids within range until `outIds` is full, and gives how many. */
  within(x: number, z: number, range: number, outIds: Int32Array): number {
    const { cells, lastInCell, previousInCell, xs, zs } = this;
    const firstColumn = lineOf(cells, x - range);
    const lastColumn = lineOf(cells, x + range);
    const lastRow = lineOf(cells, z + range);
    let found = 0;
    for (let row = lineOf(cells, z - range); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (
          let entry = lastInCell[row * cells.perSide + column];
          entry !== NONE;
          entry = previousInCell[entry]
        ) {
          const awayX = xs[entry] - x;
          const awayZ = zs[entry] - z;
          if (awayX * awayX + awayZ * awayZ > range * range) continue;
          if (found === outIds.length) return found;
          outIds[found++] = this.ids[entry];
        }
      }
    }
    return found;
  }

  private link(id: number): void {
    if (this.count === this.ids.length) throw new RangeError(`The grid is full: it holds ${this.count}`);
    const { cells, lastInCell } = this;
    const entry = this.count++;
    const column = lineOf(cells, this.xs[entry]);
    const row = lineOf(cells, this.zs[entry]);
    const cell = row * cells.perSide + column;
    this.ids[entry] = id;
    this.cellOfEntry[entry] = cell;
    this.previousInCell[entry] = lastInCell[cell];
    lastInCell[cell] = entry;
    this.isBlockUsed[(row >> BLOCK_BITS) * this.blocks.perSide + (column >> BLOCK_BITS)] = 1;
  }

  private search(most: number, outIds: Int32Array): number {
    this.most = Math.min(most, outIds.length);
    this.found = 0;
    if (this.most <= 0) return 0;
    if (this.count <= FEW) for (let entry = 0; entry < this.count; entry++) this.consider(entry, outIds);
    else if (this.limit <= square(this.blocks.cellSize / 2)) this.searchSquare(outIds);
    else this.searchOutward(outIds);
    return this.found;
  }

  /** Every cell that a short range reaches. */
  private searchSquare(outIds: Int32Array): void {
    const { cells, lastInCell, previousInCell } = this;
    const range = Math.sqrt(this.limit);
    const firstColumn = lineOf(cells, this.x - range);
    const lastColumn = lineOf(cells, this.x + range);
    const lastRow = lineOf(cells, this.z + range);
    for (let row = lineOf(cells, this.z - range); row <= lastRow; row++) {
      for (let cell = row * cells.perSide + firstColumn; cell <= row * cells.perSide + lastColumn; cell++) {
        for (let entry = lastInCell[cell]; entry !== NONE; entry = previousInCell[entry])
          this.consider(entry, outIds);
      }
    }
  }

  /** Ring by ring of blocks, until a whole ring must be too far. */
  private searchOutward(outIds: Int32Array): void {
    const { perSide, cellSize } = this.blocks;
    const homeColumn = lineOf(this.blocks, this.x);
    const homeRow = lineOf(this.blocks, this.z);
    for (let ring = 0; ring < perSide; ring++) {
      const gap = Math.max(0, ring - 1) * cellSize;
      if (gap * gap > this.limit) return;
      for (let row = Math.max(0, homeRow - ring); row <= Math.min(perSide - 1, homeRow + ring); row++) {
        const stride = Math.abs(row - homeRow) === ring ? 1 : 2 * ring;
        for (let column = homeColumn - ring; column <= homeColumn + ring; column += stride) {
          if (column < 0 || column >= perSide || !this.isBlockUsed[row * perSide + column]) continue;
          if (this.isInReach(this.blocks, column, row)) this.searchBlock(column, row, outIds);
        }
      }
    }
  }

  private searchBlock(blockColumn: number, blockRow: number, outIds: Int32Array): void {
    for (let row = blockRow * BLOCK; row < (blockRow + 1) * BLOCK; row++) {
      for (let column = blockColumn * BLOCK; column < (blockColumn + 1) * BLOCK; column++) {
        let entry = this.lastInCell[row * this.cells.perSide + column];
        if (entry === NONE || !this.isInReach(this.cells, column, row)) continue;
        for (; entry !== NONE; entry = this.previousInCell[entry]) this.consider(entry, outIds);
      }
    }
  }

  private isInReach(cells: Cells, column: number, row: number): boolean {
    const gapX = gapToLine(cells, column, this.x);
    const gapZ = gapToLine(cells, row, this.z);
    return gapX * gapX + gapZ * gapZ <= this.limit;
  }

  /** Sorts an entry into the answers so far, if it belongs there. */
  private consider(entry: number, outIds: Int32Array): void {
    const awayX = this.xs[entry] - this.x;
    const awayZ = this.zs[entry] - this.z;
    const squared = awayX * awayX + awayZ * awayZ;
    if (squared > this.limit) return;
    const { foundSquares, most } = this;
    const id = this.ids[entry];
    if (this.found === most && squared === this.limit && id > outIds[most - 1]) return;
    let at = this.found < most ? this.found++ : most - 1;
    for (; at > 0; at--) {
      if (foundSquares[at - 1] < squared || (foundSquares[at - 1] === squared && outIds[at - 1] < id)) break;
      foundSquares[at] = foundSquares[at - 1];
      outIds[at] = outIds[at - 1];
    }
    foundSquares[at] = squared;
    outIds[at] = id;
    if (this.found === most) this.limit = foundSquares[most - 1];
  }
}

/** From a coordinate to a column or row. The outermost ones also hold whatever is beyond the map. */
function gapToLine(cells: Cells, line: number, metres: number): number {
  const past = metres + cells.halfMap - line * cells.cellSize;
  if (past < 0) return line === 0 ? 0 : -past;
  return line === cells.perSide - 1 ? 0 : Math.max(0, past - cells.cellSize);
}
