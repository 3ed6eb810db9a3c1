import { defineComponent, f32, u8 } from '../engine/tables.ts';

/** What a unit has noticed of the player. */
export const Awareness = defineComponent('Awareness', {
  /** From 0 to 1. */
  level: f32,
  /** The level is at 1, so the unit may target him. */
  detected: u8,
});
