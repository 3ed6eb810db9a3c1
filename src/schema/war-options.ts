import { z } from 'zod';
import { type Difficulty, DIFFICULTIES, seed } from './fields.ts';

export const AI_KINDS = ['standard', 'advanced'] as const;

export type General = 'human' | 'random' | `${(typeof AI_KINDS)[number]}:${Difficulty}`;

export const AI_GENERALS = AI_KINDS.flatMap((kind) =>
  DIFFICULTIES.map((level): General => `${kind}:${level}`),
);
const GENERALS: readonly string[] = ['human', 'random', ...AI_GENERALS];

/** Who leads a side. An AI that is named without a level plays at `normal`. */
export const generalSchema = z
  .string()
  .transform((name) => (AI_KINDS.some((kind) => kind === name) ? `${name}:normal` : name))
  .pipe(
    z.custom<General>(
      (name) => GENERALS.includes(name as string),
      'expected standard or advanced, with :easy, :normal or :hard if you like; or random',
    ),
  );

export const warOptionsSchema = z.strictObject({
  mode: z.literal('theatre').default('theatre'),
  seed: seed.default(1),
  ai: z
    .strictObject({ coalition: generalSchema.prefault('advanced'), vpa: generalSchema.prefault('advanced') })
    .prefault({}),
});

export type WarOptions = z.input<typeof warOptionsSchema>;
export type SettledWarOptions = z.output<typeof warOptionsSchema>;
