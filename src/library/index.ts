// `echelon`. Every name here is public, is listed in docs/library.md, and must keep working.
export { Aircraft } from '../components/aircraft.ts';
export { Transform } from '../components/body.ts';
export { Squad } from '../components/squad.ts';
export { Embarked, Unit, Vehicle, Wreck } from '../components/unit.ts';
export { type Condition, Status, type Task, type TaskTurn } from '../engine/behaviour-tree.ts';
export { NOBODY } from '../engine/entities.ts';
export type { Batch } from '../engine/entity-list.ts';
export { InputError } from '../engine/input-error.ts';
export { atan2, cos, exp, sin } from '../engine/maths.ts';
export { everySeconds, hz } from '../engine/rate.ts';
export { defineComponent, defineResource, f32, f64, i32, reference, times, u8 } from '../engine/tables.ts';
export { TICKS_PER_SECOND } from '../engine/time.ts';
export type { ArenaMatch } from '../modes/arena/match.ts';
export type { Match } from '../modes/conquest/match.ts';
export type { Report } from '../modes/conquest/report.ts';
export { saveMatch } from '../modes/save.ts';
export { defineCondition, defineTask } from '../rules/arena/leaf-types.ts';
export type { ArenaWorld } from '../rules/arena/world.ts';
export { hurtMember, hurtVehicle } from '../rules/damage.ts';
export { unitsWithin } from '../rules/nearby.ts';
export { goTo } from '../rules/travel.ts';
export { type BattleWorld as World, isAlive, isUnderFire, typeOf } from '../rules/world.ts';
export type { Content } from '../schema/content.ts';
export {
  type Cell,
  createPathfinder,
  type Path,
  type Pathfinder,
  type PathfinderGrid,
} from '../space/pathfinder.ts';
export { createContent, definePlugin, type Plugin, type PluginSystem } from './content.ts';
export { createArena, createMatch, type MatchOptions, openReplay, openSave, recordMatch } from './matches.ts';
