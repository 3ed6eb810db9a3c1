import { NOBODY } from '../../../engine/entities.ts';
import { clamp, length2, square } from '../../../engine/maths.ts';
import { isAirborne } from '../../../rules/aircraft.ts';
import { playerOnFoot } from '../../../rules/player/presence.ts';
import type { Course } from '../../../rules/scratch.ts';
import { hasSomewhereToGo, resetProgress } from '../../../rules/travel.ts';
import { type BattleWorld, distanceBetween, isFielded, isMoving, typeOf } from '../../../rules/world.ts';

const MOST_TRAFFIC = 8;
const WARNING_SECONDS = 1.5;
const MARGIN_METRES = 0.3;
/** Wide enough that neither a swinging hull nor a step aside kills him. */
const BERTH_FOR_PLAYER = 3;
/** How hard a follower corrects its gap, a second. */
const GAP_GAIN = 0.6;
/** Two units go the same way when the cosine between their headings is above this. */
const SAME_WAY = 0.7;
/** A leader whose top speed is under this share of the follower's is overtaken. */
const OVERTAKES_BELOW = 0.7;

export function findTraffic(world: BattleWorld, id: number, course: Course): void {
  const { neighbours } = world.scratch;
  const range = gapOf(world, id) * 1.6;
  const found = world.grids.close.nearest(
    world.transform.x[id],
    world.transform.z[id],
    range,
    MOST_TRAFFIC,
    neighbours,
  );
  let traffic = 0;
  for (let i = 0; i < found; i++) {
    const other = neighbours[i];
    const isThere = world.vehicle.has[other] ? !isAirborne(world, other) : isFielded(world, other);
    if (other !== id && isThere) neighbours[traffic++] = other;
  }
  // An enemy does not mind running him over.
  const player =
    world.vehicle.has[id] && world.unit.side[id] === world.setup.playerSide ? playerOnFoot(world) : NOBODY;
  if (player !== NOBODY && distanceBetween(world, id, player) <= range) neighbours[traffic++] = player;
  course.traffic = traffic;
}

function gapOf({ squad, content }: BattleWorld, id: number): number {
  return squad.has[id] ? content.movement.squadGap : content.movement.convoyGap;
}

/** Units that pass each other need only their widths; one that stands still may be lying any way round. */
function clearanceBetween(world: BattleWorld, id: number, other: number): number {
  const own = typeOf(world, id);
  if (world.soldier.has[other]) return own.width / 2 + BERTH_FOR_PLAYER;
  const theirs = typeOf(world, other);
  const extra = isMoving(world, other) ? 0 : (theirs.length - theirs.width + own.length - own.width) / 4;
  return (own.width + theirs.width) / 2 + extra + MARGIN_METRES;
}

/** Slows the course to keep its distance behind one of its own kind that is going the same way. */
export function followLeader(world: BattleWorld, id: number, course: Course): void {
  const { transform, motion, squad } = world;
  const { aheadX, aheadZ } = course;
  for (let i = 0; i < course.traffic; i++) {
    const other = world.scratch.neighbours[i];
    const awayX = transform.x[other] - transform.x[id];
    const awayZ = transform.z[other] - transform.z[id];
    const along = awayX * aheadX + awayZ * aheadZ;
    const across = Math.abs(awayX * aheadZ - awayZ * aheadX);
    if (along <= across || squad.has[other] !== squad.has[id] || !hasSomewhereToGo(world, other)) continue;
    if (typeOf(world, other).roadSpeed < typeOf(world, id).roadSpeed * OVERTAKES_BELOW) continue;
    const leaderSpeed = length2(motion.x[other], motion.z[other]);
    const goesSameWay = motion.x[other] * aheadX + motion.z[other] * aheadZ > SAME_WAY * leaderSpeed;
    if (!goesSameWay || across > clearanceBetween(world, id, other)) continue;
    // Never quite to a stand, or those behind would take it for parked and pull out to pass.
    const following = Math.max(leaderSpeed / 4, leaderSpeed + (along - gapOf(world, id)) * GAP_GAIN);
    course.speed = Math.min(course.speed, following);
    resetProgress(world, id);
  }
}

/** Whether, on this course and with their velocities, it would soon come too near to anyone. */
export function wouldCollide(world: BattleWorld, id: number, course: Course): boolean {
  const { transform, motion } = world;
  const velocityX = course.aheadX * course.speed;
  const velocityZ = course.aheadZ * course.speed;
  for (let i = 0; i < course.traffic; i++) {
    const other = world.scratch.neighbours[i];
    const awayX = transform.x[other] - transform.x[id];
    const awayZ = transform.z[other] - transform.z[id];
    // Whoever comes up from behind does the avoiding.
    if (awayX * velocityX + awayZ * velocityZ <= 0) continue;
    const closingX = velocityX - motion.x[other];
    const closingZ = velocityZ - motion.z[other];
    const closing = awayX * closingX + awayZ * closingZ;
    if (closing <= 0) continue;
    const seconds = clamp(closing / (square(closingX) + square(closingZ)), 0, WARNING_SECONDS);
    if (length2(awayX - closingX * seconds, awayZ - closingZ * seconds) < clearanceBetween(world, id, other))
      return true;
  }
  return false;
}

/** Whether it has come up to a goal on which another unit has stopped. */
export function isGoalTaken(world: BattleWorld, id: number, course: Course): boolean {
  const { transform } = world;
  const goalX = transform.x[id] + course.aheadX * course.metres;
  const goalZ = transform.z[id] + course.aheadZ * course.metres;
  for (let i = 0; i < course.traffic; i++) {
    const other = world.scratch.neighbours[i];
    if (isMoving(world, other)) continue;
    const clearance = clearanceBetween(world, id, other);
    const isOnGoal = length2(transform.x[other] - goalX, transform.z[other] - goalZ) < clearance;
    if (isOnGoal && course.metres < 2 * clearance) return true;
  }
  return false;
}
