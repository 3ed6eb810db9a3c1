import { z } from 'zod';
import { nonNegative, positive, share } from './fields.ts';

export const DEEDS = ['soldier', 'vehicle', 'capture', 'lift', 'support', 'friendlyKill'] as const;
export type Deed = (typeof DEEDS)[number];

export const scoreSchema = z.record(z.enum(DEEDS), z.int()).describe('Points for each');

export const supportSchema = z.strictObject({
  lifts: z.strictObject({
    waitSeconds: positive.describe('Stopped, before a squad is hailed'),
    stopWithin: positive.describe('Of an own point’s circle, or the base’s'),
    hailWithin: positive,
    dropSeconds: positive,
    dropWithin: positive.describe('Of the squad’s objective'),
    remarkSeconds: nonNegative.describe('Stopped anywhere else, before the squad says that it is staying in'),
  }),
  requests: z.strictObject({
    enemyWithin: positive,
    strengthShare: positive.describe(
      'A platoon asks when enemy vehicles pass this share of its own strength',
    ),
    gapSeconds: nonNegative.describe('Between one platoon’s requests'),
    smokeSeconds: positive.describe('A request that is not accepted lapses with its smoke'),
    seconds: positive.describe('From accepting, to destroy the marked vehicles'),
    shareToDestroy: share,
  }),
});
