import type { BattleEventType } from '../components/events.ts';
import type { BATTLE_LAYOUT } from '../components/layout.ts';
import { length3 } from '../engine/maths.ts';
import { noiseOf, type Random } from '../engine/random.ts';
import type { WorldOf } from '../engine/world.ts';
import type { Content } from '../schema/content.ts';
import type { Difficulty } from '../schema/fields.ts';
import type { ModeData } from '../schema/match-rules.ts';
import type { Skill } from '../schema/players.ts';
import type { Scenario } from '../schema/scenario.ts';
import type { UnitType } from '../schema/unit-types.ts';
import type { Battlefield } from '../space/battlefield.ts';
import type { NeighbourGrids } from './nearby.ts';
import type { Scratch } from './scratch.ts';
import type { Spread } from './spread.ts';

/** The choices that a match was started with. */
export interface Setup {
  readonly mode: ModeData;
  readonly scale: number;
  readonly seed: number;
  /** `NEUTRAL` when there is no player. */
  readonly playerSide: number;
  /** Set when a script plays him. */
  readonly skill: Skill | undefined;
  readonly difficulty: Difficulty;
  /** By side, whether the strategist leads it in place of the utility commander. */
  readonly strategists?: readonly boolean[];
  readonly scenario: Scenario | undefined;
}

export interface BattleWorld extends WorldOf<typeof BATTLE_LAYOUT, BattleEventType> {
  readonly content: Content;
  readonly field: Battlefield;
  readonly setup: Setup;
  readonly spread: Spread;
  readonly random: { readonly bots: Random; readonly player: Random };
  /** Derived from `gridEntries`. */
  readonly grids: NeighbourGrids;
  readonly scratch: Scratch;
}

export function typeOf(world: BattleWorld, unit: number): UnitType {
  return world.content.unitTypes[world.unit.type[unit]];
}

/** Variety that needs no stream. It changes with the seed, or an id's luck would favour one side in every match. */
export function whimOf({ setup }: BattleWorld, first: number, second: number): number {
  return noiseOf(first ^ (Math.imul(setup.seed, 0x9e3779b1) >> 3), second);
}

export function enemyOf(side: number): number {
  return 1 - side;
}

/** Whether an id is that of a unit that has not been destroyed. */
export function isAlive(world: BattleWorld, id: number): boolean {
  return world.unit.has[id] === 1 && world.wreck.has[id] === 0;
}

export function isFielded(world: BattleWorld, id: number): boolean {
  return isAlive(world, id) && world.embarked.has[id] === 0 && world.empty.has[id] === 0;
}

export function isUnderFire(world: BattleWorld, id: number): boolean {
  return world.unit.underFireUntil[id] > world.tick;
}

export function distanceTo({ transform }: BattleWorld, id: number, x: number, z: number): number {
  const awayX = transform.x[id] - x;
  const awayZ = transform.z[id] - z;
  return Math.sqrt(awayX * awayX + awayZ * awayZ);
}

/** Across the ground. */
export function distanceBetween(world: BattleWorld, first: number, second: number): number {
  return distanceTo(world, first, world.transform.x[second], world.transform.z[second]);
}

/** As a shot flies. */
export function rangeBetween({ transform }: BattleWorld, first: number, second: number): number {
  const { x, y, z } = transform;
  return length3(x[first] - x[second], y[first] - y[second], z[first] - z[second]);
}

export function isMoving({ motion }: BattleWorld, id: number): boolean {
  return motion.x[id] !== 0 || motion.z[id] !== 0;
}

export function stop({ motion }: BattleWorld, id: number): void {
  motion.x[id] = motion.y[id] = motion.z[id] = motion.turnRate[id] = 0;
}
