// What the simulation has stored of why it acted, put into words and figures.
import { CANDIDATES, Verdict } from '../../components/combat.ts';
import { ORDER_KINDS, PLATOON_STATES, Reason } from '../../components/platoon.ts';
import { NOBODY } from '../../engine/entities.ts';
import { namesOf } from '../../engine/tables.ts';
import { secondsIn } from '../../engine/time.ts';
import { UTILITY_TERMS, utilityOf } from '../../rules/utility.ts';
import { type BattleWorld, rangeBetween } from '../../rules/world.ts';
import { fill } from '../../schema/text.ts';
import { priorityOf } from '../../systems/combat/targeting.ts';

export interface Candidate {
  readonly id: number;
  readonly verdict: keyof typeof Verdict;
  readonly metres: number;
  /** Of those that it could shoot. The highest is chosen. */
  readonly priority?: number;
}

export interface PointUtility {
  readonly point: string;
  /** In the order of `UTILITY_TERMS`. */
  readonly terms: readonly number[];
  readonly total: number;
  /** The strength of this side's platoons that have it for their objective. */
  readonly sent: number;
  readonly isObjective: boolean;
}

export function candidatesOf(world: BattleWorld, unit: number): Candidate[] {
  const { weapon, entities } = world;
  return Array.from({ length: CANDIDATES }, (_, place) => unit * CANDIDATES + place).flatMap((at) => {
    const id = entities.resolve(weapon.candidates[at]);
    if (id === NOBODY) return [];
    const verdict = namesOf(Verdict)[weapon.verdicts[at]];
    const isEligible = verdict === 'chosen' || verdict === 'outranked';
    const priority = isEligible ? priorityOf(world, unit, id) : undefined;
    return [{ id, verdict, metres: rangeBetween(world, unit, id), priority }];
  });
}

/** The entity itself if it is a platoon, or else its own; `NOBODY` if it has none that takes orders. */
export function platoonOf(world: BattleWorld, id: number): number {
  const platoon = world.platoon.has[id] ? id : world.entities.resolve(world.unit.platoon[id]);
  return world.order.has[platoon] ? platoon : NOBODY;
}

function secondsSince({ tick }: BattleWorld, then: number): number {
  return Math.floor(secondsIn(tick - then));
}

export function describeState(world: BattleWorld, id: number): string {
  const { platoon } = world;
  const text = world.content.text.debugger;
  return fill(text.inState, {
    state: PLATOON_STATES[platoon.state[id]],
    seconds: secondsSince(world, platoon.stateTick[id]),
    reason: text.reasons[namesOf(Reason)[platoon.reason[id]]],
  });
}

function isSentToPoint({ order }: BattleWorld, id: number): boolean {
  return ORDER_KINDS[order.kind[id]] !== 'none' && order.point[id] >= 0;
}

export function describeOrder(world: BattleWorld, id: number): string {
  const { order, field } = world;
  const point = isSentToPoint(world, id) ? field.points[order.point[id]]?.id : undefined;
  return fill(world.content.text.debugger.ordered, {
    order: [ORDER_KINDS[order.kind[id]], point].filter(Boolean).join(' '),
    seconds: secondsSince(world, order.issuedTick[id]),
  });
}

/** The best first. */
export function utilitiesOf(world: BattleWorld, id: number): PointUtility[] {
  const { platoon, order, field, lists } = world;
  const sent = field.points.map(() => 0);
  for (const other of lists.groundPlatoons.toArray()) {
    if (platoon.side[other] === platoon.side[id] && isSentToPoint(world, other))
      sent[order.point[other]] += platoon.strength[other];
  }
  return field.points
    .map((point, index) => ({
      point: point.id,
      terms: Object.values(UTILITY_TERMS).map((term) => term(world, id, index)),
      total: utilityOf(world, id, index),
      sent: sent[index],
      isObjective: isSentToPoint(world, id) && order.point[id] === index,
    }))
    .sort((a, b) => b.total - a.total);
}
