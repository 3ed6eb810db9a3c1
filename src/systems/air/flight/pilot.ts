import { Intent } from '../../../components/aircraft.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { atan2, clamp, cos, HALF_PI, headingOf, sin } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import { flightOf, floorAt, isAirborne, isJet } from '../../../rules/aircraft.ts';
import type { FlightPlan } from '../../../rules/scratch.ts';
import { canBeShot } from '../../../rules/targets.ts';
import { type BattleWorld, distanceBetween, distanceTo, typeOf, whimOf } from '../../../rules/world.ts';

/** Metres of height for each metre to go, coming in to land. */
const GLIDE_SLOPE = 0.15;
const TOUCHDOWN_METRES = 2;
/** A helicopter breaks away from its target by this angle; a jet flies on over it. */
const BREAK_ANGLE = 2.3;

/** Each keeps to a level of its own, so that two on one errand do not meet. */
function cruisingHeight(world: BattleWorld, id: number): number {
  return flightOf(world, id).altitude * (0.8 + 0.5 * whimOf(world, id, 0));
}

function bearingTo({ transform }: BattleWorld, id: number, x: number, z: number): number {
  return headingOf(x - transform.x[id], z - transform.z[id]);
}

/** Straight to the goal, slowing to stop over it or on it. */
export function planApproach(world: BattleWorld, id: number, plan: FlightPlan): void {
  const { aircraft } = world;
  const { acceleration, clearance } = flightOf(world, id);
  const metres = distanceTo(world, id, aircraft.goalX[id], aircraft.goalZ[id]);
  plan.heading = bearingTo(world, id, aircraft.goalX[id], aircraft.goalZ[id]);
  plan.speed = Math.min(typeOf(world, id).roadSpeed, Math.sqrt(acceleration * metres), metres);
  plan.height = cruisingHeight(world, id);
  if (aircraft.intent[id] !== Intent.land) return;
  plan.height = metres < TOUCHDOWN_METRES ? 0 : clamp(metres * GLIDE_SLOPE, clearance, plan.height);
}

export function planPatrol(world: BattleWorld, id: number, plan: FlightPlan): void {
  const { aircraft } = world;
  const target = targetToAttack(world, id);
  plan.speed = typeOf(world, id).roadSpeed * flightOf(world, id).patrolSpeed;
  plan.height = cruisingHeight(world, id);
  if (world.tick < aircraft.breakUntil[id]) plan.heading = aircraft.breakHeading[id];
  else if (target) planPass(world, id, target, plan);
  else planCircuit(world, id, plan);
  keepInsideMap(world, id, plan);
}

function targetToAttack(world: BattleWorld, id: number): number {
  const { aircraft } = world;
  const target = world.entities.resolve(world.weapon.target[id]);
  const isNearGoal =
    distanceTo(world, target, aircraft.goalX[id], aircraft.goalZ[id]) <= flightOf(world, id).leash;
  return isNearGoal && canBeShot(world, target) ? target : NOBODY;
}

/** Runs in nose on, coming down as it closes, and breaks off before it arrives. */
function planPass(world: BattleWorld, id: number, target: number, plan: FlightPlan): void {
  const { aircraft, transform } = world;
  const { breakOffWithin, breakSeconds, clearance } = flightOf(world, id);
  const metres = distanceBetween(world, id, target);
  plan.heading = bearingTo(world, id, transform.x[target], transform.z[target]);
  if (isAirborne(world, target)) {
    plan.speed = metres > 3 * breakOffWithin ? typeOf(world, id).roadSpeed : plan.speed;
    plan.height = transform.y[target] - floorAt(world, transform.x[id], transform.z[id]) + clearance;
  } else plan.height = Math.min(plan.height, metres * GLIDE_SLOPE);
  plan.height = clamp(
    plan.height,
    isJet(world, id) ? clearance : 2 * clearance,
    2 * flightOf(world, id).altitude,
  );
  if (metres > breakOffWithin) return;
  aircraft.breakUntil[id] = world.tick + ticksIn(breakSeconds);
  aircraft.breakHeading[id] =
    transform.heading[id] + (isJet(world, id) ? 0 : whimOf(world, id, 1) < 0.5 ? BREAK_ANGLE : -BREAK_ANGLE);
}

/** Heads for the goal from afar, and along the circle once on it. */
function planCircuit(world: BattleWorld, id: number, plan: FlightPlan): void {
  const { aircraft, field } = world;
  const { patrolRadius } = flightOf(world, id);
  const reach = Math.max(0, field.size / 2 - 2 * patrolRadius);
  const x = clamp(aircraft.goalX[id], -reach, reach);
  const z = clamp(aircraft.goalZ[id], -reach, reach);
  const metres = distanceTo(world, id, x, z);
  plan.heading = bearingTo(world, id, x, z) - HALF_PI + atan2(metres - patrolRadius, patrolRadius / 2);
  if (metres > 2 * patrolRadius) plan.speed = typeOf(world, id).roadSpeed;
}

/** Turns for the centre while there is still room for the turn. */
function keepInsideMap(world: BattleWorld, id: number, plan: FlightPlan): void {
  const { transform, field } = world;
  const room = (2.5 * plan.speed) / typeOf(world, id).turnRate;
  const heading = transform.heading[id];
  const farthest = Math.max(
    Math.abs(transform.x[id] + sin(heading) * room),
    Math.abs(transform.z[id] + cos(heading) * room),
  );
  if (farthest < field.size / 2) return;
  plan.heading = bearingTo(world, id, 0, 0);
  plan.speed = typeOf(world, id).roadSpeed * flightOf(world, id).patrolSpeed;
  world.aircraft.breakUntil[id] = 0;
}
