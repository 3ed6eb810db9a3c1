import { length2 } from '../engine/maths.ts';
import { createPlace, setPlace } from '../engine/vector.ts';
import type { Battlefield } from './battlefield.ts';
import { canStand, isGroundPassable, nearestStanding, type Mobility } from './footing.ts';
import { CrossCountry } from './routing/cross-country.ts';
import { Detour } from './routing/detour.ts';
import { cutPath, laneAt } from './routing/lane.ts';
import { RoadSearch } from './routing/road-search.ts';
import { Trail, type Route } from './routing/route.ts';

export type { Route };

/** Finds routes on one battlefield. An answer depends on the arguments alone, never on earlier calls. */
export class RoutePlanner {
  private readonly route = new Trail();
  private readonly country: CrossCountry;
  private readonly local: Detour;
  private readonly roads: RoadSearch;
  private readonly centreLine = new Trail();
  private readonly goal = createPlace();
  private readonly waypoint = createPlace();

  constructor(private readonly field: Battlefield) {
    this.country = new CrossCountry(field, this.route);
    this.local = new Detour(field, this.route);
    this.roads = new RoadSearch(field.roadGraph);
  }

  /** Surveys the map for a mobility now. Otherwise its first trip that meets a barrier does, and is slow. */
  prepare(mobility: Mobility): void {
    this.country.gridFor(mobility);
  }

  /** A whole trip. Every leg is passable ground, but may have obstacles on it: those are for `detour`. */
  plan(mobility: Mobility, fromX: number, fromZ: number, toX: number, toZ: number): Route {
    const { field, route, goal } = this;
    route.work = 0;
    setPlace(goal, toX, toZ);
    const isGoalFree = canStand(field, mobility, toX, toZ);
    const hasStandIn = !isGoalFree && nearestStanding(field, mobility, toX, toZ, goal);
    const arrives = this.travel(mobility, fromX, fromZ);
    if (hasStandIn && !arrives) {
      // The nearest place to stand is cut off, on the far shore perhaps, and says nothing about this side.
      setPlace(goal, toX, toZ);
      this.travel(mobility, fromX, fromZ);
    }
    route.reachesGoal = arrives && isGoalFree;
    return route;
  }

  /**
   * A way round whatever is in the way nearby: to the goal, or as near to it as the search's window allows.
   * At a `coarseness` of 2 the window is twice as wide, and may miss a narrow gap.
   */
  detour(mobility: Mobility, fromX: number, fromZ: number, toX: number, toZ: number, coarseness = 1): Route {
    const { route } = this;
    route.work = 0;
    route.startAt(fromX, fromZ);
    route.reachesGoal = this.local.travel(mobility, toX, toZ, coarseness);
    if (route.count === 0) route.add(fromX, fromZ);
    return route;
  }

  /** Fills the route. False when it could only get near to `goal`. */
  private travel(mobility: Mobility, fromX: number, fromZ: number): boolean {
    this.setOut(mobility, fromX, fromZ);
    if (this.prefersRoads(mobility) && !this.followRoads(mobility)) this.setOut(mobility, fromX, fromZ);
    return this.country.travel(mobility, this.goal.x, this.goal.z);
  }

  /** A unit on ground that it should not be on first gets off it. */
  private setOut(mobility: Mobility, x: number, z: number): void {
    const { field, route, waypoint } = this;
    route.startAt(x, z);
    if (isGroundPassable(field, mobility, x, z)) return;
    if (nearestStanding(field, mobility, x, z, waypoint)) route.add(waypoint.x, waypoint.z);
  }

  /** When it does, the way by road is in `roads.path`. */
  private prefersRoads(mobility: Mobility): boolean {
    const { route, goal, roads } = this;
    const { roadTrip, longestRoadRatio } = this.field.rules.routes;
    const direct = length2(goal.x - route.endX, goal.z - route.endZ);
    if (mobility.onFoot || direct <= roadTrip || !roads.search(route.endX, route.endZ, goal.x, goal.z))
      return false;
    route.work += roads.path.work;
    const offRoad = this.distanceToJoin() + this.distanceAfterLeaving();
    return (
      offRoad < direct && (mobility.keepsToRoads || offRoad + roads.path.length <= direct * longestRoadRatio)
    );
  }

  private distanceToJoin(): number {
    const { path } = this.roads;
    return length2(path.x[0] - this.route.endX, path.z[0] - this.route.endZ);
  }

  private distanceAfterLeaving(): number {
    const { path } = this.roads;
    return length2(this.goal.x - path.endX, this.goal.z - path.endZ);
  }

  /** Drives the right-hand lane to where the roads are left. False if the vehicle cannot get that far. */
  private followRoads(mobility: Mobility): boolean {
    const { centreLine, waypoint } = this;
    const { path } = this.roads;
    const { routes, roads } = this.field.rules;
    // Beside a road, a vehicle slants in and out in place of turning square to reach the lane.
    const start = this.distanceToJoin() <= routes.joinDistance ? routes.joinDistance : 0;
    const end = path.length - (this.distanceAfterLeaving() <= routes.joinDistance ? routes.joinDistance : 0);
    if (end - start < routes.joinDistance) return false;
    cutPath(path, start, end, centreLine);
    if (centreLine.count < 2) return false;
    for (let corner = 0; corner < centreLine.count; corner++) {
      laneAt(centreLine, corner, roads.laneOffset, waypoint);
      if (!this.country.travel(mobility, waypoint.x, waypoint.z)) return false;
    }
    return true;
  }
}
