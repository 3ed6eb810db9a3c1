import { LOSS_CAUSES } from '../components/match.ts';
import type { BattleWorld } from './world.ts';

/** Takes no more than the side has, so that the causes always add up to what is gone. */
export function loseTickets({ armies }: BattleWorld, side: number, cause: number, tickets: number): void {
  const lost = Math.min(tickets, armies.tickets[side]);
  armies.tickets[side] -= lost;
  armies.ticketsLost[side * LOSS_CAUSES.length + cause] += lost;
}
