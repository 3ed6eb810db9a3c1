import { DETOUR_WAYPOINTS, ROUTE_WAYPOINTS, Travel } from '../../../components/navigation.ts';
import { headingOf, length2 } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Course } from '../../../rules/scratch.ts';
import { awaitPlanner, resetProgress } from '../../../rules/travel.ts';
import { type BattleWorld, distanceTo, typeOf } from '../../../rules/world.ts';
import { canStand, isWayClear } from '../../../space/footing.ts';

/** Distances are in metres and depend on whether the unit walks or drives. */
const ON_FOOT = { reached: 0.3, cornerCut: 5, patienceSeconds: 2 };
const DRIVING = { reached: 1.2, cornerCut: 9, patienceSeconds: 5 };
/** A waypoint that is inside something counts as passed from here. */
const BLOCKED_WAYPOINT_METRES = 14;
const LEAST_PROGRESS_METRES = 1;
/** Every so many setbacks it asks for a whole new route, in place of another detour. */
const SETBACKS_PER_ROUTE = 3;
/** After this many, where it stands is the nearest that it can get. */
const MOST_SETBACKS = 11;
const NEAR_GOAL_METRES = 15;

export function arrive(world: BattleWorld, id: number): void {
  world.navigation.status[id] = Travel.arrived;
  world.navigation.arrivalTick[id] = world.tick;
}

function isOnDetour({ navigation }: BattleWorld, id: number): boolean {
  return navigation.detourNext[id] < navigation.detourCount[id];
}

function aimAtWaypoint(world: BattleWorld, id: number, course: Course): void {
  const { navigation, transform } = world;
  const onDetour = isOnDetour(world, id);
  const at = onDetour
    ? id * DETOUR_WAYPOINTS + navigation.detourNext[id]
    : id * ROUTE_WAYPOINTS + navigation.routeNext[id];
  const awayX = (onDetour ? navigation.detourX[at] : navigation.routeX[at]) - transform.x[id];
  const awayZ = (onDetour ? navigation.detourZ[at] : navigation.routeZ[at]) - transform.z[id];
  course.heading = headingOf(awayX, awayZ);
  course.metres = length2(awayX, awayZ);
  course.mustStop = onDetour || navigation.routeNext[id] === navigation.routeCount[id] - 1;
  course.isFinal = course.mustStop && !onDetour && !navigation.routeIsCut[id];
}

/** Points the course at the next waypoint. False when there is none: it has arrived, or needs more route. */
export function advanceAlongRoute(world: BattleWorld, id: number, course: Course): boolean {
  const { navigation } = world;
  for (;;) {
    aimAtWaypoint(world, id, course);
    if (!isPassed(world, id, course)) return true;
    resetProgress(world, id);
    if (isOnDetour(world, id)) {
      navigation.detourNext[id]++;
      continue;
    }
    if (++navigation.routeNext[id] < navigation.routeCount[id]) continue;
    if (navigation.routeIsCut[id]) awaitPlanner(world, id, Travel.awaitingRoute);
    else arrive(world, id);
    return false;
  }
}

function isPassed(world: BattleWorld, id: number, course: Course): boolean {
  const { navigation, transform, field } = world;
  const { mobility } = typeOf(world, id);
  const gait = mobility.onFoot ? ON_FOOT : DRIVING;
  if (course.metres <= gait.reached) return true;
  if (course.mustStop || course.metres > BLOCKED_WAYPOINT_METRES) return false;
  const at = id * ROUTE_WAYPOINTS + navigation.routeNext[id];
  if (!canStand(field, mobility, navigation.routeX[at], navigation.routeZ[at])) return true;
  if (course.metres > gait.cornerCut) return false;
  const awayX = navigation.routeX[at + 1] - transform.x[id];
  const awayZ = navigation.routeZ[at + 1] - transform.z[id];
  const share = Math.min(1, (3 * gait.cornerCut) / length2(awayX, awayZ));
  return isWayClear(
    field,
    mobility,
    transform.x[id],
    transform.z[id],
    transform.x[id] + awayX * share,
    transform.z[id] + awayZ * share,
  );
}

/** False when the unit has got no nearer for too long, and something has been done about it. */
export function watchProgress(world: BattleWorld, id: number, course: Course): boolean {
  const { navigation } = world;
  if (course.metres <= navigation.nearestApproach[id] - LEAST_PROGRESS_METRES) {
    navigation.nearestApproach[id] = course.metres;
    navigation.progressTick[id] = world.tick;
  }
  const gait = world.squad.has[id] ? ON_FOOT : DRIVING;
  if (world.tick - navigation.progressTick[id] < ticksIn(gait.patienceSeconds)) return true;
  sufferSetback(world, id);
  return false;
}

/** Setbacks add up while they happen in one place, and each calls for a stronger remedy. */
export function sufferSetback(world: BattleWorld, id: number): void {
  const { navigation, transform } = world;
  if (!isAtSetback(world, id)) {
    navigation.setbacks[id] = 0;
    navigation.setbackX[id] = transform.x[id];
    navigation.setbackZ[id] = transform.z[id];
  }
  const setbacks = ++navigation.setbacks[id];
  const isNearGoal = distanceTo(world, id, navigation.goalX[id], navigation.goalZ[id]) <= NEAR_GOAL_METRES;
  if (setbacks > (isNearGoal ? 2 : MOST_SETBACKS)) arrive(world, id);
  else
    awaitPlanner(
      world,
      id,
      setbacks % SETBACKS_PER_ROUTE === 0 ? Travel.awaitingRoute : Travel.awaitingDetour,
    );
}

export function isAtSetback(world: BattleWorld, id: number): boolean {
  const { navigation } = world;
  return distanceTo(world, id, navigation.setbackX[id], navigation.setbackZ[id]) <= 2 * NEAR_GOAL_METRES;
}
