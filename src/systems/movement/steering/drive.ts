import { Travel } from '../../../components/navigation.ts';
import { clamp, length2, radians, wrapAngle } from '../../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import type { Course } from '../../../rules/scratch.ts';
import { type BattleWorld, isMoving, isUnderFire, typeOf } from '../../../rules/world.ts';
import { EDGE_MARGIN, surfaceAt } from '../../../space/footing.ts';
import { isGroundClear, pointAlongHeading } from './course.ts';
import { findTraffic, wouldCollide } from './traffic.ts';

export const STEERING_HZ = 10;
/** Facing farther from its course than this, a vehicle turns almost on the spot. */
const SHARP_TURN = radians(40);
const CRAWL = 1.5;
/** It takes a waypoint that it must hit exactly at this speed. */
const CORNERING_SPEED = 3;
const FACING_ENOUGH = 0.01;
const TICKS_PER_STEP = TICKS_PER_SECOND / STEERING_HZ;
/** The most steps that a settled course is kept for. They are well inside the warning that traffic gives. */
const STEADY_STEPS = { onFoot: 6, driving: 5, sidestepping: 2 };
/** One that traffic has brought to a stand looks again after so many steps. */
const WAITING_STEPS = 3;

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
function followGround({ transform, motion, field }: BattleWorld, id: number): void {
  const endY = surfaceAt(
    field,
    transform.x[id] + motion.x[id] / STEERING_HZ,
    transform.z[id] + motion.z[id] / STEERING_HZ,
  );
  const isStill = motion.x[id] === 0 && motion.z[id] === 0;
  motion.y[id] = isStill ? 0 : (endY - transform.y[id]) * STEERING_HZ;
  if (isStill) transform.y[id] = endY;
}

/** Takes one step along the course, if the ground allows. Its reach says how far that is known already. */
function setVelocity(world: BattleWorld, id: number, course: Course): void {
  const step = course.speed / STEERING_HZ;
  if (course.reach < step) {
    course.reach = step;
    if (!isGroundClear(world, id, course)) course.speed = 0;
  }
  world.motion.x[id] = course.speed > 0 ? course.aheadX * course.speed : 0;
  world.motion.z[id] = course.speed > 0 ? course.aheadZ * course.speed : 0;
  stopShortOfEdge(world, id);
  followGround(world, id);
}

/** A waypoint may lie on the map's very edge. */
function stopShortOfEdge({ field, transform: { x, z }, motion }: BattleWorld, id: number): void {
  const endX = x[id] + motion.x[id] / STEERING_HZ;
  const endZ = z[id] + motion.z[id] / STEERING_HZ;
  const edge = field.size / 2 - EDGE_MARGIN / 2;
  if (Math.abs(endX) > edge && endX * motion.x[id] > 0) motion.x[id] = 0;
  if (Math.abs(endZ) > edge && endZ * motion.z[id] > 0) motion.z[id] = 0;
}

export function drive(world: BattleWorld, id: number, course: Course): void {
  const angleLeft = turn(world, id, course.heading);
  const isSquad = world.squad.has[id] === 1;
  const hasItsSpeed = isSquad || setDrivingSpeed(world, id, course, angleLeft);
  course.speed = Math.min(course.speed, course.metres * STEERING_HZ);
  // Its course is clear, but until it has turned it is not yet on that course.
  if (!isSquad && Math.abs(angleLeft) > FACING_ENOUGH) {
    course.heading -= angleLeft;
    course.reach = 0;
    pointAlongHeading(course);
    if (isAboutToRam(world, id, course)) course.speed = course.speed < CRAWL ? 0 : course.speed / 2;
  }
  setVelocity(world, id, course);
  if (hasItsSpeed && Math.abs(angleLeft) <= FACING_ENOUGH && course.speed > 0) settle(world, id, course);
}

/** With nothing left to change, it need not think again until it nears the end of the ground that it has checked. */
function settle(world: BattleWorld, id: number, course: Course): void {
  const { navigation } = world;
  const usual = world.squad.has[id] ? STEADY_STEPS.onFoot : STEADY_STEPS.driving;
  const most = navigation.passingSide[id] === 0 ? usual : STEADY_STEPS.sidestepping;
  const checkedSteps = Math.floor((Math.min(course.reach, course.metres / 2) * STEERING_HZ) / course.speed);
  navigation.steadyUntil[id] = world.tick + Math.min(most, checkedSteps) * TICKS_PER_STEP;
}

export function carryOn(world: BattleWorld, id: number): void {
  world.motion.turnRate[id] = 0;
  if (isMoving(world, id)) followGround(world, id);
}

/** Stops for something in the way. */
export function giveWay(world: BattleWorld, id: number): void {
  comeToRest(world, id);
  if (!isMoving(world, id)) world.navigation.steadyUntil[id] = world.tick + WAITING_STEPS * TICKS_PER_STEP;
}

/** False while its engine or its brakes are still at their limit. */
function setDrivingSpeed(world: BattleWorld, id: number, course: Course, angleLeft: number): boolean {
  const { acceleration, braking } = world.content.movement;
  const { motion } = world;
  const type = typeOf(world, id);
  const askew = Math.abs(angleLeft);
  const present = length2(motion.x[id], motion.z[id]);
  const turningSpeed = type.moves === 'wheels' ? CRAWL : 0;
  let wanted = askew > SHARP_TURN ? turningSpeed : course.speed * (1 - (0.7 * askew) / SHARP_TURN);
  // Slow enough to turn onto the waypoint, and not circle it.
  if (askew > 0) wanted = Math.min(wanted, (type.turnRate * course.metres) / (2 * askew));
  if (course.mustStop) wanted = Math.min(wanted, CORNERING_SPEED + Math.sqrt(braking * course.metres) / 2);
  course.speed = clamp(wanted, present - braking / STEERING_HZ, present + acceleration / STEERING_HZ);
  return course.speed === wanted;
}

/** Only what it would meet even at a third of its speed counts. */
function isAboutToRam(world: BattleWorld, id: number, course: Course): boolean {
  const { speed } = course;
  course.speed = speed / 3;
  const wouldRam = wouldCollide(world, id, course);
  course.speed = speed;
  return wouldRam;
}

function brake(world: BattleWorld, id: number): void {
  const { motion } = world;
  const { course } = world.scratch;
  const slower = length2(motion.x[id], motion.z[id]) - world.content.movement.braking / STEERING_HZ;
  course.speed = world.squad.has[id] ? 0 : Math.max(0, slower);
  course.reach = 0;
  if (course.speed > 0) {
    course.heading = world.transform.heading[id];
    pointAlongHeading(course);
    findTraffic(world, id, course);
    if (isAboutToRam(world, id, course)) course.speed /= 2;
  }
  setVelocity(world, id, course);
}

/** Stops, and faces what matters: the enemy, or the way that it was told to watch. */
export function comeToRest(world: BattleWorld, id: number): void {
  const { transform, navigation, squad } = world;
  if (isMoving(world, id)) brake(world, id);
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
