import { cos, length2, radians, sin } from '../../../engine/maths.ts';
import type { Course } from '../../../rules/scratch.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import { isOnRoad, isWayClear, waterDepthAt } from '../../../space/footing.ts';
import { findTraffic, isGoalTaken, speedBehindLeader, wouldCollide } from './traffic.ts';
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
  const type = typeOf(world, id);
  const squeezes = navigation.setbacks[id] >= SQUEEZE_AT_SETBACKS && isAtSetback(world, id);
  const traffic = squeezes ? 0 : findTraffic(world, id);
  if (course.isFinal && isGoalTaken(world, id, traffic, course)) {
    arrive(world, id);
    return false;
  }
  const limit = world.tick < navigation.limitUntil[id] ? navigation.speedLimit[id] : Infinity;
  course.speed = speedBehindLeader(world, id, traffic, course.heading, Math.min(limit, topSpeed(world, id)));
  const speed = length2(world.motion.x[id], world.motion.z[id]);
  const reach = Math.min(course.metres, type.length / 2 + Math.max(speed, 1) * LOOK_AHEAD_SECONDS);

  // It keeps to the side that it began to pass on, and begins on the right.
  const preferred = navigation.passingSide[id] || 1;
  let isStraightOnClear = false;
  for (
    let steps = 0;
    steps <= (isStraightOnClear ? SIDESTEPS_ROUND_UNITS : SIDESTEPS_ROUND_OBSTACLES);
    steps++
  ) {
    for (let side = preferred, tries = steps === 0 ? 1 : 2; tries > 0; side = -side, tries--) {
      const heading = course.heading + side * steps * SIDESTEP;
      if (!isClearFor(world, id, heading, reach)) continue;
      isStraightOnClear ||= steps === 0;
      if (wouldCollide(world, id, traffic, heading, course.speed)) continue;
      navigation.passingSide[id] = steps === 0 ? 0 : side;
      course.heading = heading;
      return true;
    }
  }
  if (!isStraightOnClear) sufferSetback(world, id);
  return false;
}

export function isClearFor(world: BattleWorld, id: number, heading: number, metres: number): boolean {
  const x = world.transform.x[id];
  const z = world.transform.z[id];
  return isWayClear(
    world.field,
    typeOf(world, id).mobility,
    x,
    z,
    x + sin(heading) * metres,
    z + cos(heading) * metres,
  );
}

function topSpeed(world: BattleWorld, id: number): number {
  const { field, transform } = world;
  const { roadSpeed, offRoadSpeed } = typeOf(world, id);
  const x = transform.x[id];
  const z = transform.z[id];
  if (transform.y[id] < field.waterLevel && waterDepthAt(field, x, z) > 0)
    return offRoadSpeed * world.content.movement.wadingSpeed;
  return roadSpeed !== offRoadSpeed && isOnRoad(field, x, z) ? roadSpeed : offRoadSpeed;
}
