import { z } from 'zod';
import { TILES } from '../../space/platform.ts';
import { count, DIFFICULTIES, nonNegative, place, positive, seed, signed, STANCES } from '../fields.ts';
import { stagedPlayerSchema } from '../soldier-script.ts';
import { duration } from '../tree-nodes.ts';

const MOST_TILES = 100;
const isTileRow = (row: string): boolean =>
  [...row].every((sign) => Object.values<string>(TILES).includes(sign));

const spawnerSchema = z.strictObject({
  monster: z.string().optional().describe('A row of the monster table'),
  useTable: z.boolean().default(true).describe('If false, `overrides` gives every value'),
  overrides: z.looseObject({}).default({}).describe('Fields of the row to replace'),
  at: place,
  heading: signed.optional().describe('Toward the centre, if left out'),
  patrolRadius: nonNegative.max(1000).default(0).describe('How far from here its monsters wander'),
  count: count
    .min(1)
    .max(5000)
    .default(1)
    .describe('After the first, they appear anywhere in the patrol radius'),
  afterSeconds: duration.default(0).describe('From the start of the wave to the first'),
  everySeconds: duration.default(0).describe('From each to the next'),
  difficulties: z
    .array(z.enum(DIFFICULTIES))
    .default([...DIFFICULTIES])
    .describe('On which it is used'),
});

const spawnersSchema = z.record(z.string(), spawnerSchema).describe('By name');

export const levelSchema = z.strictObject({
  name: z.string().min(1).describe('As the screens show it'),
  tileSize: z.number().min(1.5).max(4).describe('Metres'),
  tiles: z
    .array(
      z
        .string()
        .max(MOST_TILES)
        .refine(isTileRow, 'a tile is . floor, O a pillar, - or | a low wall, or a space'),
    )
    .min(1)
    .max(MOST_TILES)
    .describe('Rows from north to south, centred on [0, 0]. A space is a pit'),
  start: z
    .strictObject({ at: place, heading: signed.default(0).describe('Degrees; 0 is +z and 90 is +x') })
    .describe('Where the player begins'),
  waves: z
    .record(
      z.string(),
      z.strictObject({
        name: z.string().min(1).describe('As the screens show it'),
        spawners: spawnersSchema,
      }),
    )
    .refine((waves) => Object.keys(waves).length > 0, 'needs at least one wave')
    .describe('In the order that they are fought'),
});

/** A fight from a later wave or, with `spawners`, a staged one that has no waves and no end. */
export const arenaScenarioSchema = z.strictObject({
  version: z.literal(1).describe('Of this format'),
  seed: seed.optional().describe('The same seed gives the same fight; 1 if left out'),
  seconds: positive.optional().describe('If left out, 60 for a staged fight'),
  difficulty: z.enum(DIFFICULTIES).optional().describe('Normal, if left out'),
  level: z.string().optional().describe('The name of a file in levels/'),
  firstWave: count.min(1).default(1).describe('To start from, counted from 1'),
  spawners: spawnersSchema.optional(),
  player: z
    .strictObject({
      at: place.optional(),
      heading: signed.optional().describe('Degrees; 0 is +z and 90 is +x'),
      stance: z.enum(STANCES).default('standing').describe('That he starts in'),
      script: stagedPlayerSchema.shape.script.describe('What he does, and when'),
    })
    .prefault({})
    .describe('At the level’s start, unless placed here'),
});

export type SpawnerData = z.output<typeof spawnerSchema>;
export type LevelData = z.output<typeof levelSchema>;
export type ArenaScenario = z.output<typeof arenaScenarioSchema>;
