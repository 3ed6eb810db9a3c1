import { COALITION } from '../../components/unit.ts';
import { incomeOf } from '../../rules/theatre/cities.ts';
import { enemyOf, type WarWorld } from '../../rules/theatre/position.ts';

/** Hands the move to the other side, and pays it. */
export function turnsSystem(world: WarWorld): void {
  const { turn, piece, treasury } = world;
  if (!turn.isEnding[0] || world.verdict.isOver[0]) return;
  const side = enemyOf(turn.side[0]);
  turn.isEnding[0] = 0;
  turn.side[0] = side;
  if (side === COALITION) turn.number[0]++;
  piece.hasMoved.fill(0);
  piece.hasActed.fill(0);
  const { money: income, industry } = incomeOf(world, side);
  const money = income + (turn.number[0] === 1 ? world.content.theatre.secondMoveBonus : 0);
  treasury.money[side] += money;
  treasury.industry[side] += industry;
  world.events.emit('turnBegan', 0, side).amount = money;
}
