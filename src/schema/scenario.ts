import { z } from 'zod';
import { DIFFICULTIES, nonNegative, place, positive, seed, SIDES, STANCES } from './fields.ts';
import { stagedMapSchema } from './map.ts';

const MOST_UNITS = 30000;

const stick = z.number().min(-1).max(1);

const scriptStep = z.strictObject({
  time: nonNegative,
  move: z.tuple([stick, stick]).optional().describe('[right, forward]'),
  sprint: z.boolean().optional(),
  stance: z.enum(STANCES).optional(),
  fire: z.boolean().optional(),
  aim: z.boolean().optional(),
  heading: z.number().optional(),
  pitch: z.number().min(-90).max(90).optional(),
});

const player = z.strictObject({
  side: z.enum(SIDES).default('coalition'),
  class: z.string().default('assault'),
  at: place.default([0, 0]),
  heading: z.number().default(0),
  stance: z.enum(STANCES).default('standing'),
  script: z.array(scriptStep).default([]).describe('Each step holds until a later one changes it'),
});

const unit = z.strictObject({
  name: z.string().min(1).optional(),
  type: z.string(),
  side: z.enum(SIDES),
  at: place,
  heading: z.number().default(0),
  goTo: place.optional(),
  holdFire: z.boolean().default(false),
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
  player: player.optional(),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioUnit = z.output<typeof unit>;
