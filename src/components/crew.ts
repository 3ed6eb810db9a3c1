import { defineComponent, f32, i32, reference, times, u8 } from '../engine/tables.ts';
import { WEAPONS_PER_UNIT } from '../schema/units.ts';

/** Both seats work the guns. */
export const SeatKind = { driver: 0, gunner: 1 } as const;

/** The player is in a vehicle. He has no `Gait` meanwhile, and his `Transform` is his place at its sight. */
export const Seat = defineComponent('Seat', {
  vehicle: reference,
  kind: u8,
  /** Which of the vehicle's armaments is selected. */
  armament: u8,
  /** From 0 to 1 on the sight. */
  aimShare: f32,
  /** What a guided armament is locking on to, and how far that has got, from 0 to 1. */
  lockTarget: reference,
  lockShare: f32,
  /** The last tick on which the vehicle was moving or in the air. */
  movedTick: i32,
});

/** The player is aboard, so no bot fires its guns, and enemies must detect it before they can target it. */
export const Manned = defineComponent('Manned', {});

/** The player has the controls, so it takes no orders. */
export const Driven = defineComponent('Driven', {});

/** What the player has used of a vehicle's ammunition. It stays with the vehicle when he leaves. */
export const Armoury = defineComponent('Armoury', {
  roundsSpent: times(WEAPONS_PER_UNIT, i32),
  /** When each armament's latest reload ends. */
  reloadedTick: times(WEAPONS_PER_UNIT, i32),
  flaresSpent: i32,
  flaresReadyTick: i32,
  flaresBurnUntil: i32,
  /** From 0 to 1 while it is at a pad and short of something. */
  rearmShare: f32,
});

/** A vehicle that is kept for the player, and has no bot crew. */
export const Spare = defineComponent('Spare', {
  /** Where it is waiting, plus one; 0 once it has been driven away. */
  point: i32,
  /** The last tick on which it was where it belongs, or near the player. */
  wantedTick: i32,
});

/** Nobody is in it: it takes up ground, and nothing else. */
export const Empty = defineComponent('Empty', {});

/** The player has jumped from an aircraft, and has not landed yet. */
export const Parachute = defineComponent('Parachute', {});
