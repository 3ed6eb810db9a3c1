import { OrderKind, PLATOON_PLACES, PlatoonState, Reason, Staging } from '../../../components/platoon.ts';
import { setPlace } from '../../../engine/vector.ts';
import { isBeforeZeroHour } from '../../../rules/orders.ts';
import { memberAt } from '../../../rules/platoon.ts';
import { nearestSafePoint, NO_POINT } from '../../../rules/points.ts';
import { isVacant } from '../../../rules/reinforcement.ts';
import { isDetached } from '../../../rules/transport.ts';
import { hasArrived } from '../../../rules/travel.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import { enter, gather, secondsInState, secondsSinceArrival, shareOfStrength } from './state.ts';

/** Waits for the missing to spawn. */
export function rally(world: BattleWorld, id: number): void {
  const { platoon, order } = world;
  if (isBeforeZeroHour(world)) return;
  // Once on the move it cannot be redirected, so the commander gets a look at it first.
  if (order.kind[id] === OrderKind.none || order.reviewedTick[id] < platoon.stateTick[id]) return;
  let isWhole = true;
  for (let place = 0; place < PLATOON_PLACES; place++) if (isVacant(world, id, place)) isWhole = false;
  if (!isWhole && secondsInState(world, id) < world.content.platoon.rallySeconds) return;
  platoon.rallyStrength[id] = platoon.strength[id];
  enter(world, id, PlatoonState.move, isWhole ? Reason.gathered : Reason.tiredOfWaiting);
}

/** Runs for the nearest safe point of its own, or the base. */
export function retreat(world: BattleWorld, id: number): void {
  const { recoveredAt, restSeconds } = world.content.platoon.retreat;
  if (world.platoon.staging[id] === Staging.none) chooseRefuge(world, id);
  let hasAnyArrived = false;
  for (let place = 0; place < PLATOON_PLACES; place++) {
    const unit = memberAt(world, id, place);
    if (!unit || isDetached(world, unit)) continue;
    gather(world, id, unit, false);
    hasAnyArrived ||= hasArrived(world, unit);
  }
  if (shareOfStrength(world, id) >= recoveredAt) enter(world, id, PlatoonState.rally, Reason.recovered);
  else if (secondsSinceArrival(world, id, hasAnyArrived) >= restSeconds)
    enter(world, id, PlatoonState.rally, Reason.rested);
}

function chooseRefuge(world: BattleWorld, id: number): void {
  const { platoon, field } = world;
  const side = platoon.side[id];
  const point = nearestSafePoint(world, side, setPlace(world.scratch.place, platoon.x[id], platoon.z[id]));
  const refuge = point === NO_POINT ? field.bases[side] : field.points[point];
  platoon.gatherX[id] = refuge.x;
  platoon.gatherZ[id] = refuge.z;
  platoon.staging[id] = Staging.chosen;
}
