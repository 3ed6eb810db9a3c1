// The `echelon` library. Every name here is public, and must keep working.
export { type Condition, Status, type Task, type TaskTurn } from './engine/behaviour-tree.ts';
export { InputError } from './engine/input-error.ts';
export { type ArenaMatch, createArena } from './modes/arena/match.ts';
export { defineCondition, defineTask } from './rules/arena/leaf-types.ts';
export type { ArenaWorld } from './rules/arena/world.ts';
export { contentWith } from './schema/overlay.ts';
export {
  type Cell,
  createPathfinder,
  type Path,
  type Pathfinder,
  type PathfinderGrid,
} from './space/pathfinder.ts';
