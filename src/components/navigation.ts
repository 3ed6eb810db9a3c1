import {
  defineComponent,
  defineResource,
  f32,
  i32,
  oneOf,
  reference,
  times,
  u8,
  i8,
} from '../engine/tables.ts';

/** A longer route is planned again from its last stored waypoint. */
export const ROUTE_WAYPOINTS = 32;
export const DETOUR_WAYPOINTS = 8;

export const Travel = { idle: 0, awaitingRoute: 1, travelling: 2, awaitingDetour: 3, arrived: 4 } as const;

export const Navigation = defineComponent('Navigation', {
  status: oneOf(Travel),
  goalX: f32,
  goalZ: f32,
  /** Infantry on the move stop to return fire; in an assault they keep going. */
  haltsToFight: u8,
  /** The way to face at the goal. */
  restHeading: f32,
  arrivalTick: i32,
  isQueued: u8,
  /** Keeps an escort and its transport together. It lapses unless renewed. */
  speedLimit: f32,
  limitUntil: i32,

  routeX: times(ROUTE_WAYPOINTS, f32),
  routeZ: times(ROUTE_WAYPOINTS, f32),
  routeCount: u8,
  routeNext: u8,
  routeIsCut: u8,
  /** Followed before the rest of the route. */
  detourX: times(DETOUR_WAYPOINTS, f32),
  detourZ: times(DETOUR_WAYPOINTS, f32),
  detourCount: u8,
  detourNext: u8,

  /** Until this tick it keeps its velocity, over ground that it has checked; or waits for traffic to clear. */
  steadyUntil: i32,
  /** The side on which it is passing something: 1 right, -1 left, 0 none. */
  passingSide: i8,
  /** The nearest that it has come to the present waypoint, and when. */
  nearestApproach: f32,
  progressTick: i32,
  /** How often it has been stopped at one place, and where. */
  setbacks: u8,
  setbackX: f32,
  setbackZ: f32,
});

/** Units and platoons that wait for the route planner, as a ring. */
export const RouteQueue = defineResource('RouteQueue', 'routeRequests', { waiting: reference });
export const RouteDesk = defineResource('RouteDesk', 1, { head: i32, length: i32, workOwed: i32 });
