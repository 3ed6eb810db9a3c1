// The `echelon` library. Every name here is public, and must keep working.
export { InputError } from './engine/input-error.ts';
export {
  type Cell,
  createPathfinder,
  type Path,
  type Pathfinder,
  type PathfinderGrid,
} from './space/pathfinder.ts';
