import { defineComponent, i32, reference, u16, u8, f32 } from '../engine/tables.ts';

export const COALITION = 0;
export const VPA = 1;
export const SIDE_COUNT = 2;
export const NEUTRAL = -1;

/** A squad or a vehicle. */
export const Unit = defineComponent('Unit', {
  /** An index into the content's `unitTypes`. */
  type: u16,
  side: u8,
  /** For a squad, the sum of its members'. */
  hp: f32,
  platoon: reference,
  /** Its place in the scenario's list of units, counted from 1; 0 if it was not listed. */
  scenarioNumber: i32,
  underFireUntil: i32,
});

/** A destroyed vehicle, or a squad whose men have all fallen. */
export const Wreck = defineComponent('Wreck', { diedTick: i32 });

export const Vehicle = defineComponent('Vehicle', { passengers: u8 });

/** A squad that is riding: not drawn, not shot at and not shooting. */
export const Embarked = defineComponent('Embarked', { vehicle: reference });
