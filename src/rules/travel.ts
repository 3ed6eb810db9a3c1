import { Travel } from '../components/navigation.ts';
import { length2 } from '../engine/maths.ts';
import type { BattleWorld } from './world.ts';

/** A goal that has shifted by less than this is the same goal, and keeps its route. */
const SAME_GOAL_METRES = 2;
const FAR_METRES = 1e9;

/** Puts a unit or a platoon in line for the route planner. */
export function queueForPlanner({ routeQueue, routeDesk, entities }: BattleWorld, id: number): void {
  const { waiting } = routeQueue;
  waiting[(routeDesk.head[0] + routeDesk.length[0]++) % waiting.length] = entities.refOf(id);
}

/** `status` says what is wanted: a route, or a detour. */
export function awaitPlanner(world: BattleWorld, id: number, status: number): void {
  const { navigation } = world;
  navigation.status[id] = status;
  navigation.steadyUntil[id] = 0;
  if (navigation.isQueued[id]) return;
  navigation.isQueued[id] = 1;
  queueForPlanner(world, id);
}

/** Safe to repeat: only a new goal costs a route. */
export function goTo(world: BattleWorld, id: number, x: number, z: number, haltsToFight: boolean): void {
  const { navigation } = world;
  navigation.haltsToFight[id] = haltsToFight ? 1 : 0;
  const shift = length2(x - navigation.goalX[id], z - navigation.goalZ[id]);
  if (navigation.status[id] !== Travel.idle && shift < SAME_GOAL_METRES) return;
  navigation.goalX[id] = x;
  navigation.goalZ[id] = z;
  navigation.setbacks[id] = 0;
  awaitPlanner(world, id, Travel.awaitingRoute);
}

export function halt({ navigation }: BattleWorld, id: number): void {
  navigation.status[id] = Travel.idle;
}

export function hasArrived({ navigation }: BattleWorld, id: number): boolean {
  return navigation.status[id] === Travel.arrived;
}

export function hasSomewhereToGo({ navigation }: BattleWorld, id: number): boolean {
  return navigation.status[id] !== Travel.idle && navigation.status[id] !== Travel.arrived;
}

/** Starts afresh the watch for being stuck. */
export function resetProgress(world: BattleWorld, id: number): void {
  world.navigation.nearestApproach[id] = FAR_METRES;
  world.navigation.progressTick[id] = world.tick;
}
