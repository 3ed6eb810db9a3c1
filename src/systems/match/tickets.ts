import { DRAW, LossCause } from '../../components/match.ts';
import { COALITION, VPA } from '../../components/unit.ts';
import { ticksIn } from '../../engine/time.ts';
import { pointsOwned } from '../../rules/points.ts';
import { loseTickets } from '../../rules/tickets.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** Bleeds the side that is behind on points, and ends the match. */
export function ticketsSystem(world: BattleWorld): void {
  const { armies, outcome } = world;
  const { mode, scale, scenario } = world.setup;
  if (outcome.isOver[0]) return;
  const pointsLead = pointsOwned(world, COALITION) - pointsOwned(world, VPA);
  loseTickets(
    world,
    pointsLead > 0 ? VPA : COALITION,
    LossCause.bleed,
    Math.abs(pointsLead) * mode.bleedPerSecond * scale,
  );

  const isSpent = armies.tickets[COALITION] === 0 || armies.tickets[VPA] === 0;
  const isTimeUp = world.tick + 1 >= ticksIn(mode.timeLimitSeconds);
  if (scenario || !(isSpent || isTimeUp)) return;
  const lead = armies.tickets[COALITION] - armies.tickets[VPA] || pointsLead;
  outcome.isOver[0] = 1;
  outcome.winner[0] = lead > 0 ? COALITION : lead < 0 ? VPA : DRAW;
  world.events.emit('ended', 0, 0, outcome.winner[0]);
}
