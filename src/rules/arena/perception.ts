import { NOBODY } from '../../engine/entities.ts';
import { Key, MOST_KEYS } from '../../schema/arena/tree-names.ts';
import { isFighting } from './fighters.ts';
import type { ArenaWorld } from './world.ts';

export function readKey({ blackboard }: ArenaWorld, id: number, key: number): number {
  return blackboard.values[id * MOST_KEYS + key];
}

export function writeKey({ blackboard }: ArenaWorld, id: number, key: number, value: number): void {
  blackboard.values[id * MOST_KEYS + key] = value;
}

/** Whoever it sees or remembers, or nobody. */
export function targetOf(world: ArenaWorld, id: number): number {
  const target = world.entities.resolve(world.blackboard.target[id]);
  return isFighting(world, target) ? target : NOBODY;
}

export function seenTargetOf(world: ArenaWorld, id: number): number {
  return readKey(world, id, Key.seesTarget) ? targetOf(world, id) : NOBODY;
}

export function remember(world: ArenaWorld, id: number, target: number): void {
  const { blackboard, transform } = world;
  blackboard.target[id] = world.entities.refOf(target);
  blackboard.lastX[id] = transform.x[target];
  blackboard.lastY[id] = transform.y[target];
  blackboard.lastZ[id] = transform.z[target];
  blackboard.lastKnownTick[id] = world.tick;
  writeKey(world, id, Key.hasTarget, 1);
}

/** Tells a monster where someone is, by a wound, a sound or a call. One that has a target in sight keeps it. */
export function alert(world: ArenaWorld, id: number, target: number): void {
  if (!world.active.has[id] || !isFighting(world, target) || seenTargetOf(world, id) !== NOBODY) return;
  writeKey(world, id, Key.seesTarget, 0);
  remember(world, id, target);
}
