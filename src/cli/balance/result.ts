import { z } from 'zod';
import type { ModeMatch } from '../../modes/mode.ts';
import { seed } from '../../schema/fields.ts';
import { tallySchema } from '../../schema/tally.ts';

/** What one match came to. */
export const resultSchema = z.object({
  seed,
  winner: z.string(),
  seconds: z.number(),
  hash: z.string(),
  ...tallySchema.shape,
});

export type MatchResult = z.output<typeof resultSchema>;

export function playOut(match: ModeMatch): MatchResult {
  const tallier = match.startTally();
  while (!match.isOver && match.world.tick < match.lastTick) {
    match.run(1);
    tallier.look?.();
  }
  const { winner, seconds, hash } = match.report();
  return { seed: match.options.seed, winner: winner ?? 'none', seconds, hash, ...tallier.finish() };
}
