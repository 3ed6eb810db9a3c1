import { defineResource, f32, i32, reference, times, u8 } from '../engine/tables.ts';

export const Task = { advance: 0, hold: 1, fight: 2, hide: 3 } as const;

export const MOST_STEPS = 8;

/** What a scripted player has in mind. All of it is forgotten when he deploys. */
export const Mind = defineResource('Mind', 1, {
  task: u8,
  /** The enemy that he is watching, which man of it, and the tick by which he has reacted. */
  target: reference,
  targetMan: u8,
  targetTick: i32,
  /** What he would use on it. */
  targetSlot: u8,
  /** Until then he goes on fighting an enemy that has dropped from sight. */
  fightUntil: i32,
  /** He has been shot at: from the first of these ticks, when he reacts, to the second. */
  duckTick: i32,
  duckUntil: i32,
  isHealing: u8,
  /** When the cockpit began to warn of a missile; 0 while it does not. */
  warnedTick: i32,

  /** The point that he is after, plus one, and the place that he is making for. */
  objective: i32,
  goalX: f32,
  goalZ: f32,

  hasCover: u8,
  coverX: f32,
  coverZ: f32,
  coverStance: u8,
  /** He looks for no other before this tick. */
  coverUntil: i32,

  /** Where the steps lead. */
  wayX: f32,
  wayZ: f32,
  stepX: times(MOST_STEPS, f32),
  stepZ: times(MOST_STEPS, f32),
  stepCount: u8,
  stepNext: u8,
  /** Turns on end in which he has tried to walk and got nowhere. */
  stuckTurns: i32,

  /** What his hands are to do until he next thinks. */
  isWalking: u8,
  stance: u8,
  slot: u8,
  /** `Button` bits to press once. */
  taps: i32,
});

export const MOST_THREATS = 4;

/** Enemies that could shoot him, and where their eyes were when he last saw them or their fire. */
export const Threats = defineResource('Threats', MOST_THREATS, {
  unit: reference,
  x: f32,
  y: f32,
  z: f32,
  until: i32,
});

export const MOST_LIVES = 256;

/** A row for each of his lives. One that ends before contact is timed up to his next. */
export const Lives = defineResource('Lives', MOST_LIVES, { deployedTick: i32, contactTick: i32 });

export const LifeCount = defineResource('LifeCount', 1, { begun: i32, inContact: i32 });
