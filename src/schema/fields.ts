import { z } from 'zod';
import { noSuch } from './spelling.ts';

export const SIDES = ['coalition', 'vpa'] as const;
export type SideId = (typeof SIDES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const STANCES = ['standing', 'crouched', 'prone'] as const;
export type StanceId = (typeof STANCES)[number];

/** Between these, the products and quotients of a few figures stay finite in 32 bits. */
const [SMALLEST_FIGURE, LARGEST_FIGURE] = [1e-6, 1e6];

export const signed = z.number().min(-LARGEST_FIGURE).max(LARGEST_FIGURE);
export const positive = z
  .number()
  .positive()
  .max(LARGEST_FIGURE)
  .refine((figure) => figure <= 0 || figure >= SMALLEST_FIGURE, `expected at least ${SMALLEST_FIGURE}`);
export const nonNegative = z
  .number()
  .nonnegative()
  .max(LARGEST_FIGURE)
  .refine((figure) => figure <= 0 || figure >= SMALLEST_FIGURE, `expected 0, or at least ${SMALLEST_FIGURE}`);
export const share = z.number().min(0).max(1);
export const count = z.int().nonnegative().max(0xffffffff);
export const place = z.tuple([signed, signed]).describe("[x, z] in metres from the map's centre");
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
