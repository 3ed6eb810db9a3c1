import { NOBODY } from '../../engine/entities.ts';
import { IMPASSABLE } from '../../space/hex/board.ts';
import { DIRECTIONS, NO_HEX } from '../../space/hex/grid.ts';
import { type Position, typeOf } from './position.ts';

/** Where a piece can go. It keeps its arrays, so that a search can ask thousands of times. */
export class Reach {
  /** The hexes that it can stop on, its own first. */
  readonly stops: number[] = [];
  private readonly passed: number[] = [];
  private readonly spent: Uint16Array;
  private readonly cameFrom: Int32Array;

  constructor(private readonly position: Position) {
    this.spent = new Uint16Array(position.board.grid.count).fill(IMPASSABLE);
    this.cameFrom = new Int32Array(position.board.grid.count);
  }

  /** A piece passes through friends but not enemies, and can always take one step onto passable ground. */
  of(id: number): this {
    const { position, stops, passed, spent, cameFrom } = this;
    const { board, hexes, piece } = position;
    const { move, flies } = typeOf(position, id);
    const start = piece.hex[id];
    for (const hex of passed) spent[hex] = IMPASSABLE;
    passed.length = stops.length = 0;
    passed.push(start);
    stops.push(start);
    spent[start] = 0;
    cameFrom[start] = NO_HEX;
    for (const hex of passed) {
      if (spent[hex] === move) continue;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = board.grid.neighbours[hex * DIRECTIONS + direction];
        if (next === NO_HEX) continue;
        const cost = flies ? 1 : board.costs[next];
        const total = hex === start && cost !== IMPASSABLE ? Math.min(cost, move) : spent[hex] + cost;
        if (total > move || total >= spent[next]) continue;
        const other = hexes.piece[next];
        if (other !== NOBODY && piece.side[other] !== piece.side[id]) continue;
        if (other === NOBODY && spent[next] === IMPASSABLE) stops.push(next);
        spent[next] = total;
        cameFrom[next] = hex;
        passed.push(next);
      }
    }
    return this;
  }

  /** The cheapest way to one of the stops, with both ends. */
  pathTo(stop: number): number[] {
    const path: number[] = [];
    for (let hex = stop; hex !== NO_HEX; hex = this.cameFrom[hex]) path.unshift(hex);
    return path;
  }
}

export function place({ hexes, piece }: Position, id: number, hex: number): void {
  hexes.piece[piece.hex[id]] = NOBODY;
  hexes.piece[hex] = id;
  piece.hex[id] = hex;
}

export function move(position: Position, id: number, to: number): void {
  const { piece } = position;
  piece.hexBefore[id] = piece.hex[id];
  piece.capturePointsBefore[id] = piece.capturePoints[id];
  piece.capturePoints[id] = 0;
  piece.hasMoved[id] = 1;
  place(position, id, to);
}

export function undoMove(position: Position, id: number): void {
  const { piece } = position;
  piece.capturePoints[id] = piece.capturePointsBefore[id];
  piece.hasMoved[id] = 0;
  place(position, id, piece.hexBefore[id]);
}
