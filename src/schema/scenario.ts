import { z } from 'zod';
import { DIFFICULTIES, place, positive, seed, SIDES, signed } from './fields.ts';
import { stagedMapSchema } from './map.ts';
import { stagedPlayerSchema } from './soldier-script.ts';

export const MOST_UNITS = 30000;
/** A week, which is the longest that a replay holds. */
const LONGEST_SECONDS = 7 * 24 * 3600;

const unit = z.strictObject({
  name: z.string().min(1).optional(),
  type: z.string(),
  side: z.enum(SIDES),
  at: place,
  heading: signed.default(0),
  goTo: place.optional(),
  holdFire: z.boolean().default(false),
  landed: z.boolean().default(false).describe('A helicopter starts on the ground, not in a hover'),
  aboard: z.string().optional().describe('For a squad, the name of the vehicle that it starts in'),
});

const map = z.union([z.string(), stagedMapSchema]);

/** A small staged fight. It has no waves and no respawn, and runs its full time. */
export const scenarioSchema = z.strictObject({
  version: z.literal(1),
  seed: seed.optional(),
  seconds: positive.max(LONGEST_SECONDS).default(60),
  difficulty: z.enum(DIFFICULTIES).optional(),
  map: map.prefault({}).describe('A map’s id, or ground that is flat, dry and empty but for what is listed'),
  units: z.array(z.unknown()).max(MOST_UNITS).pipe(z.array(unit)).default([]),
  commanders: z.boolean().default(false).describe('The units form platoons and take orders'),
  player: stagedPlayerSchema.optional(),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioUnit = z.output<typeof unit>;
