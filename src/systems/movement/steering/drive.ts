import { Travel } from '../../../components/navigation.ts';
import { clamp, cos, length2, radians, sin, wrapAngle } from '../../../engine/maths.ts';
import { isUnderFire } from '../../../rules/damage.ts';
import type { Course } from '../../../rules/scratch.ts';
import { type BattleWorld, isMoving, typeOf } from '../../../rules/world.ts';
import { surfaceAt } from '../../../space/footing.ts';
import { isClearFor } from './course.ts';
import { findTraffic, wouldCollide } from './traffic.ts';

export const STEERING_HZ = 10;
/** Facing farther from its course than this, a vehicle turns almost on the spot. */
const SHARP_TURN = radians(40);
const CRAWL = 1.5;
/** It takes a waypoint that it must hit exactly at this speed. */
const CORNERING_SPEED = 3;
const FACING_ENOUGH = 0.01;

/** Sets the turn for the coming step, and returns the angle that will then be left. */
function turn(world: BattleWorld, id: number, toHeading: number): number {
  const { transform, motion } = world;
  const mostTurn = typeOf(world, id).turnRate / STEERING_HZ;
  const wanted = wrapAngle(toHeading - transform.heading[id]);
  const angle = Math.abs(wanted) < FACING_ENOUGH ? 0 : clamp(wanted, -mostTurn, mostTurn);
  transform.heading[id] = wrapAngle(transform.heading[id]);
  motion.turnRate[id] = angle * STEERING_HZ;
  return wanted - angle;
}

/** The climb is set so that the step ends on the ground, which spares movement any look at the terrain. */
function setVelocity(world: BattleWorld, id: number, heading: number, speed: number): void {
  const { transform, motion, field } = world;
  const canMove = speed > 0 && isClearFor(world, id, heading, speed / STEERING_HZ);
  motion.x[id] = canMove ? sin(heading) * speed : 0;
  motion.z[id] = canMove ? cos(heading) * speed : 0;
  const endY = surfaceAt(
    field,
    transform.x[id] + motion.x[id] / STEERING_HZ,
    transform.z[id] + motion.z[id] / STEERING_HZ,
  );
  motion.y[id] = canMove ? (endY - transform.y[id]) * STEERING_HZ : 0;
  if (!canMove) transform.y[id] = endY;
}

export function drive(world: BattleWorld, id: number, course: Course): void {
  const angleLeft = turn(world, id, course.heading);
  const noOvershoot = course.metres * STEERING_HZ;
  if (world.squad.has[id]) setVelocity(world, id, course.heading, Math.min(course.speed, noOvershoot));
  else driveVehicle(world, id, course, angleLeft, noOvershoot);
}

function driveVehicle(
  world: BattleWorld,
  id: number,
  course: Course,
  angleLeft: number,
  noOvershoot: number,
): void {
  const { acceleration, braking } = world.content.movement;
  const { motion } = world;
  const type = typeOf(world, id);
  const heading = course.heading - angleLeft;
  const askew = Math.abs(angleLeft);
  const present = length2(motion.x[id], motion.z[id]);
  let wanted =
    askew > SHARP_TURN
      ? type.moves === 'wheels'
        ? CRAWL
        : 0
      : course.speed * (1 - (0.7 * askew) / SHARP_TURN);
  // Slow enough to turn onto the waypoint, and not circle it.
  if (askew > 0) wanted = Math.min(wanted, (type.turnRate * course.metres) / (2 * askew));
  if (course.mustStop) wanted = Math.min(wanted, CORNERING_SPEED + Math.sqrt(braking * course.metres) / 2);
  let speed = Math.min(
    noOvershoot,
    clamp(wanted, present - braking / STEERING_HZ, present + acceleration / STEERING_HZ),
  );
  // Its course is clear, but until it has turned it is not yet on that course.
  if (askew > FACING_ENOUGH && isAboutToRam(world, id, heading, speed)) speed = speed < CRAWL ? 0 : speed / 2;
  setVelocity(world, id, heading, speed);
}

function isAboutToRam(world: BattleWorld, id: number, heading: number, speed: number): boolean {
  return wouldCollide(world, id, findTraffic(world, id), heading, speed / 3);
}

/** Stops, and faces what matters: the enemy, or the way that it was told to watch. */
export function comeToRest(world: BattleWorld, id: number): void {
  const { transform, motion, navigation, squad } = world;
  if (isMoving(world, id)) {
    const slower = squad.has[id]
      ? 0
      : length2(motion.x[id], motion.z[id]) - world.content.movement.braking / STEERING_HZ;
    const heading = transform.heading[id];
    setVelocity(
      world,
      id,
      heading,
      slower > 0 && isAboutToRam(world, id, heading, slower) ? slower / 2 : slower,
    );
  }
  const isPosted = navigation.status[id] === Travel.arrived && world.post.isChosen[id] === 1;
  const restHeading = isPosted ? navigation.restHeading[id] : transform.heading[id];
  if (squad.has[id] && world.weapon.target[id] === 0 && !isUnderFire(world, id))
    squad.threatHeading[id] = restHeading;
  turn(
    world,
    id,
    squad.has[id] ? squad.threatHeading[id] : isMoving(world, id) ? transform.heading[id] : restHeading,
  );
}
