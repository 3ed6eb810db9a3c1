import type { WAR_LAYOUT, WarEventType } from '../../components/theatre.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { WorldOf } from '../../engine/world.ts';
import type { Content } from '../../schema/content.ts';
import type { PieceType, SiteData, TerrainData } from '../../schema/theatre.ts';
import type { Board } from '../../space/hex/board.ts';

export type WarWorld = WorldOf<typeof WAR_LAYOUT, WarEventType> & {
  readonly content: Content;
  readonly board: Board;
  /** The figures of each hex's terrain. */
  readonly ground: readonly TerrainData[];
  /** The ids of every city and base. */
  readonly cities: readonly number[];
};

/** What the rules read and write. A world is one, and so is the copy on which an AI tries its moves. */
export type Position = Pick<
  WarWorld,
  'content' | 'board' | 'ground' | 'cities' | 'piece' | 'city' | 'hexes' | 'treasury'
>;

export function copyOf({ content, board, ground, cities, piece, city, hexes, treasury }: Position): Position {
  return { content, board, ground, cities, ...structuredClone({ piece, city, hexes, treasury }) };
}

export function enemyOf(side: number): number {
  return 1 - side;
}

export function typeOf({ content, piece }: Position, id: number): PieceType {
  return content.pieceTypes[piece.type[id]];
}

export function siteOf({ content, city }: Position, id: number): SiteData {
  return city.isBase[id] ? content.theatre.base : content.theatre.city;
}

export function healthShareOf(position: Position, id: number): number {
  return position.piece.health[id] / typeOf(position, id).health;
}

export function powerOf(position: Position, id: number): number {
  return typeOf(position, id).power * healthShareOf(position, id);
}

/** The living pieces of a side, or of both, in the order of their hexes. */
export function piecesOf({ hexes, piece }: Position, side?: number): number[] {
  const pieces: number[] = [];
  for (const id of hexes.piece)
    if (id !== NOBODY && (side ?? piece.side[id]) === piece.side[id]) pieces.push(id);
  return pieces;
}

export function piecesNear(
  { board, hexes, piece }: Position,
  hex: number,
  radius: number,
  side: number,
): number[] {
  const pieces: number[] = [];
  board.grid.around(hex, radius, (near) => {
    const id = hexes.piece[near];
    if (id !== NOBODY && piece.side[id] === side) pieces.push(id);
  });
  return pieces;
}

export function citiesOf({ cities, city }: Position, owner: number): number[] {
  return cities.filter((id) => city.owner[id] === owner);
}
