import { OrderKind, PlatoonState } from '../../components/platoon.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { orderStands } from '../../rules/orders.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { commandAircraft } from './commander/air-missions.ts';
import { assignFreePlatoons } from './commander/assignment.ts';
import { assignEscorts, holdBackEscorts } from './commander/escort.ts';
import { commandReserves } from './commander/reserve.ts';
import { assignByTasks } from './commander/strategist.ts';

/** Each side's commander has one of the rate's two turns. */
export function commanderSystem(world: BattleWorld, _batch: Batch, side: number): void {
  const { platoon, order } = world;
  const { ids, count } = world.lists.groundPlatoons;
  const { free, reserves, assigned } = world.scratch.command;
  if (assigned.length === 0) return;
  free.count = reserves.count = 0;
  assigned.fill(0);
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (platoon.side[id] !== side || platoon.strength[id] === 0) continue;
    order.reviewedTick[id] = world.tick;
    if (platoon.isReserve[id]) reserves.ids[reserves.count++] = id;
    else if (isFree(world, id)) free.ids[free.count++] = id;
    else if (platoon.state[id] !== PlatoonState.retreat) assigned[order.point[id]] += platoon.strength[id];
  }
  const assign = world.setup.strategists?.[side] ? assignByTasks : assignFreePlatoons;
  commandReserves(world, side);
  holdBackEscorts(world);
  assign(world, side);
  assignEscorts(world);
  assign(world, side);
  commandAircraft(world, side);
}

/** One that is on its way or fighting keeps its order; otherwise nobody would ever arrive. */
function isFree(world: BattleWorld, id: number): boolean {
  const state = world.platoon.state[id];
  if (world.order.kind[id] === OrderKind.none) return true;
  return !orderStands(world, id) && (state === PlatoonState.rally || state === PlatoonState.hold);
}
