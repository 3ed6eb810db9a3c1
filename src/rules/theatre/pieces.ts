import { Piece } from '../../components/theatre.ts';
import type { PieceType } from '../../schema/theatre.ts';
import type { WarWorld } from './position.ts';

export function spawnPiece(
  { entities, piece, hexes }: WarWorld,
  type: PieceType,
  side: number,
  hex: number,
): number {
  const id = entities.spawn(Piece);
  piece.type[id] = type.index;
  piece.side[id] = side;
  piece.hex[id] = hex;
  piece.health[id] = type.health;
  hexes.piece[hex] = id;
  return id;
}
