import { defineResource, f64, i32, reference, u8 } from '../engine/tables.ts';

export const MOST_PROJECTILES = 256;

/** What a projectile can strike. */
export const STRUCK = ['ground', 'water', 'obstacle', 'vehicle', 'body', 'head'] as const;
export const Struck = { ground: 0, water: 1, obstacle: 2, vehicle: 3, body: 4, head: 5 } as const;

/** Those in flight fill the first `InFlight.count` rows. One that ends gives its row to the last. */
export const Projectiles = defineResource('Projectiles', MOST_PROJECTILES, {
  /** An index into the content's `projectileTypes`. */
  type: u8,
  owner: reference,
  side: u8,
  /** The vehicle that it left, which it cannot strike. */
  carrier: reference,
  /** What it homes on. */
  target: reference,
  launchTick: i32,
  metresFlown: f64,
  x: f64,
  y: f64,
  z: f64,
  velocityX: f64,
  velocityY: f64,
  velocityZ: f64,
});

export const InFlight = defineResource('InFlight', 1, { count: i32 });
