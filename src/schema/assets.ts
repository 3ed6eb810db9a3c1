import { z } from 'zod';
import { OBSTACLE_KINDS } from '../space/battlefield.ts';
import { positive, share, SIDES } from './fields.ts';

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

export const ACTIONS = [
  'idle',
  'fire',
  'walk',
  'run',
  /** Moving with the weapon raised. */
  'advance',
  'crouch',
  'sneak',
  'prone',
  'crawl',
  // The falls come last: they alone play once, from the moment of death.
  'fall',
  'fallSideways',
  'fallCrouched',
  'fallProne',
] as const;
export type ActionId = (typeof ACTIONS)[number];

/** As a soldier's model: the one that is built in code. */
export const BUILT_IN_MODEL = 'puppet';
export const MODEL_ENDING = /\.(glb|gltf|fbx)$/i;
export const FACINGS = ['+z', '+x', '-z', '-x'] as const;
export type Facing = (typeof FACINGS)[number];

const modelFile = z
  .string()
  .transform((path) => path.replaceAll('\\', '/').replace(/^(\.\/)+/, ''))
  .refine((path) => !/^(\/|\w+:)|(^|\/)\.\.\//.test(path), {
    error: "expected a path inside the manifest's folder, such as models/soldier.glb",
  });

const anyModel = {
  model: modelFile.describe("a .glb, .gltf or .fbx file, from the manifest's folder"),
  hide: z.array(z.string()).default([]).describe('meshes to leave out, by name; * stands for any letters'),
  facing: z.enum(FACINGS).optional().describe("the file's axis that the model looks along"),
};

const sided = {
  side: z.enum(SIDES).optional().describe('both if left out'),
  tint: share.default(0.6).describe("how far its colours are drawn toward its side's"),
};

export const soldierSchema = z.strictObject({
  ...anyModel,
  ...sided,
  type: z.string().optional().describe('a squad type; all if left out'),
  height: positive.max(10).optional().describe("metres; the hit capsule's if left out"),
  bands: z.array(z.enum(BANDS)).min(1).default(['near', 'mid']).describe('the distances at which it is used'),
  triangles: z
    .partialRecord(z.enum(BANDS), z.int().min(12))
    .default({})
    .describe('by band, the most that it may have; it is simplified to fit'),
  clips: z
    .partialRecord(z.enum(ACTIONS), z.string().nullable())
    .default({})
    .describe("by action, a clip's name, or null to have the action made up"),
  clipFiles: z.array(modelFile).default([]).describe('more clips, for bones of the same names'),
  weapon: z
    .enum(['auto', 'squad', 'own'])
    .default('auto')
    .describe("auto gives it the squad's weapon unless it holds one of its own"),
});

const vehicle = z.strictObject({ ...anyModel, ...sided, type: z.string().describe('a vehicle type') });
const prop = z.strictObject({
  ...anyModel,
  kind: z.enum(OBSTACLE_KINDS).describe('the obstacle that it stands for'),
});

const band = z.strictObject({
  within: positive.describe('metres from the camera; a scope multiplies it by its magnification'),
  posesPerSecond: positive.optional().describe('how often limbs are posed; every frame if left out'),
});

const bands = z
  .strictObject({
    near: band.describe('the most detailed'),
    mid: band.describe('less detailed'),
    far: band.describe('the least detailed'),
  })
  .refine(({ near, mid, far }) => near.within <= mid.within && mid.within <= far.within, {
    error: 'each band must reach at least as far as the one before it',
  });

/** assets/manifest.json: how things look. Nothing in it reaches the simulation. */
export const manifestSchema = z.strictObject({
  version: z.literal(1).describe('of this format'),
  bands: bands.describe('the distances at which soldiers change detail'),
  bandOverlap: z
    .number()
    .min(0)
    .max(0.5)
    .describe("a soldier keeps his band until he is this share past its edge, so that he doesn't flicker"),
  weapons: z
    .record(z.string(), z.enum(CARRIED_WEAPONS))
    .describe('by squad type, what its men carry; a rifle where the type is not listed'),
  soldiers: z.array(soldierSchema).describe('where two entries apply, the later one wins'),
  vehicles: z.array(vehicle).describe('models for vehicles'),
  props: z.array(prop).describe('models for obstacles'),
});

export type Manifest = z.output<typeof manifestSchema>;
export type SoldierEntry = z.output<typeof soldierSchema>;
export type VehicleEntry = z.output<typeof vehicle>;
export type PropEntry = z.output<typeof prop>;
