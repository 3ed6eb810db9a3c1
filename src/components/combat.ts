import {
  defineComponent,
  defineResource,
  f32,
  f64,
  i32,
  oneOf,
  reference,
  times,
  u8,
} from '../engine/tables.ts';
import { WEAPONS_PER_UNIT } from '../schema/units.ts';

export const NEAREST_CANDIDATES = 4;
/** The nearest enemies, and the player. */
export const CANDIDATES = NEAREST_CANDIDATES + 1;

export const Verdict = { none: 0, chosen: 1, outranked: 2, hidden: 3, noAffinity: 4, noWeapon: 5 } as const;

export const Weapon = defineComponent('Weapon', {
  target: reference,
  /** The reaction time to the present target ends here. */
  firstShotTick: i32,
  /** For each weapon of the unit's type; fractional, so that no rate is rounded to the tick. */
  readyTick: times(WEAPONS_PER_UNIT, f64),
  lastShotTick: i32,
  /** Where the turret points, on the map's axes. */
  aimHeading: f32,
  aimPitch: f32,
  holdsFire: u8,
  candidates: times(CANDIDATES, reference),
  verdicts: times(CANDIDATES, oneOf(Verdict)),
});

/** What the other side knows of this entity. */
export const Intel = defineComponent('Intel', {
  knownUntil: i32,
  x: f32,
  z: f32,
  /** The player has marked it until this tick. */
  spottedUntil: i32,
});

/** Recent answers to "can these two see each other?", one pair a row, placed by a hash of the pair. */
export const SightCache = defineResource('SightCache', 'sightPairs', {
  first: reference,
  second: reference,
  tick: i32,
  /** x and z of the first, then of the second. */
  places: times(4, f32),
  inSight: u8,
});

export const Indexed = { no: 0, fighting: 1, wreck: 2, flying: 3 } as const;

/** Where each unit was when the neighbour grids were last filled, so that a restore refills them alike. */
export const GridEntries = defineResource('GridEntries', 'entities', { kind: u8, side: u8, x: f32, z: f32 });
