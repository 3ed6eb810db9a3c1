import { defineComponent, defineResource, f32, f64, i32, reference, times, u8 } from '../engine/tables.ts';
import { EQUIPMENT_SLOTS } from '../schema/equipment.ts';

/** Slots from 1 up hold his class's equipment, in its order. */
export const GUN_SLOT = 0;

/** What the soldier carries beside his gun. `kitIndex` finds a slot's place in the wide fields. */
export const Kit = defineComponent('Kit', {
  /** What is in his hands. */
  slot: u8,
  /** Falls from 1 to 0 as he brings it up; he cannot use it until then. */
  stowedShare: f64,
  counts: times(EQUIPMENT_SLOTS, i32),
  /** It can be used again from this tick on. */
  readyTick: times(EQUIPMENT_SLOTS, i32),
  /** When he has a used box again; 0 if he is waiting for none. */
  returnTick: times(EQUIPMENT_SLOTS, i32),
  /** When he last launched or placed something, and the last time that it could be heard; 0 for never. */
  usedTick: i32,
  loudTick: i32,

  /** The repair tool or the laser is running. */
  isWorking: u8,
  /** From 0 to 1, where the repair tool stops until it is back at 0. */
  heat: f64,
  isOverheated: u8,
  /** What a missile's seeker, the binoculars or the repair tool is on. */
  target: reference,
  /** From 0 to 1, where the missile is locked or the enemy is spotted. */
  lockShare: f64,
});

export const MOST_PLACED = 32;

/** Boxes, mines and the beacon, on the ground. */
export const Placed = defineResource('Placed', MOST_PLACED, {
  isThere: u8,
  /** An index into the content's `equipmentTypes`. */
  type: u8,
  owner: reference,
  side: u8,
  x: f32,
  y: f32,
  z: f32,
  heading: f32,
  placedTick: i32,
  /** 0 while it has no end. */
  endTick: i32,
});

export const MOST_CLOUDS = 8;

/** Balls of smoke. A row is in use until its `endTick`. */
export const Clouds = defineResource('Clouds', MOST_CLOUDS, {
  x: f32,
  y: f32,
  z: f32,
  radius: f32,
  startTick: i32,
  endTick: i32,
});

export const Laser = defineResource('Laser', 1, {
  side: u8,
  /** The designator's index in the content's `equipmentTypes`. */
  type: u8,
  /** The dot shows until this tick. */
  dotUntil: i32,
  x: f32,
  y: f32,
  z: f32,
  /** The enemy that it last lay on or beside; until when it lies there; and until when aircraft take that first. */
  target: reference,
  litUntil: i32,
  targetUntil: i32,
});
