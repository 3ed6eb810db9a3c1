import { cos, sin, TWO_PI } from '../../engine/maths.ts';
import { type Place, setPlace } from '../../engine/vector.ts';
import { isOnFloor, tileAt } from '../../space/platform.ts';
import { distanceTo } from '../world.ts';
import type { ArenaWorld, Spawner } from './world.ts';

const TRIES = 12;
/** A goal that moves further than this at once needs a new waypoint. */
const JUMP_METRES = 2;

/** Asks a monster's steering to take it to a place, at a share of its speed, until `standStill`. */
export function walkTo(world: ArenaWorld, id: number, goal: Place, stopWithin: number, pace = 1): void {
  const { legs } = world;
  const moved = Math.abs(goal.x - legs.goalX[id]) + Math.abs(goal.z - legs.goalZ[id]);
  if (legs.pace[id] === 0 || moved > JUMP_METRES) legs.planTick[id] = 0;
  legs.goalX[id] = goal.x;
  legs.goalZ[id] = goal.z;
  legs.stopWithin[id] = stopWithin;
  legs.pace[id] = pace;
}

export function standStill({ legs }: ArenaWorld, id: number): void {
  legs.pace[id] = legs.isCrouched[id] = 0;
}

export function hasArrived(world: ArenaWorld, id: number): boolean {
  const { goalX, goalZ, stopWithin } = world.legs;
  return distanceTo(world, id, goalX[id], goalZ[id]) <= stopWithin[id];
}

/** Whether a walker of that radius could stand at a place, and get there on foot from another. */
export function isReachable(
  { arena: { platform } }: ArenaWorld,
  from: Place,
  to: Place,
  radius: number,
): boolean {
  const { regions } = platform;
  return (
    isOnFloor(platform, to.x, to.z, radius) &&
    regions[tileAt(platform, from.x, from.z)] === regions[tileAt(platform, to.x, to.z)]
  );
}

/** A random place in a spawner's patrol radius that its monster can reach; or else the spawner's own. */
export function drawPatrolPlace(world: ArenaWorld, spawner: Spawner, out: Place): Place {
  const { bots } = world.random;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const heading = bots.between(0, TWO_PI);
    const distance = Math.max(0, spawner.patrolRadius - spawner.type.radius) * Math.sqrt(bots.next());
    setPlace(out, spawner.x + sin(heading) * distance, spawner.z + cos(heading) * distance);
    if (isReachable(world, spawner, out, spawner.type.radius)) return out;
  }
  return setPlace(out, spawner.x, spawner.z);
}
