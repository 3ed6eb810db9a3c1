import {
  atan2,
  clamp,
  cos,
  headingOf,
  length2,
  moveToward,
  radians,
  sin,
  square,
  wrapAngle,
} from '../../../engine/maths.ts';
import { FLIGHT_HZ, flightOf, floorAt, isJet } from '../../../rules/aircraft.ts';
import type { FlightPlan } from '../../../rules/scratch.ts';
import { type BattleWorld, stop, typeOf } from '../../../rules/world.ts';

const STEP = 1 / FLIGHT_HZ;
/** The ground is looked at this many seconds ahead. */
const FORESIGHTS = [1, 2, 3.5, 5, 7];
/** A wrong height is put right over this long. */
const LEVELLING_SECONDS = 2;
/** A helicopter slows once the ground ahead asks for more than this share of its best climb. */
const CLIMB_IN_HAND = 0.8;
const ROLL_IN_SECONDS = 0.8;
const TOUCHDOWN_SPEED = 1.5;
/** How far a helicopter's nose dips at top speed, and more while it gathers speed. */
const CRUISE_DIP = radians(9);
const ACCELERATION_DIP = radians(12);
const PITCH_RATE = radians(25);

function turn(world: BattleWorld, id: number, toHeading: number): void {
  const { transform, motion } = world;
  const { turnRate } = typeOf(world, id);
  transform.heading[id] = wrapAngle(transform.heading[id]);
  const wanted = clamp(wrapAngle(toHeading - transform.heading[id]) / ROLL_IN_SECONDS, -turnRate, turnRate);
  motion.turnRate[id] = moveToward(motion.turnRate[id], wanted, (turnRate * STEP) / ROLL_IN_SECONDS);
}

/** The climb that reaches the planned height here, and clears the ground that is coming. */
function climbNeeded(world: BattleWorld, id: number, height: number): number {
  const { transform, motion } = world;
  const { x, y, z } = transform;
  const speed = length2(motion.x[id], motion.z[id]);
  let climb = (floorAt(world, x[id], z[id]) + height - y[id]) / LEVELLING_SECONDS;
  for (let i = 0; i < FORESIGHTS.length && height > 0; i++) {
    const seconds = FORESIGHTS[i];
    const heading = transform.heading[id] + (motion.turnRate[id] * Math.min(seconds, LEVELLING_SECONDS)) / 2;
    const floor = floorAt(
      world,
      x[id] + sin(heading) * speed * seconds,
      z[id] + cos(heading) * speed * seconds,
    );
    climb = Math.max(climb, (floor + height - y[id]) / Math.max(seconds, LEVELLING_SECONDS));
  }
  return climb;
}

/** Forward flight: it goes where its nose points, and banks into turns. */
export function fly(world: BattleWorld, id: number, plan: FlightPlan): void {
  const { transform, motion } = world;
  const { acceleration, clearance, climbRate } = flightOf(world, id);
  const climb = climbNeeded(world, id, plan.height);
  let wanted = plan.speed;
  if (!isJet(world, id)) {
    // A helicopter rises clear of the trees before it sets off, and slows for a turn or a slope too steep for it.
    const height = transform.y[id] - floorAt(world, transform.x[id], transform.z[id]);
    const alignment = clamp(cos(plan.heading - transform.heading[id]), 0.4, 1);
    wanted *=
      height < 0.75 * clearance
        ? 0
        : alignment * square(Math.min(1, (CLIMB_IN_HAND * climbRate) / Math.max(climb, 1)));
  }
  turn(world, id, plan.heading);
  const present = length2(motion.x[id], motion.z[id]);
  const speed = moveToward(present, wanted, acceleration * STEP);
  const heading = transform.heading[id] + (motion.turnRate[id] * STEP) / 2;
  setVelocity(world, id, sin(heading) * speed, cos(heading) * speed, climb);
  tilt(world, id, speed, (speed - present) / (acceleration * STEP));
}

/** A helicopter at its goal: it slides into place, faces its target, and sets down if that is the plan. */
export function hover(world: BattleWorld, id: number, plan: FlightPlan): void {
  const { transform, motion, aircraft } = world;
  if (
    plan.height === 0 &&
    transform.y[id] - floorAt(world, transform.x[id], transform.z[id]) < TOUCHDOWN_SPEED * STEP
  ) {
    transform.y[id] = floorAt(world, transform.x[id], transform.z[id]);
    transform.pitch[id] = transform.roll[id] = 0;
    aircraft.isOnGround[id] = 1;
    return stop(world, id);
  }
  const target = world.entities.resolve(world.weapon.target[id]);
  turn(
    world,
    id,
    target
      ? headingOf(transform.x[target] - transform.x[id], transform.z[target] - transform.z[id])
      : transform.heading[id],
  );
  const change = 2 * flightOf(world, id).acceleration * STEP;
  const present = length2(motion.x[id], motion.z[id]);
  const velocityX = moveToward(motion.x[id], sin(plan.heading) * plan.speed, change);
  const velocityZ = moveToward(motion.z[id], cos(plan.heading) * plan.speed, change);
  const climb = climbNeeded(world, id, plan.height);
  setVelocity(world, id, velocityX, velocityZ, plan.height === 0 ? Math.min(climb, -TOUCHDOWN_SPEED) : climb);
  const speed = length2(velocityX, velocityZ);
  tilt(world, id, speed, (speed - present) / change);
}

/** Whatever was asked, the step ends inside the map and above the ground. */
function setVelocity(
  world: BattleWorld,
  id: number,
  velocityX: number,
  velocityZ: number,
  climb: number,
): void {
  const { transform, motion } = world;
  const { climbRate } = flightOf(world, id);
  const edge = world.field.size / 2 - 1;
  const endX = clamp(transform.x[id] + velocityX * STEP, -edge, edge);
  const endZ = clamp(transform.z[id] + velocityZ * STEP, -edge, edge);
  const eased = moveToward(motion.y[id], clamp(climb, -climbRate / 2, climbRate), climbRate * STEP);
  motion.x[id] = (endX - transform.x[id]) * FLIGHT_HZ;
  motion.z[id] = (endZ - transform.z[id]) * FLIGHT_HZ;
  motion.y[id] = Math.max(eased, (floorAt(world, endX, endZ) - transform.y[id]) * FLIGHT_HZ);
  world.aircraft.isOnGround[id] = 0;
}

/** `throttle` runs from -1, braking hard, to 1. */
function tilt(world: BattleWorld, id: number, speed: number, throttle: number): void {
  const { transform, motion } = world;
  const steepest = radians(flightOf(world, id).steepestBank);
  const dip = (CRUISE_DIP * speed) / typeOf(world, id).roadSpeed + ACCELERATION_DIP * clamp(throttle, -1, 1);
  const bank = clamp(atan2(speed * motion.turnRate[id], world.content.air.gravity), -steepest, steepest);
  transform.roll[id] = moveToward(transform.roll[id], bank, (steepest * STEP) / ROLL_IN_SECONDS);
  transform.pitch[id] = moveToward(
    transform.pitch[id],
    isJet(world, id) ? atan2(motion.y[id], speed) : -dip,
    PITCH_RATE * STEP,
  );
}
