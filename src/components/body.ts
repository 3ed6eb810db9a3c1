import { defineComponent, f32, f64 } from '../engine/tables.ts';

/** y is at the feet or the tracks. */
export const Transform = defineComponent('Transform', {
  x: f64,
  y: f64,
  z: f64,
  heading: f32,
  pitch: f32,
  roll: f32,
});

/** Metres and radians a second. The view runs it backwards to draw a moment between two ticks. */
export const Motion = defineComponent('Motion', { x: f32, y: f32, z: f32, turnRate: f32 });
