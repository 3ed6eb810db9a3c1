import { z } from 'zod';
import { DIFFICULTIES, place, positive, seed, SIDES, signed } from './fields.ts';
import { stagedMapSchema } from './map.ts';
import { stagedPlayerSchema } from './soldier-script.ts';

export const MOST_UNITS = 30000;
/** A week, which is the longest that a replay holds. */
const LONGEST_SECONDS = 7 * 24 * 3600;

const unit = z.strictObject({
  name: z.string().min(1).optional().describe('For the report and the event log; its id if left out'),
  type: z.string().describe('An entry of units.json'),
  side: z.enum(SIDES).describe('That it fights for'),
  at: place,
  heading: signed.default(0).describe('Degrees; 0 is +z and 90 is +x'),
  goTo: place.optional(),
  holdFire: z.boolean().default(false).describe('It never shoots'),
  landed: z.boolean().default(false).describe('A helicopter starts on the ground, not in a hover'),
  aboard: z.string().optional().describe('For a squad, the name of the vehicle that it starts in'),
});

const map = z.union([z.string(), stagedMapSchema]);

/** A small staged fight. It has no waves and no respawn, and runs its full time. */
export const scenarioSchema = z.strictObject({
  version: z.literal(1).describe('Of this format'),
  seed: seed.optional().describe('The same seed gives the same fight; 1 if left out'),
  seconds: positive.max(LONGEST_SECONDS).default(60).describe('How long it runs'),
  difficulty: z.enum(DIFFICULTIES).optional().describe('Of the player’s enemy; normal if left out'),
  map: map.prefault({}).describe('A map’s id, or ground that is flat, dry and empty but for what is listed'),
  units: z.array(unit).max(MOST_UNITS).default([]).describe('Each fights, but stays put unless it has goTo'),
  commanders: z.boolean().default(false).describe('The units form platoons and take orders'),
  player: stagedPlayerSchema.optional().describe('A soldier for a person or a script to play'),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioUnit = z.output<typeof unit>;
