import { Brain } from '../engine/behaviour-tree.ts';
import { defineQuery } from '../engine/entity-list.ts';
import {
  defineComponent,
  defineResource,
  f32,
  f64,
  i32,
  i8,
  oneOf,
  reference,
  times,
  u16,
  u8,
} from '../engine/tables.ts';
import { ATTRIBUTES } from '../schema/arena/abilities.ts';
import { ABILITY_SLOTS, Team } from '../schema/arena/monsters.ts';
import { MOST_KEYS } from '../schema/arena/tree-names.ts';
import { BATTLE_LAYOUT } from './layout.ts';

export const START_UP_STATES = ['spawned', 'dataAvailable', 'dataInitialized', 'ready'] as const;
export const StartUp = { spawned: 0, dataAvailable: 1, dataInitialized: 2, ready: 3 } as const;

export const Monster = defineComponent('Monster', {
  /** An index into the stage's `spawners`, which have its row. */
  spawner: u16,
  /** Of the spawner's name, by which it is found again if the level is edited. */
  spawnerKey: i32,
  state: oneOf(StartUp),
  spawnedTick: i32,
  hurtTick: i32,
});

/** A monster that has come through its start-up, and is alive. */
export const Active = defineComponent('Active', {});
export const Fallen = defineComponent('Fallen', { diedTick: i32 });

/** The player, or a living monster from `dataInitialized` on: whoever can be seen and struck. */
export const Fighter = defineComponent('Fighter', {
  team: oneOf(Team),
  /** Where the neighbour grids have it, so that a restore refills them alike. */
  isListed: u8,
  listedX: f32,
  listedZ: f32,
});

/** By `Attribute`. The player's health is his `Soldier.hp`, not the one here. */
export const Attributes = defineComponent('Attributes', {
  value: times(ATTRIBUTES.length, f64),
  full: times(ATTRIBUTES.length, f64),
});

export const PHASES = ['idle', 'windUp', 'active', 'recovery'] as const;
export const Phase = { idle: 0, windUp: 1, active: 2, recovery: 3 } as const;

export const Abilities = defineComponent('Abilities', {
  count: u8,
  /** A bit for each slot that is not idle. */
  inUse: u8,
  type: times(ABILITY_SLOTS, u8),
  phase: times(ABILITY_SLOTS, oneOf(Phase)),
  /** The present phase runs between these. */
  fromTick: times(ABILITY_SLOTS, i32),
  untilTick: times(ABILITY_SLOTS, i32),
  readyTick: times(ABILITY_SLOTS, i32),
  shotsFired: times(ABILITY_SLOTS, u8),
  /** The place that it is aimed at, or that it will take its user toward. */
  aimX: times(ABILITY_SLOTS, f32),
  aimY: times(ABILITY_SLOTS, f32),
  aimZ: times(ABILITY_SLOTS, f32),
});

export const EFFECT_SLOTS = 4;

/** Timed effects. A slot with no ticks left is free. */
export const Effects = defineComponent('Effects', {
  type: times(EFFECT_SLOTS, u16),
  ticksLeft: times(EFFECT_SLOTS, i32),
  source: times(EFFECT_SLOTS, reference),
});

/** What a monster's mind is given to work with. */
export const Controller = defineComponent('Controller', {
  attackRange: f64,
  sightRadius: f64,
  loseSightRadius: f64,
  /** Radians to either side. */
  peripheralAngle: f64,
  /** A bit for each team. */
  sensedTeams: u8,
});

export const Blackboard = defineComponent('Blackboard', {
  target: reference,
  /** Where the target's feet were when it was last known, and when that was. */
  lastX: f64,
  lastY: f64,
  lastZ: f64,
  lastKnownTick: i32,
  /** By key. */
  values: times(MOST_KEYS, f64),
});

/** Where a monster's tasks want it to go, and what its steering has made of that. */
export const Legs = defineComponent('Legs', {
  /** A share of its speed; 0 when it has nowhere to go. */
  pace: f32,
  goalX: f64,
  goalZ: f64,
  stopWithin: f32,
  wayX: f32,
  wayZ: f32,
  /** The waypoint is looked for again at this tick. */
  planTick: i32,
  /** The velocity and heading that it is changing toward. */
  wantedX: f32,
  wantedZ: f32,
  wantedHeading: f32,
  isCrouched: u8,
  metresWalked: f64,
});

const Waves = defineResource('Waves', 1, {
  /** The one being fought or waited for, from 0. */
  current: i32,
  /** Ticks into it; negative in the break before it. */
  clock: i32,
  /** Of the content that the fighters were set up from. */
  revision: i32,
});

/** What a scripted player has in mind. */
const Duellist = defineResource('Duellist', 1, {
  target: reference,
  /** He has reacted to it by this tick. */
  targetTick: i32,
  /** 1 to circle to his right, -1 to his left. */
  circling: i8,
});

/** Only an Arena's world holds these. */
export const ARENA_LAYOUT = {
  tables: {
    ...BATTLE_LAYOUT.tables,
    monster: Monster,
    active: Active,
    fallen: Fallen,
    fighter: Fighter,
    attributes: Attributes,
    abilities: Abilities,
    effects: Effects,
    controller: Controller,
    blackboard: Blackboard,
    brain: Brain,
    legs: Legs,
    waves: Waves,
    duellist: Duellist,
  },
  queries: {
    ...BATTLE_LAYOUT.queries,
    /** With the fallen, who are still drawn. */
    monsters: defineQuery([Monster]),
    arriving: defineQuery([Monster], [Active, Fallen]),
    active: defineQuery([Active]),
    fallen: defineQuery([Fallen]),
    fighters: defineQuery([Fighter]),
  },
};
