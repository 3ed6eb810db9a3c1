import { defineComponent, defineResource, f32, f64, i32, reference, u16, u8 } from '../engine/tables.ts';

export const Intent = {
  /** Hovers at the goal, facing its target. A jet cannot, and patrols instead. */
  station: 0,
  /** Circles the goal, and makes passes at whatever it finds there. */
  patrol: 1,
  land: 2,
} as const;

/** A helicopter or a jet. Its Transform's pitch is positive nose up, and its roll positive right side down. */
export const Aircraft = defineComponent('Aircraft', {
  intent: u8,
  goalX: f32,
  goalZ: f32,
  /** The enemy that it was sent after. */
  quarry: reference,
  /** After a pass it flies off on `breakHeading` until this tick. */
  breakUntil: i32,
  breakHeading: f32,
  /** A jet fires at the ground only on a strike. */
  sparesGround: u8,
  /** Landed, or crashed. */
  isOnGround: u8,
});

/** A gun or a launcher that never moves. */
export const Emplacement = defineComponent('Emplacement', {});

export const LiftStage = { fetching: 0, boarding: 1, carrying: 2 } as const;

/** Marks a platoon whose one member is an aircraft. Its `Order` is an air mission. */
export const AirWing = defineComponent('AirWing', {
  liftStage: u8,
  /** When the present stage of a lift began. */
  stageTick: i32,
  landingX: f32,
  landingZ: f32,
  nextStrikeTick: i32,
});

/** The bots' guided missiles. The first `MissileCount.count` rows are in flight. */
export const Missiles = defineResource('Missiles', 'missiles', {
  weapon: u16,
  shooter: reference,
  /** Nobody, once it has been decoyed. */
  target: reference,
  /** Settled by chance at the launch. It still has to catch its target. */
  isTrue: u8,
  burnoutTick: i32,
  x: f64,
  y: f64,
  z: f64,
  velocityX: f32,
  velocityY: f32,
  velocityZ: f32,
});

export const MissileCount = defineResource('MissileCount', 1, { count: i32 });
