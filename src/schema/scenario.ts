import { z } from 'zod';
import { DIFFICULTIES, place, positive, seed, SIDES } from './fields.ts';
import { stagedMapSchema } from './map.ts';
import { stagedPlayerSchema } from './soldier-script.ts';

const MOST_UNITS = 30000;

const unit = z.strictObject({
  name: z.string().min(1).optional(),
  type: z.string(),
  side: z.enum(SIDES),
  at: place,
  heading: z.number().default(0),
  goTo: place.optional(),
  holdFire: z.boolean().default(false),
  landed: z.boolean().default(false).describe('A helicopter starts on the ground, not in a hover'),
  aboard: z.string().optional().describe('For a squad, the name of the vehicle that it starts in'),
});

// Not a union, whose error would hide which field of a staged map is wrong.
const map = z.unknown().transform((given, context) => {
  if (typeof given === 'string') return given;
  const staged = stagedMapSchema.safeParse(given);
  for (const issue of staged.error?.issues ?? []) context.addIssue({ ...issue });
  return staged.data ?? z.NEVER;
});

/** A small staged fight. It has no waves and no respawn, and runs its full time. */
export const scenarioSchema = z.strictObject({
  version: z.literal(1),
  seed: seed.optional(),
  seconds: positive.default(60),
  difficulty: z.enum(DIFFICULTIES).optional(),
  map: map.prefault({}).describe('A map’s id, or ground that is flat, dry and empty but for what is listed'),
  units: z.array(unit).max(MOST_UNITS).default([]),
  commanders: z.boolean().default(false).describe('The units form platoons and take orders'),
  player: stagedPlayerSchema.optional(),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioUnit = z.output<typeof unit>;
