import { cos, length2, radians, sin } from '../../../engine/maths.ts';
import type { Course } from '../../../rules/scratch.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import { isLegClear, isOnRoad, waterDepthAt } from '../../../space/footing.ts';
import { findTraffic, followLeader, isGoalTaken, wouldCollide } from './traffic.ts';
import { arrive, isAtSetback, sufferSetback } from './waypoints.ts';

const SIDESTEP = radians(18);
/** Anything solid that takes more sidesteps than this to miss is worth a proper detour. */
const SIDESTEPS_ROUND_OBSTACLES = 3;
const SIDESTEPS_ROUND_UNITS = 5;
const LOOK_AHEAD_SECONDS = 0.7;
/** From this many setbacks in one place it squeezes past other units, so that no jam lasts for ever. */
const SQUEEZE_AT_SETBACKS = 4;

/** Bends the course round whatever is in the way, and sets its speed. False if there is no way on just now. */
export function chooseCourse(world: BattleWorld, id: number, course: Course): boolean {
  const { navigation } = world;
  const squeezes = navigation.setbacks[id] >= SQUEEZE_AT_SETBACKS && isAtSetback(world, id);
  if (squeezes) course.traffic = 0;
  else findTraffic(world, id, course);
  pointAlongHeading(course);
  if (course.isFinal && isGoalTaken(world, id, course)) {
    arrive(world, id);
    return false;
  }
  setTopSpeed(world, id, course);
  followLeader(world, id, course);
  const speed = length2(world.motion.x[id], world.motion.z[id]);
  course.reach = Math.min(
    course.metres,
    typeOf(world, id).length / 2 + Math.max(speed, 1) * LOOK_AHEAD_SECONDS,
  );

  const isStraightOnClear = isGroundClear(world, id, course);
  if (isStraightOnClear && !wouldCollide(world, id, course)) {
    navigation.passingSide[id] = 0;
    return true;
  }
  if (sidestep(world, id, course, isStraightOnClear ? SIDESTEPS_ROUND_UNITS : SIDESTEPS_ROUND_OBSTACLES))
    return true;
  if (!isStraightOnClear) sufferSetback(world, id);
  return false;
}

/** It keeps to the side that it began to pass on, and begins on the right. */
function sidestep(world: BattleWorld, id: number, course: Course, mostSteps: number): boolean {
  const { passingSide } = world.navigation;
  const straightOn = course.heading;
  for (let steps = 1; steps <= mostSteps; steps++) {
    for (let side = passingSide[id] || 1, tries = 2; tries > 0; side = -side, tries--) {
      course.heading = straightOn + side * steps * SIDESTEP;
      pointAlongHeading(course);
      if (wouldCollide(world, id, course) || !isGroundClear(world, id, course)) continue;
      passingSide[id] = side;
      return true;
    }
  }
  return false;
}

export function pointAlongHeading(course: Course): void {
  course.aheadX = sin(course.heading);
  course.aheadZ = cos(course.heading);
}

/** As far as the course's reach. */
export function isGroundClear(world: BattleWorld, id: number, course: Course): boolean {
  const { leg } = world.scratch;
  leg.x = world.transform.x[id];
  leg.z = world.transform.z[id];
  leg.stepX = course.aheadX * course.reach;
  leg.stepZ = course.aheadZ * course.reach;
  return isLegClear(world.field, typeOf(world, id).mobility, leg);
}

function setTopSpeed(world: BattleWorld, id: number, course: Course): void {
  const { field, transform, navigation } = world;
  const { roadSpeed, offRoadSpeed } = typeOf(world, id);
  const x = transform.x[id];
  const z = transform.z[id];
  if (transform.y[id] < field.waterLevel && waterDepthAt(field, x, z) > 0)
    course.speed = offRoadSpeed * world.content.movement.wadingSpeed;
  else course.speed = roadSpeed !== offRoadSpeed && isOnRoad(field, x, z) ? roadSpeed : offRoadSpeed;
  if (world.tick < navigation.limitUntil[id])
    course.speed = Math.min(course.speed, navigation.speedLimit[id]);
}
