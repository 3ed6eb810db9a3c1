import { LOSS_CAUSES } from '../../components/match.ts';
import { PlatoonState } from '../../components/platoon.ts';
import { mean, sum } from '../../engine/totals.ts';
import { isSafeFor } from '../../rules/points.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { SIDES } from '../../schema/fields.ts';
import type { Tally } from '../../schema/tally.ts';
import type { Tallier } from '../mode.ts';
import type { Match } from './match.ts';
import { EventTally } from './tally/event-tally.ts';
import { UnitWatch } from './tally/unit-watch.ts';

/** Of a side's living ground platoons, the share that holds a point of its own that no one is attacking. */
function idleShareOf(world: BattleWorld, side: number): number {
  const { platoon, order, lists } = world;
  const living = lists.groundPlatoons
    .toArray()
    .filter((id) => platoon.side[id] === side && platoon.strength[id] > 0);
  const isIdle = (id: number): boolean =>
    platoon.state[id] === PlatoonState.hold && isSafeFor(world, order.point[id], side);
  return mean(living.map((id) => Number(isIdle(id))));
}

function bySide<Value>(valueOf: (side: number) => Value): Record<string, Value> {
  return Object.fromEntries(SIDES.map((id, side) => [id, valueOf(side)]));
}

export function startTally(match: Match): Tallier {
  const { world, options } = match;
  const events = new EventTally(world);
  const units = new UnitWatch(world, (unit, metres) => (events.figuresOf(unit).metres += metres));
  const idleShares: number[][] = [];
  match.listen((event) => events.hear(event));
  units.look();

  function look(): void {
    units.look();
    idleShares.push(SIDES.map((_, side) => idleShareOf(world, side)));
  }

  function finish(): Tally {
    const { player, winner, tickets, ticketsLost } = match.report();
    const loser = SIDES.findIndex((_, side) => SIDES[1 - side] === winner);
    const secondHalf = idleShares.slice(idleShares.length >> 1);
    const isScripted = player !== null && options.player !== 'idle';
    for (const figures of Object.values(events.types)) figures.metres = Math.round(figures.metres);
    return {
      figures: {
        coalitionTicketLead: tickets.coalition - tickets.vpa,
        firstShotSeconds: events.firstShotSeconds,
        changesOfOwner: sum(Object.values(events.ownerChanges)),
        loserLostStartingPoint: Number(events.lostStartingPoint[loser] ?? false),
        stuckUnits: units.stuck.length,
      },
      tables: {
        ticketsLost: Object.fromEntries(
          LOSS_CAUSES.map((cause) => [cause, bySide((side) => ticketsLost[SIDES[side]][cause])]),
        ),
        types: events.types,
        points: Object.fromEntries(
          Object.entries(events.ownerChanges).map(([id, changesOfOwner]) => [id, { changesOfOwner }]),
        ),
        sides: bySide((side) => ({
          ticketsLeft: tickets[SIDES[side]],
          airAssaultsLanded: units.airAssaultsLanded[side],
          lateIdlePercent: 100 * mean(secondHalf.map((shares) => shares[side])),
        })),
      },
      ...(isScripted && {
        player: { contactSeconds: player.firstContactSeconds, kills: player.kills, deaths: player.deaths },
      }),
      deaths: bySide((side) => events.deaths[side]),
      stuck: units.stuck,
    };
  }

  return { look, finish };
}
