import type { Refusal, WarOrder } from '../../components/theatre-commands.ts';
import { NOBODY } from '../../engine/entities.ts';
import { NO_HEX } from '../../space/hex/grid.ts';
import { canCapture } from './cities.ts';
import { isInRange } from './combat.ts';
import { Reach } from './movement.ts';
import { type Position, typeOf, type WarWorld } from './position.ts';

function refuseRecruit(position: Position, side: number, { from, to }: WarOrder): Refusal | undefined {
  const { hexes, city, treasury, content } = position;
  const type = content.pieceTypes[to];
  if (!type) return 'unknownUnit';
  if (hexes.city[from] === NOBODY || city.owner[hexes.city[from]] !== side) return 'notYourCity';
  if (hexes.piece[from] !== NOBODY) return 'occupied';
  if (treasury.money[side] < type.cost) return 'tooLittleMoney';
  if (treasury.industry[side] < type.industry) return 'tooLittleIndustry';
}

function refuseMove(position: Position, id: number, to: number): Refusal | undefined {
  if (position.piece.hasMoved[id]) return 'hasMoved';
  if (position.hexes.piece[to] !== NOBODY) return 'occupied';
  if (!new Reach(position).of(id).stops.includes(to)) return 'outOfReach';
}

function refuseAttack(position: Position, id: number, { kind, from, to }: WarOrder): Refusal | undefined {
  const { piece, hexes, board } = position;
  const target = hexes.piece[to];
  if (target === NOBODY || piece.side[target] === piece.side[id]) return 'noEnemy';
  if (!isInRange(typeOf(position, id), board.grid.distance(from, to))) return 'outOfRange';
  const staysOut = (each: number): boolean => typeOf(position, each).fields.length === 0;
  if (kind === 'fight' && (staysOut(id) || staysOut(target))) return 'notOnTheGround';
}

/** Why the side to move may not give this order now, if it may not. */
export function refusalOf(world: WarWorld, order: WarOrder): Refusal | undefined {
  const { piece, hexes } = world;
  const { kind, from, to } = order;
  const side = world.turn.side[0];
  if (world.verdict.isOver[0]) return 'warIsOver';
  if (kind === 'endTurn') return undefined;
  if (from === NO_HEX) return 'offTheBoard';
  if (kind === 'recruit') return refuseRecruit(world, side, order);
  if (to === NO_HEX) return 'offTheBoard';

  const id = hexes.piece[from];
  if (id === NOBODY) return 'noUnit';
  if (piece.side[id] !== side) return 'notYours';
  if (piece.hasActed[id]) return 'hasActed';
  switch (kind) {
    case 'move':
      return refuseMove(world, id, to);
    case 'undo':
      if (!piece.hasMoved[id]) return 'hasNotMoved';
      return hexes.piece[piece.hexBefore[id]] === NOBODY ? undefined : 'occupied';
    case 'capture':
      if (typeOf(world, id).role !== 'capture') return 'cannotCapture';
      return canCapture(world, id, from) ? undefined : 'nothingToCapture';
    default:
      return refuseAttack(world, id, order);
  }
}
