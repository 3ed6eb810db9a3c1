import { NEUTRAL } from '../../../components/unit.ts';
import { ticksIn } from '../../../engine/time.ts';
import { sum } from '../../../engine/totals.ts';
import { bySide } from '../../../rules/points.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import { influenceAtPoints } from './strategist-influence.ts';

/** A point that the side means to hold. */
export interface Objective {
  readonly point: number;
  /** Of the army. A line's shares add up to 1. */
  readonly share: number;
}

/** Its own points, the player's focus, and those of the others where its influence is greatest. */
export function chooseLine(world: BattleWorld, side: number): Objective[] {
  const { points, content, scratch, spread } = world;
  const { pointsShare, powerPerStrength, commitment } = content.strategist;
  // Troops on their way count as partly there, or an attack would be dropped at the first sight of the enemy.
  const promise = influenceAtPoints(world, side).map(
    (influence, point) =>
      influence + (scratch.command.assigned[point] * powerPerStrength * commitment) / spread.massing,
  );
  const isKept = (point: number): boolean => points.owner[point] === side || isFocus(world, side, point);
  const all = [...promise.keys()];
  const kept = all.filter(isKept);
  const others = all.filter((point) => !isKept(point)).sort((a, b) => promise[b] - promise[a]);
  const line = [...kept, ...others].slice(0, Math.max(1, kept.length, Math.round(all.length * pointsShare)));
  const weights = line.map((point) => weightOf(world, side, point));
  const total = sum(weights);
  return line.map((point, i) => ({ point, share: weights[i] / total }));
}

function isFocus({ armies }: BattleWorld, side: number, point: number): boolean {
  return armies.focus[side] === point + 1;
}

function weightOf(world: BattleWorld, side: number, point: number): number {
  const { weights, perEnemyStrength, focus } = world.content.strategist;
  const enemies = world.points.knownEnemy[bySide(point, side)] / world.spread.massing;
  return (
    weights[taskAt(world, side, point)] +
    enemies * perEnemyStrength +
    (isFocus(world, side, point) ? focus : 0)
  );
}

function taskAt(
  { points, tick, content }: BattleWorld,
  side: number,
  point: number,
): keyof typeof content.strategist.weights {
  const owner = points.owner[point];
  if (owner !== side) return owner === NEUTRAL ? 'capture' : 'assault';
  const attacked = points.lastAttackedTick[point];
  return attacked > 0 && tick - attacked < ticksIn(content.strategist.calmSeconds) ? 'defend' : 'patrol';
}
