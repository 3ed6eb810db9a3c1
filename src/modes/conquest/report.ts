import { LOSS_CAUSES } from '../../components/match.ts';
import { secondsIn } from '../../engine/time.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { type SideId, SIDES } from '../../schema/fields.ts';
import type { Standing } from '../mode.ts';
import { type PlayerReport, reportPlayer } from './player.ts';

export type Winner = SideId | 'draw';
export type Owner = SideId | 'neutral';
type LossesByCause = Record<(typeof LOSS_CAUSES)[number], number>;

export interface UnitReport {
  name: string;
  type: string;
  side: SideId;
  at: [number, number, number];
  hp: number;
  members: number;
}

export interface Report extends Standing {
  winner: Winner | null;
  tickets: Record<SideId, number>;
  ticketsLost: Record<SideId, LossesByCause>;
  points: { id: string; owner: Owner; value: number }[];
  /** The living, and every named unit. */
  units: UnitReport[];
  player: PlayerReport | null;
}

export function ownerName(side: number): Owner {
  return SIDES[side] ?? 'neutral';
}

function givenName({ setup, unit }: BattleWorld, id: number): string | undefined {
  return setup.scenario?.units[unit.scenarioNumber[id] - 1]?.name;
}

/** The scenario's name for a unit, `player`, or else its id. */
export function nameOf(world: BattleWorld, id: number): string {
  if (id !== 0 && id === world.entities.resolve(world.human.soldier[0])) return 'player';
  return givenName(world, id) ?? String(id);
}

function reportUnit(world: BattleWorld, id: number): UnitReport {
  const { transform, unit } = world;
  return {
    name: nameOf(world, id),
    type: typeOf(world, id).id,
    side: SIDES[unit.side[id]],
    at: [transform.x[id], transform.y[id], transform.z[id]],
    hp: unit.hp[id],
    members: world.squad.members[id],
  };
}

function forEachSide<Value>(valueOf: (side: number) => Value): Record<SideId, Value> {
  return { coalition: valueOf(0), vpa: valueOf(1) };
}

export function reportOn(world: BattleWorld, hash: string): Report {
  const { armies, outcome, points, lists } = world;
  const namedWrecks = lists.wrecks.toArray().filter((id) => givenName(world, id) !== undefined);
  const lossesOf = (side: number): LossesByCause =>
    Object.fromEntries(
      LOSS_CAUSES.map((cause, i) => [cause, armies.ticketsLost[side * LOSS_CAUSES.length + i]]),
    ) as LossesByCause;
  return {
    seconds: secondsIn(world.tick),
    tick: world.tick,
    hash,
    winner: outcome.isOver[0] ? (SIDES[outcome.winner[0]] ?? 'draw') : null,
    tickets: forEachSide((side) => armies.tickets[side]),
    ticketsLost: forEachSide(lossesOf),
    points: world.field.points.map(({ id }, point) => ({
      id,
      owner: ownerName(points.owner[point]),
      value: points.value[point],
    })),
    units: [...lists.living.toArray(), ...namedWrecks]
      .sort((a, b) => a - b)
      .map((id) => reportUnit(world, id)),
    player: reportPlayer(world),
  };
}
