import { z } from 'zod';
import { positive } from './fields.ts';

export const BANDS = ['near', 'mid', 'far'] as const;
export type BandId = (typeof BANDS)[number];

export const CARRIED_WEAPONS = [
  'rifle',
  'rocketLauncher',
  'machineGun',
  'missileLauncher',
  'sniperRifle',
] as const;
export type CarriedWeapon = (typeof CARRIED_WEAPONS)[number];

const band = z.strictObject({
  within: positive.describe('metres from the camera; a scope multiplies it by its magnification'),
  posesPerSecond: positive.optional().describe('how often limbs are posed; every frame if left out'),
});

const bands = z
  .strictObject({ near: band, mid: band, far: band })
  .refine(({ near, mid, far }) => near.within <= mid.within && mid.within <= far.within, {
    error: 'each band must reach at least as far as the one before it',
  });

/** assets/manifest.json: how things look. Nothing in it reaches the simulation. */
export const manifestSchema = z.strictObject({
  version: z.literal(1),
  bands,
  bandOverlap: z
    .number()
    .min(0)
    .max(0.5)
    .describe("a soldier keeps his band until he is this share past its edge, so that he doesn't flicker"),
  weapons: z
    .record(z.string(), z.enum(CARRIED_WEAPONS))
    .describe('by squad type, what its men carry; a rifle where the type is not listed'),
});

export type Manifest = z.output<typeof manifestSchema>;
