import { PlatoonState, Reason } from '../../components/platoon.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { takeStock } from '../../rules/platoon.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { assault, hold } from './platoon/assault.ts';
import { dismount, move } from './platoon/move.ts';
import { rally, retreat } from './platoon/regroup.ts';
import { enter, shareOfStrength } from './platoon/state.ts';

/** In the order of `PlatoonState`. */
const BEHAVIOURS = [rally, move, dismount, assault, hold, retreat];

export function platoonSystem(world: BattleWorld, { ids, count }: Batch): void {
  const { platoon } = world;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    takeStock(world, id);
    if (platoon.strength[id] === 0) {
      enter(world, id, PlatoonState.rally, Reason.wipedOut);
      continue;
    }
    interrupt(world, id);
    // A state that is over at once hands on to the next within the same second.
    for (let passes = 0, state = -1; state !== platoon.state[id] && passes < BEHAVIOURS.length; passes++) {
      state = platoon.state[id];
      BEHAVIOURS[state](world, id);
    }
  }
}

/** Heavy losses and new orders cut across the states, except for a platoon that is already regrouping. */
function interrupt(world: BattleWorld, id: number): void {
  const state = world.platoon.state[id];
  if (state === PlatoonState.rally || state === PlatoonState.retreat) return;
  if (shareOfStrength(world, id) < world.content.platoon.retreat.below)
    enter(world, id, PlatoonState.retreat, Reason.weakened);
  else if (world.order.isNew[id]) enter(world, id, PlatoonState.move, Reason.newOrder);
}
