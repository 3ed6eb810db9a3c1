import { z } from 'zod';
import { type Difficulty, DIFFICULTIES, seed } from './fields.ts';

export const AI_KINDS = ['standard', 'advanced'] as const;

export type General = 'human' | 'random' | `${(typeof AI_KINDS)[number]}:${Difficulty}`;

const AI_GENERALS = AI_KINDS.flatMap((kind) => DIFFICULTIES.map((level): General => `${kind}:${level}`));
export const GENERAL_NAMES: readonly string[] = ['human', 'random', ...AI_KINDS, ...AI_GENERALS];

export const isAiKind = (name: string): boolean => AI_KINDS.some((kind) => kind === name);

/** Who leads a side, as it may be written: an AI's level can be left out. */
export const generalNameSchema = z
  .string()
  .refine(
    (name) => GENERAL_NAMES.includes(name),
    'expected standard or advanced, with :easy, :normal or :hard if you like; or random',
  );

export function generalNamed(name: string, level: Difficulty = 'normal'): General {
  return (isAiKind(name) ? `${name}:${level}` : name) as General;
}

const generalSchema = generalNameSchema.transform((name) => generalNamed(name));

export const warOptionsSchema = z.strictObject({
  mode: z.literal('theatre').default('theatre'),
  seed: seed.default(1),
  ai: z
    .strictObject({ coalition: generalSchema.prefault('advanced'), vpa: generalSchema.prefault('advanced') })
    .prefault({}),
});

export type SettledWarOptions = z.output<typeof warOptionsSchema>;
