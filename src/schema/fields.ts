import { z } from 'zod';
import { noSuch } from './spelling.ts';

export const SIDES = ['coalition', 'vpa'] as const;
export type SideId = (typeof SIDES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const STANCES = ['standing', 'crouched', 'prone'] as const;
export type StanceId = (typeof STANCES)[number];

export const positive = z.number().positive();
export const nonNegative = z.number().nonnegative();
export const share = z.number().min(0).max(1);
export const count = z.int().nonnegative();
export const place = z.tuple([z.number(), z.number()]).describe("[x, z] in metres from the map's centre");
export const seed = z.int().min(0).max(0xffffffff);

/** Reports a name that refers to nothing, with the likely one or those that would do. Returns whether it is known. */
export function expectKnown(
  context: z.RefinementCtx,
  kind: string,
  known: object,
  name: string,
  path: PropertyKey[],
): boolean {
  if (Object.hasOwn(known, name)) return true;
  context.addIssue({
    code: 'custom',
    path,
    message: noSuch(kind, name, Object.keys(known)),
  });
  return false;
}
