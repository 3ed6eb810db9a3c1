import {
  AT_BASE,
  PLATOON_PLACES,
  PlatoonState,
  Reason,
  SQUADS_PER_PLATOON,
  VEHICLE_PLACE,
} from '../../../components/platoon.ts';
import { headingOf } from '../../../engine/maths.ts';
import { secondsIn } from '../../../engine/time.ts';
import { memberAt, objectiveOf } from '../../../rules/platoon.ts';
import { bySide } from '../../../rules/points.ts';
import { isDetached } from '../../../rules/transport.ts';
import { goTo, hasArrived } from '../../../rules/travel.ts';
import { type BattleWorld, distanceTo, enemyOf, typeOf } from '../../../rules/world.ts';
import { chooseCoverPost, chooseFireSupportPost, chooseOpenPost, parkNearby } from './posts.ts';
import { enter } from './state.ts';

export function assault(world: BattleWorld, id: number): void {
  if (ownsObjective(world, id)) enter(world, id, PlatoonState.hold, Reason.pointOwned);
  else manPosts(world, id);
}

export function hold(world: BattleWorld, id: number): void {
  if (!ownsObjective(world, id)) enter(world, id, PlatoonState.assault, Reason.pointLost);
  else if (world.order.point[id] !== AT_BASE) manPosts(world, id);
}

function ownsObjective({ order, points, platoon }: BattleWorld, id: number): boolean {
  return order.point[id] === AT_BASE || points.owner[order.point[id]] === platoon.side[id];
}

function isEnemyInside({ points, order, platoon }: BattleWorld, id: number): boolean {
  return points.strengthInside[bySide(order.point[id], enemyOf(platoon.side[id]))] > 0;
}

function manPosts(world: BattleWorld, id: number): void {
  const { post, navigation } = world;
  const enemyBase = world.field.bases[enemyOf(world.platoon.side[id])];
  for (let place = 0; place < PLATOON_PLACES; place++) {
    const unit = memberAt(world, id, place);
    if (!unit || isDetached(world, unit)) continue;
    if (place === VEHICLE_PLACE) postVehicle(world, id, unit);
    else if (!post.isChosen[unit] || shouldSearch(world, id, unit)) chooseCoverPost(world, id, unit);
    goTo(world, unit, post.x[unit], post.z[unit], false);
    const watched = ownsObjective(world, id) || post.isInside[unit] ? enemyBase : objectiveOf(world, id);
    navigation.restHeading[unit] = headingOf(watched.x - post.x[unit], watched.z - post.z[unit]);
  }
}

/** Two squads either side of a wall would hold a point contested for ever, unless one went to look. */
function shouldSearch(world: BattleWorld, id: number, squad: number): boolean {
  const { navigation, weapon } = world;
  const quietSince = Math.max(navigation.arrivalTick[squad], weapon.lastShotTick[squad]);
  const isIdle =
    hasArrived(world, squad) &&
    secondsIn(world.tick - quietSince) >= world.content.platoon.assault.searchSeconds;
  const objective = objectiveOf(world, id);
  const isOutside = distanceTo(world, squad, objective.x, objective.z) > objective.radius;
  return isIdle && (isEnemyInside(world, id) || (isOutside && !ownsObjective(world, id)));
}

function postVehicle(world: BattleWorld, id: number, vehicle: number): void {
  const { post } = world;
  if (!ownsObjective(world, id) && !isEnemyInside(world, id) && isInfantryFar(world, id)) {
    if (!post.isChosen[vehicle] || !post.isInside[vehicle]) chooseOpenPost(world, id, vehicle);
  } else if (!post.isChosen[vehicle]) {
    if (typeOf(world, vehicle).weapons.length > 0) chooseFireSupportPost(world, id, vehicle);
    else parkNearby(world, vehicle);
  }
}

function isInfantryFar(world: BattleWorld, id: number): boolean {
  const objective = objectiveOf(world, id);
  for (let place = 0; place < SQUADS_PER_PLATOON; place++) {
    const squad = memberAt(world, id, place);
    if (
      squad &&
      distanceTo(world, squad, objective.x, objective.z) <= world.content.platoon.assault.infantryFarBeyond
    )
      return false;
  }
  return true;
}
