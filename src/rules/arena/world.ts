import type { ARENA_LAYOUT } from '../../components/arena.ts';
import type { BattleEventType } from '../../components/events.ts';
import type { TreeRunner } from '../../engine/tree-runner.ts';
import type { Place, Vector } from '../../engine/vector.ts';
import type { WorldOf } from '../../engine/world.ts';
import type { AbilityType, EffectType } from '../../schema/arena/abilities.ts';
import type { ArenaData } from '../../schema/arena/arena-data.ts';
import type { MonsterType } from '../../schema/arena/bestiary.ts';
import type { ArenaScenario, SpawnerData } from '../../schema/arena/levels.ts';
import type { ProjectileType } from '../../schema/soldier-arms.ts';
import type { NeighbourGrid } from '../../space/grid.ts';
import type { PlatformRoutes } from '../../space/platform-routes.ts';
import type { Platform } from '../../space/platform.ts';
import type { MemberShape } from '../player/member-shape.ts';
import type { BattleWorld } from '../world.ts';

export interface Spawner extends Readonly<SpawnerData>, Readonly<Place> {
  readonly index: number;
  readonly name: string;
  readonly type: MonsterType<ArenaWorld>;
  /** The same for as long as its name and its wave's are. */
  readonly key: number;
}

export interface Wave {
  readonly name: string;
  /** Those used at this difficulty. */
  readonly spawners: readonly Spawner[];
}

export type Style = ArenaData['rules']['scriptedPlayers']['expert'];

/** What is fixed for one fight: the level and the content, at its difficulty. */
export interface Arena {
  /** Differs when any of Arena's content does. */
  readonly revision: number;
  readonly rules: ArenaData['rules'];
  readonly difficulty: ArenaData['difficulties']['normal'];
  /** Set when a script plays. */
  readonly style: Style | undefined;
  readonly scenario: ArenaScenario | undefined;
  readonly levelName: string;
  readonly platform: Platform;
  readonly waves: readonly Wave[];
  readonly spawners: readonly Spawner[];
  readonly abilities: readonly AbilityType[];
  readonly playerAbilities: readonly AbilityType[];
  readonly effects: readonly EffectType[];
  readonly blackboardKeys: readonly string[];
  /** By ability, what it launches; and by type of projectile, the ability that launches it. */
  readonly shotOf: readonly (ProjectileType | undefined)[];
  readonly launcherOf: readonly (AbilityType | undefined)[];
}

/** Out-parameters and workspaces. None carries meaning from one use to the next. */
export interface Workshop {
  readonly here: Vector;
  readonly there: Vector;
  readonly place: Place;
  readonly shape: MemberShape;
  readonly nearby: Int32Array;
  readonly routes: PlatformRoutes;
  readonly runner: TreeRunner<ArenaWorld>;
}

/** A battle's world, so that the soldier's systems run in it, with Arena's tables as well. */
export type ArenaWorld = BattleWorld & WorldOf<typeof ARENA_LAYOUT, BattleEventType> & ArenaParts;

interface ArenaParts {
  readonly arena: Arena;
  /** By team; derived from `fighter`. */
  readonly teamGrids: readonly NeighbourGrid[];
  readonly workshop: Workshop;
}

export function isArena(world: BattleWorld): world is ArenaWorld {
  return 'arena' in world;
}

export function spawnerOf({ arena, monster }: ArenaWorld, id: number): Spawner {
  return arena.spawners[monster.spawner[id]];
}

export function monsterTypeOf(world: ArenaWorld, id: number): MonsterType<ArenaWorld> {
  return spawnerOf(world, id).type;
}
