import type { Gauge } from '../../engine/gauge.ts';
import type { BattleWorld } from '../../rules/world.ts';

export const BATTLE_GAUGES: readonly Gauge<BattleWorld>[] = [
  { name: 'units', read: ({ lists }) => lists.living.count },
  { name: 'projectiles in flight', read: ({ inFlight }) => inFlight.count[0] },
  { name: 'route queue', read: ({ routeDesk }) => routeDesk.length[0] },
  {
    name: 'sight cache hits',
    read: ({ scratch }) => scratch.sightCounts.kept,
    outOf: ({ scratch }) => scratch.sightCounts.asked,
  },
];
