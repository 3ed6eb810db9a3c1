import { z } from 'zod';
import { DIFFICULTIES, seed, SIDES } from './fields.ts';
import { SKILLS } from './players.ts';

export const LARGEST_SCALE = 300;

export const PLAYERS = ['none', 'idle', ...SKILLS, 'human'] as const;

export const STRATEGIST_SIDES = [...SIDES, 'both'] as const;

export const matchOptionsSchema = z.strictObject({
  mode: z.string().default('quick'),
  map: z.string().optional().describe('In place of the mode’s own'),
  scale: z.int().min(1).max(LARGEST_SCALE).default(1),
  seed: seed.optional().describe('If left out, the scenario’s, or else 1'),
  side: z.enum(SIDES).default('coalition'),
  difficulty: z.enum(DIFFICULTIES).optional().describe('If left out, the scenario’s, or else normal'),
  player: z.enum(PLAYERS).default('none'),
  strategist: z
    .enum(STRATEGIST_SIDES)
    .optional()
    .describe('The side that it leads in place of the utility commander'),
  ai: z.record(z.string(), z.string()).optional().describe('In Theatre, who leads each side'),
  scenario: z.unknown().optional().describe('A scenario file’s contents'),
});

export type MatchOptions = z.input<typeof matchOptionsSchema>;
export type SettledOptions = Required<
  Omit<z.output<typeof matchOptionsSchema>, 'map' | 'scenario' | 'ai' | 'strategist'>
> &
  Pick<MatchOptions, 'map' | 'scenario' | 'strategist'>;
