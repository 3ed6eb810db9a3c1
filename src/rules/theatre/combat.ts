import { NOBODY } from '../../engine/entities.ts';
import type { PieceType } from '../../schema/theatre.ts';
import { type Position, siteOf, typeOf } from './position.ts';

/** The health that each would lose. */
export interface Forecast {
  readonly damage: number;
  readonly counter: number;
}

export function isInRange({ range }: PieceType, distance: number): boolean {
  return distance >= range[0] && distance <= range[1];
}

export function defenceBonusAt(position: Position, type: PieceType, hex: number): number {
  if (type.flies) return 0;
  const city = position.hexes.city[hex];
  return position.ground[hex].defenceBonus + (city === NOBODY ? 0 : siteOf(position, city).defenceBonus);
}

export function attackOf({ ground }: Position, type: PieceType, health: number, hex: number): number {
  return type.attack * Math.sqrt(health / type.health) * (1 + (type.flies ? 0 : ground[hex].attackBonus));
}

export function defenceOf(position: Position, type: PieceType, health: number, hex: number): number {
  return type.defence * Math.sqrt(health / type.health) * (1 + defenceBonusAt(position, type, hex));
}

export function damageOf(attack: number, defence: number): number {
  return Math.max(1, Math.round((attack * attack) / (attack + defence)));
}

/** What an attack from the hex `from` would do. There are no dice, so it is also what the attack does. */
export function forecast(position: Position, attacker: number, from: number, defender: number): Forecast {
  const { piece, board } = position;
  const [ours, theirs] = [typeOf(position, attacker), typeOf(position, defender)];
  const [health, theirHealth, to] = [piece.health[attacker], piece.health[defender], piece.hex[defender]];
  const blow = damageOf(attackOf(position, ours, health, from), defenceOf(position, theirs, theirHealth, to));
  const left = theirHealth - blow;
  if (left <= 0) return { damage: theirHealth, counter: 0 };
  if (!isInRange(theirs, board.grid.distance(from, to))) return { damage: blow, counter: 0 };
  const answer = damageOf(attackOf(position, theirs, left, to), defenceOf(position, ours, health, from));
  return { damage: blow, counter: Math.min(answer, health) };
}

/** A piece with no health left is off the board at once. */
export function wound({ piece, hexes }: Position, id: number, damage: number): void {
  piece.health[id] -= damage;
  if (piece.health[id] === 0) hexes.piece[piece.hex[id]] = NOBODY;
}

export function attack(position: Position, attacker: number, defender: number): Forecast {
  const result = forecast(position, attacker, position.piece.hex[attacker], defender);
  wound(position, defender, result.damage);
  wound(position, attacker, result.counter);
  position.piece.hasActed[attacker] = 1;
  return result;
}
