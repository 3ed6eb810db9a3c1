import { Staging, VEHICLE_PLACE } from '../../../components/platoon.ts';
import { length2, lerp } from '../../../engine/maths.ts';
import { type Place, setPlace } from '../../../engine/vector.ts';
import { isOpenGround } from '../../../rules/open-ground.ts';
import { leaderOf, memberAt, objectiveOf } from '../../../rules/platoon.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import type { Route } from '../../../space/routes.ts';

/** Picks where a platoon gathers: short of its objective, along its route. Returns the work done. */
export function chooseStagingPoint(world: BattleWorld, id: number): number {
  const { platoon } = world;
  const { stagingShort, stagingSpread } = world.content.platoon.move;
  const leader = memberAt(world, id, VEHICLE_PLACE) || leaderOf(world, id);
  if (!leader) return 0;
  const { mobility } = typeOf(world, leader);
  const objective = objectiveOf(world, id);
  const route = world.scratch.planner.plan(
    mobility,
    platoon.x[id],
    platoon.z[id],
    objective.x,
    objective.z,
    world.spread.fillsRoads,
  );
  const at = setPlace(world.scratch.place, platoon.x[id], platoon.z[id]);
  // Not on a bridge or in a ford, where a halt would block everyone behind.
  for (
    let metres = route.length - stagingShort;
    metres > 0 && metres < route.length;
    metres += stagingSpread
  ) {
    walkAlong(route, platoon.x[id], platoon.z[id], metres, at);
    if (isOpenGround(world, mobility, at.x, at.z, stagingSpread)) break;
  }
  platoon.gatherX[id] = at.x;
  platoon.gatherZ[id] = at.z;
  platoon.staging[id] = Staging.chosen;
  return route.work;
}

function walkAlong(route: Route, startX: number, startZ: number, metres: number, out: Place): void {
  setPlace(out, startX, startZ);
  for (let i = 0, left = metres; i < route.count && left > 0; i++) {
    const leg = length2(route.x[i] - out.x, route.z[i] - out.z);
    const share = leg <= left ? 1 : left / leg;
    setPlace(out, lerp(out.x, route.x[i], share), lerp(out.z, route.z[i], share));
    left -= leg;
  }
}
