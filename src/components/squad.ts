import { defineComponent, f32, i32, oneOf, reference, times, u8 } from '../engine/tables.ts';
import { SLOTS_PER_SQUAD } from '../schema/units.ts';

/** Indexes into `STANCES`. */
export const Stance = { standing: 0, crouched: 1, prone: 2 } as const;

export const Squad = defineComponent('Squad', {
  /** Those alive. */
  members: u8,
  /** Whether the slots are laid out for a march or for a halt. */
  isMarching: u8,
  /** The share of aimed shots that stance and cover let through. */
  exposure: f32,
  /** Toward the enemy that it last had to fear. */
  threatHeading: f32,
  /** The way that the formation or the line faced when it was laid out. */
  laidHeading: f32,
  /** A vehicle from outside its platoon that it has been called to board. */
  lift: reference,
  fightingSeconds: f32,
  restingSeconds: f32,
  /** Beside a medical box, toward the next man who gets up. */
  tendedSeconds: f32,
});

export const MemberState = { absent: 0, alive: 1, fallen: 2 } as const;

/**
 * The men of a squad; man `slot` of squad `id` is at `id * SLOTS_PER_SQUAD + slot`. Offsets are from the
 * squad's centre, along the map's axes. Read places and stances through `memberPose`, never from here.
 */
export const MemberSlots = defineComponent('MemberSlots', {
  state: times(SLOTS_PER_SQUAD, oneOf(MemberState)),
  hp: times(SLOTS_PER_SQUAD, f32),
  /** The offset that he left at `changeTick`. For the fallen, the place on the map where he lies. */
  lastX: times(SLOTS_PER_SQUAD, f32),
  lastZ: times(SLOTS_PER_SQUAD, f32),
  nextX: times(SLOTS_PER_SQUAD, f32),
  nextZ: times(SLOTS_PER_SQUAD, f32),
  /** When he set off, or fell. */
  changeTick: times(SLOTS_PER_SQUAD, i32),
  arrivalTick: times(SLOTS_PER_SQUAD, i32),
  lastHeading: times(SLOTS_PER_SQUAD, f32),
  lastStance: times(SLOTS_PER_SQUAD, oneOf(Stance)),
  /** Taken up on arrival. */
  stance: times(SLOTS_PER_SQUAD, oneOf(Stance)),
  inCover: times(SLOTS_PER_SQUAD, u8),
  /** 0 until it first happens. */
  firedTick: times(SLOTS_PER_SQUAD, i32),
  hitTick: times(SLOTS_PER_SQUAD, i32),
});
