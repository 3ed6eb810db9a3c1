import type { WarOrder } from '../../../components/theatre-commands.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { canCapture, capture } from '../../../rules/theatre/cities.ts';
import { attack, forecast, type Forecast, isInRange } from '../../../rules/theatre/combat.ts';
import { move, type Reach } from '../../../rules/theatre/movement.ts';
import { type Position, typeOf } from '../../../rules/theatre/position.ts';
import type { GeneralsData } from '../../../schema/generals.ts';
import type { PieceType } from '../../../schema/theatre.ts';

/** All that one piece does in a turn: it goes to a hex, which may be its own, and may attack or capture there. */
export interface Action {
  readonly piece: number;
  readonly to: number;
  readonly target: number;
  readonly captures: boolean;
  score: number;
}

/** How much a piece would like to end its turn on a hex. */
export type PlaceScore = (id: number, hex: number) => number;

export interface Combatant {
  readonly type: PieceType;
  readonly health: number;
}

export function scoreExchange(
  scores: GeneralsData['scores'],
  attacker: Combatant,
  defender: Combatant,
  { damage, counter }: Forecast,
): number {
  const [ours, theirs] = [attacker.type, defender.type];
  let score = (damage / theirs.health) * theirs.worth;
  if (damage >= defender.health) score += scores.kill * theirs.worth;
  if (counter === 0) score += scores.unanswered;
  score -= (counter / ours.health) * ours.worth * scores.damageTaken;
  if (counter >= attacker.health) score -= scores.death * ours.worth;
  return score;
}

export function scoreAttack(position: Position, id: number, from: number, target: number): number {
  const { piece, hexes } = position;
  const { scores } = position.content.generals;
  const exchange = scoreExchange(
    scores,
    { type: typeOf(position, id), health: piece.health[id] },
    { type: typeOf(position, target), health: piece.health[target] },
    forecast(position, id, from, target),
  );
  return exchange + (hexes.city[piece.hex[target]] === NOBODY ? 0 : scores.targetInCity);
}

/** Every move and capture, and the best attack on each of `targets`, in no order. */
export function actionsOf(
  position: Position,
  reach: Reach,
  id: number,
  targets: readonly number[],
  scorePlace: PlaceScore,
): Action[] {
  const { piece, board, content } = position;
  const type = typeOf(position, id);
  const moves = reach.of(id).stops.map((to): Action => {
    const captures = canCapture(position, id, to);
    const score = scorePlace(id, to) + (captures ? content.generals.scores.capture : 0);
    return { piece: id, to, target: NOBODY, captures, score };
  });
  const attacks: Action[] = [];
  for (const target of targets) {
    const at = piece.hex[target];
    if (piece.health[target] === 0 || board.grid.distance(piece.hex[id], at) > type.move + type.range[1])
      continue;
    let best: Action | undefined;
    for (const { to } of moves) {
      if (!isInRange(type, board.grid.distance(to, at))) continue;
      const score = scorePlace(id, to) + scoreAttack(position, id, to, target);
      if (!best || score > best.score) best = { piece: id, to, target, captures: false, score };
    }
    if (best) attacks.push(best);
  }
  return attacks.concat(moves);
}

export function bestOf(actions: readonly Action[]): Action {
  return actions.reduce((best, action) => (action.score > best.score ? action : best));
}

export function perform(position: Position, { piece, to, target, captures }: Action): void {
  if (to !== position.piece.hex[piece]) move(position, piece, to);
  if (target !== NOBODY) attack(position, piece, target);
  if (captures) capture(position, piece);
}

/** The orders for an action that has not been performed yet. */
export function ordersFor({ piece }: Position, { piece: id, to, target, captures }: Action): WarOrder[] {
  const orders: WarOrder[] = to === piece.hex[id] ? [] : [{ kind: 'move', from: piece.hex[id], to }];
  if (target !== NOBODY) orders.push({ kind: 'attack', from: to, to: piece.hex[target] });
  if (captures) orders.push({ kind: 'capture', from: to, to });
  return orders;
}
