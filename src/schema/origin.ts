import { z } from 'zod';
import { InputError } from '../engine/input-error.ts';
import { count } from './fields.ts';

/** What a save and a replay both hold: all that it takes to make their match again, at tick 0. */
export const originSchema = z.object({
  rulesVersion: count,
  map: z.object({ generatorVersion: count, checksum: z.string() }),
  plugins: z.array(z.string()).default([]).describe('By name. A file never loads one'),
  isAltered: z.boolean().default(false).describe('Something other than commands changed the match'),
  options: z.looseObject({ mode: z.string() }),
  content: z.unknown(),
});

export type Origin = z.output<typeof originSchema>;

export function refuseLater(file: string, what: string, version: number, newest: number): void {
  if (version <= newest) return;
  throw new InputError(
    `${file}: saved by a later Echelon (${what} version ${version}; this one reads up to ${newest}). Update to open it.`,
  );
}
