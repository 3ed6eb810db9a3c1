import { NOBODY } from '../../engine/entities.ts';
import type { PieceType } from '../../schema/theatre.ts';
import { citiesOf, piecesOf, type Position, siteOf, typeOf } from './position.ts';

/** Whether the piece could capture at that hex. */
export function canCapture(position: Position, id: number, hex: number): boolean {
  const city = position.hexes.city[hex];
  if (city === NOBODY || position.city.owner[city] === position.piece.side[id]) return false;
  return typeOf(position, id).role === 'capture';
}

/** Returns whether the city has fallen. */
export function capture(position: Position, id: number): boolean {
  const { piece, city, hexes, content } = position;
  const site = hexes.city[piece.hex[id]];
  piece.hasActed[id] = 1;
  piece.capturePoints[id] += content.theatre.capturePerAction;
  if (piece.capturePoints[id] < siteOf(position, site).capturePoints) return false;
  piece.capturePoints[id] = 0;
  city.owner[site] = piece.side[id];
  return true;
}

/** What the terrain that a piece holds gives each turn. */
export function yieldUnder(position: Position, id: number): number {
  return typeOf(position, id).flies ? 0 : position.ground[position.piece.hex[id]].income;
}

export function incomeOf(position: Position, side: number): { money: number; industry: number } {
  const income = { money: position.content.theatre.income, industry: 0 };
  for (const id of citiesOf(position, side)) {
    income.money += siteOf(position, id).income;
    income.industry += siteOf(position, id).industry;
  }
  for (const id of piecesOf(position, side)) income.money += yieldUnder(position, id);
  return income;
}

export function canAfford({ treasury }: Position, side: number, type: PieceType): boolean {
  return treasury.money[side] >= type.cost && treasury.industry[side] >= type.industry;
}

export function pay({ treasury }: Position, side: number, type: PieceType): void {
  treasury.money[side] -= type.cost;
  treasury.industry[side] -= type.industry;
}
