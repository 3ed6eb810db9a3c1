import { DETOUR_WAYPOINTS, ROUTE_WAYPOINTS, Travel } from '../../components/navigation.ts';
import { Staging } from '../../components/platoon.ts';
import { resetProgress } from '../../rules/travel.ts';
import { type BattleWorld, distanceTo, typeOf } from '../../rules/world.ts';
import { canStand } from '../../space/footing.ts';
import { passableShare } from '../../space/passage.ts';
import { chooseStagingPoint } from './routes/staging.ts';

/** What a request costs besides its search, so that many easy ones are spread out too. */
const WORK_PER_REQUEST = 100;

/** Serves the queue in order. The budget is counted in work, and a dear route is paid off over later ticks. */
export function routesSystem(world: BattleWorld): void {
  const { head, length, workOwed } = world.routeDesk;
  const { waiting } = world.routeQueue;
  const budget = world.content.movement.routeWorkPerTick * world.setup.scale;
  workOwed[0] = Math.max(0, workOwed[0] - budget);
  while (length[0] > 0 && workOwed[0] < budget) {
    const id = world.entities.resolve(waiting[head[0]]);
    waiting[head[0]] = 0;
    head[0] = (head[0] + 1) % waiting.length;
    length[0]--;
    workOwed[0] += WORK_PER_REQUEST + serve(world, id);
  }
}

/** Returns the work done. A request may have lapsed while it waited. */
function serve(world: BattleWorld, id: number): number {
  const { navigation, platoon } = world;
  if (platoon.has[id]) return platoon.staging[id] === Staging.awaited ? chooseStagingPoint(world, id) : 0;
  navigation.isQueued[id] = 0;
  if (!world.lists.fielded.has[id]) return 0;
  if (navigation.status[id] === Travel.awaitingRoute) return planRoute(world, id);
  return navigation.status[id] === Travel.awaitingDetour ? planDetour(world, id) : 0;
}

function setOff(world: BattleWorld, id: number): void {
  world.navigation.status[id] = Travel.travelling;
  resetProgress(world, id);
}

/** Troops near their goal need no route, if nothing but obstacles lies between. */
function goesStraight(world: BattleWorld, id: number): boolean {
  const { transform, navigation, field } = world;
  const { mobility } = typeOf(world, id);
  const goalX = navigation.goalX[id];
  const goalZ = navigation.goalZ[id];
  return (
    mobility.onFoot &&
    distanceTo(world, id, goalX, goalZ) <= world.content.movement.directWithin &&
    canStand(field, mobility, goalX, goalZ) &&
    passableShare(field, mobility, transform.x[id], transform.z[id], goalX, goalZ) === Infinity
  );
}

function planRoute(world: BattleWorld, id: number): number {
  const { transform, navigation } = world;
  const first = id * ROUTE_WAYPOINTS;
  navigation.routeNext[id] =
    navigation.detourCount[id] =
    navigation.detourNext[id] =
    navigation.routeIsCut[id] =
      0;
  setOff(world, id);
  if (goesStraight(world, id)) {
    navigation.routeCount[id] = 1;
    navigation.routeX[first] = navigation.goalX[id];
    navigation.routeZ[first] = navigation.goalZ[id];
    return 0;
  }
  const { mobility } = typeOf(world, id);
  const route = world.scratch.planner.plan(
    mobility,
    transform.x[id],
    transform.z[id],
    navigation.goalX[id],
    navigation.goalZ[id],
    world.spread.fillsRoads,
  );
  navigation.routeCount[id] = Math.min(route.count, ROUTE_WAYPOINTS);
  navigation.routeIsCut[id] = route.count > ROUTE_WAYPOINTS ? 1 : 0;
  for (let i = 0; i < navigation.routeCount[id]; i++) {
    navigation.routeX[first + i] = route.x[i];
    navigation.routeZ[first + i] = route.z[i];
  }
  return route.work;
}

function planDetour(world: BattleWorld, id: number): number {
  const { transform, navigation } = world;
  const waypoint = id * ROUTE_WAYPOINTS + navigation.routeNext[id];
  const { mobility } = typeOf(world, id);
  const route = world.scratch.planner.detour(
    mobility,
    transform.x[id],
    transform.z[id],
    navigation.routeX[waypoint],
    navigation.routeZ[waypoint],
    // When a close look has not helped, it takes turns with a wider one.
    navigation.setbacks[id] % 3 === 2 ? 2 : 1,
  );
  navigation.detourCount[id] = Math.min(route.count, DETOUR_WAYPOINTS);
  navigation.detourNext[id] = 0;
  for (let i = 0; i < navigation.detourCount[id]; i++) {
    navigation.detourX[id * DETOUR_WAYPOINTS + i] = route.x[i];
    navigation.detourZ[id * DETOUR_WAYPOINTS + i] = route.z[i];
  }
  setOff(world, id);
  return route.work;
}
