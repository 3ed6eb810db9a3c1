import { length2 } from '../engine/maths.ts';
import { createPlace, setPlace } from '../engine/vector.ts';
import type { Battlefield } from './battlefield.ts';
import { canStandAt, isGroundPassableAt, nearestStanding, type Mobility } from './footing.ts';
import { countryGridFor } from './routing/country-grid.ts';
import { CrossCountry } from './routing/cross-country.ts';
import { Detour } from './routing/detour.ts';
import { cutPath, laneAt, type Stretch } from './routing/lane.ts';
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
  private readonly stretch: Stretch = { start: 0, end: 0 };
  private readonly start = createPlace();
  private readonly goal = createPlace();
  private readonly waypoint = createPlace();

  constructor(private readonly field: Battlefield) {
    this.country = new CrossCountry(field, this.route);
    this.local = new Detour(field, this.route);
    this.roads = new RoadSearch(field.roadGraph);
  }

  /** Surveys the map for a mobility now. Otherwise its first trip that meets a barrier does, and is slow. */
  prepare(mobility: Mobility): void {
    countryGridFor(this.field, mobility);
  }

  /** A whole trip. Every leg is passable ground, but may have obstacles on it: those are for `detour`. */
  plan(
    mobility: Mobility,
    fromX: number,
    fromZ: number,
    toX: number,
    toZ: number,
    areRoadsFull = false,
  ): Route {
    setPlace(this.start, fromX, fromZ);
    setPlace(this.goal, toX, toZ);
    return this.planTrip(mobility, mobility.keepsToRoads || !areRoadsFull);
  }

  /**
   * A way round whatever is in the way nearby: to the goal, or as near to it as the search's window allows.
   * At a `coarseness` of 2 the window is twice as wide, and may miss a narrow gap.
   */
  detour(mobility: Mobility, fromX: number, fromZ: number, toX: number, toZ: number, coarseness = 1): Route {
    const { route, start } = this;
    route.work = 0;
    route.startAt(setPlace(start, fromX, fromZ));
    route.reachesGoal = this.local.travel(mobility, setPlace(this.goal, toX, toZ), coarseness);
    if (route.count === 0) route.addPlace(start);
    return route;
  }

  private planTrip(mobility: Mobility, mayUseRoads: boolean): Route {
    const { field, route, goal } = this;
    route.work = 0;
    this.setOut(mobility);
    const isGoalFree = canStandAt(field, mobility, goal);
    if (!isGoalFree) this.moveGoalToStanding(mobility);
    if (mayUseRoads && this.prefersRoads(mobility) && !this.followRoads(mobility)) this.setOut(mobility);
    route.reachesGoal = this.country.travel(mobility, goal) && isGoalFree;
    return route;
  }

  /** A unit on ground that it should not be on first gets off it. */
  private setOut(mobility: Mobility): void {
    const { field, route, start, waypoint } = this;
    route.startAt(start);
    if (isGroundPassableAt(field, mobility, start)) return;
    if (nearestStanding(field, mobility, start.x, start.z, waypoint)) route.addPlace(waypoint);
  }

  private moveGoalToStanding(mobility: Mobility): void {
    const { goal, waypoint } = this;
    if (!nearestStanding(this.field, mobility, goal.x, goal.z, waypoint)) return;
    // The nearest place to stand may be cut off, on the far shore perhaps, and then says nothing about this side.
    if (this.country.canReach(mobility, waypoint)) setPlace(goal, waypoint.x, waypoint.z);
  }

  /** When it does, the way by road is in `roads.path`. */
  private prefersRoads(mobility: Mobility): boolean {
    const { route, goal, roads } = this;
    const { roadTrip, longestRoadRatio } = this.field.rules.routes;
    const direct = length2(goal.x - route.end.x, goal.z - route.end.z);
    if (mobility.onFoot || direct <= roadTrip || !roads.search(route.end, goal)) return false;
    route.work += roads.path.work;
    const offRoad = this.distanceToJoin() + this.distanceAfterLeaving();
    return (
      offRoad < direct && (mobility.keepsToRoads || offRoad + roads.path.length <= direct * longestRoadRatio)
    );
  }

  private distanceToJoin(): number {
    const { path } = this.roads;
    return length2(path.x[0] - this.route.end.x, path.z[0] - this.route.end.z);
  }

  private distanceAfterLeaving(): number {
    const { path } = this.roads;
    return length2(this.goal.x - path.end.x, this.goal.z - path.end.z);
  }

  /** Drives the right-hand lane to where the roads are left. False if the vehicle cannot get that far. */
  private followRoads(mobility: Mobility): boolean {
    const { centreLine, waypoint, stretch, country } = this;
    const { path } = this.roads;
    const { rules } = this.field;
    const { joinDistance } = rules.routes;
    // Beside a road, a vehicle slants in and out in place of turning square to reach the lane.
    stretch.start = this.distanceToJoin() <= joinDistance ? joinDistance : 0;
    stretch.end = path.length - (this.distanceAfterLeaving() <= joinDistance ? joinDistance : 0);
    if (stretch.end - stretch.start < joinDistance) return false;
    cutPath(path, stretch, centreLine);
    if (centreLine.count < 2) return false;
    for (let corner = 0; corner < centreLine.count; corner++) {
      laneAt(centreLine, corner, rules, waypoint);
      if (corner === 0 && !country.canReach(mobility, waypoint)) return false;
      if (!country.travel(mobility, waypoint)) return false;
    }
    return true;
  }
}
