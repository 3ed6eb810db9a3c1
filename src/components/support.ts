import { defineComponent, defineResource, f32, i32, reference, times, u8 } from '../engine/tables.ts';

export const MOST_MARKED = 16;

/** A squad that has ridden with the player. */
export const Carried = defineComponent('Carried', {
  /** It has said, on this ride, that it is not yet where it is going. */
  hasSpoken: u8,
});

/** A platoon that has asked for support. */
export const Caller = defineComponent('Caller', { calledTick: i32 });

export const RequestState = { none: 0, asked: 1, accepted: 2 } as const;

/** The one request for support. Once accepted, its place is the player's waypoint. */
export const SupportRequest = defineResource('SupportRequest', 1, {
  state: u8,
  platoon: reference,
  /** Of the platoon's objective. */
  point: i32,
  /** Where the platoon threw its smoke, and until when that burns. */
  x: f32,
  z: f32,
  smokeUntil: i32,
  /** It lapses at this tick. */
  endTick: i32,
  /** The enemy vehicles to be destroyed. */
  marked: times(MOST_MARKED, reference),
  markedCount: u8,
  /** How many of them have been destroyed to the player's credit. */
  credited: u8,
});

/** Each is a phrase in the text's `radioLines`. */
export const RADIO_LINES = [
  'comingOver',
  'boarding',
  'gettingOut',
  'stayingIn',
  'supportWanted',
  'supportAccepted',
  'supportGiven',
  'supportNotNeeded',
  'supportLapsed',
  'focusSet',
  'focusCleared',
] as const;
export type RadioLine = (typeof RADIO_LINES)[number];
