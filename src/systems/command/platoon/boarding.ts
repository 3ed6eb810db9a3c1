import { SQUADS_PER_PLATOON, VEHICLE_PLACE } from '../../../components/platoon.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { memberAt } from '../../../rules/platoon.ts';
import { embark, isAtTheDoor, isDetached, wantsRide } from '../../../rules/transport.ts';
import { goTo, halt, hasArrived, hasSomewhereToGo } from '../../../rules/travel.ts';
import { type BattleWorld, distanceBetween, distanceTo, isMoving } from '../../../rules/world.ts';

/** The vehicle pulls up near its squads, and they run over and board. Returns whether any is still to come. */
export function fetchSquads(world: BattleWorld, id: number): boolean {
  const { transform } = world;
  const { pullUpWithin } = world.content.platoon.boarding;
  const vehicle = memberAt(world, id, VEHICLE_PLACE);
  let nearest = NOBODY;
  for (let place = 0; place < SQUADS_PER_PLATOON; place++) {
    const squad = memberAt(world, id, place);
    if (!squad || isDetached(world, squad) || !wantsRide(world, id, squad)) continue;
    const metres = distanceBetween(world, squad, vehicle);
    if (isAtTheDoor(world, squad, vehicle) && !isMoving(world, vehicle)) {
      embark(world, squad, vehicle);
      continue;
    }
    if (!isMoving(world, vehicle) && (metres <= 2 * pullUpWithin || hasArrived(world, vehicle))) {
      goTo(world, squad, transform.x[vehicle], transform.z[vehicle], true);
    }
    if (!nearest || metres < distanceBetween(world, nearest, vehicle)) nearest = squad;
  }
  if (!nearest) return false;
  const { goalX, goalZ } = world.navigation;
  const isComing =
    hasSomewhereToGo(world, nearest) &&
    distanceTo(world, vehicle, goalX[nearest], goalZ[nearest]) <= pullUpWithin;
  const isWaiting = isComing && !isMoving(world, vehicle);
  if (isWaiting || distanceBetween(world, nearest, vehicle) <= pullUpWithin) halt(world, vehicle);
  else goTo(world, vehicle, transform.x[nearest], transform.z[nearest], false);
  return true;
}
