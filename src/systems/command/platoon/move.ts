import { PLATOON_PLACES, PlatoonState, Reason, Staging, VEHICLE_PLACE } from '../../../components/platoon.ts';
import { memberAt } from '../../../rules/platoon.ts';
import { isDetached, unload, wantsRide } from '../../../rules/transport.ts';
import { hasArrived, queueForPlanner } from '../../../rules/travel.ts';
import { type BattleWorld, distanceBetween, distanceTo, isUnderFire } from '../../../rules/world.ts';
import { fetchSquads } from './boarding.ts';
import { escort } from './escort.ts';
import { enter, gather, secondsInState, secondsSinceArrival } from './state.ts';

/** Rides or walks to the staging point, and waits there for the others. */
export function move(world: BattleWorld, id: number): void {
  const { platoon } = world;
  const { gatherWithin, gatherSeconds, stragglerBeyond } = world.content.platoon.move;
  escort(world, id);
  if (platoon.staging[id] === Staging.none) {
    platoon.staging[id] = Staging.awaited;
    queueForPlanner(world, id);
  }
  if (platoon.staging[id] !== Staging.chosen) return;

  const isFetching = fetchSquads(world, id);
  let arrived = 0;
  let awaited = 0;
  for (let place = 0; place < PLATOON_PLACES; place++) {
    const unit = memberAt(world, id, place);
    if (!unit || isDetached(world, unit)) continue;
    if (isAmbushed(world, unit)) return enter(world, id, PlatoonState.dismount, Reason.ambushed);
    const isBoarding = place === VEHICLE_PLACE ? isFetching : wantsRide(world, id, unit);
    if (!isBoarding) gather(world, id, unit, true);
    const metres = distanceTo(world, unit, platoon.gatherX[id], platoon.gatherZ[id]);
    if (!isBoarding && (metres <= gatherWithin || hasArrived(world, unit))) arrived++;
    else if (metres <= stragglerBeyond) awaited++;
  }
  if (arrived > 0 && awaited === 0) enter(world, id, PlatoonState.dismount, Reason.gathered);
  else if (secondsSinceArrival(world, id, arrived > 0) >= gatherSeconds)
    enter(world, id, PlatoonState.dismount, Reason.tiredOfWaiting);
}

/** Shot at from close by. A truck has no target, and so keeps driving. */
function isAmbushed(world: BattleWorld, unit: number): boolean {
  const target = world.entities.resolve(world.weapon.target[unit]);
  return (
    target !== 0 &&
    isUnderFire(world, unit) &&
    distanceBetween(world, unit, target) <= world.content.platoon.move.ambushWithin
  );
}

export function dismount(world: BattleWorld, id: number): void {
  const vehicle = memberAt(world, id, VEHICLE_PLACE);
  if (world.vehicle.passengers[vehicle] > 0) {
    if (secondsInState(world, id) < world.content.platoon.boarding.dismountSeconds) return;
    unload(world, vehicle);
  }
  enter(world, id, PlatoonState.assault, Reason.allOut);
}
