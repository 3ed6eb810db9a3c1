import { z } from 'zod';
import { nonNegative, positive, share } from './fields.ts';

export const DEEDS = ['soldier', 'vehicle', 'capture', 'lift', 'support', 'friendlyKill'] as const;
export type Deed = (typeof DEEDS)[number];

export const scoreSchema = z.record(z.enum(DEEDS), z.int()).describe('Points for each');

export const supportSchema = z.strictObject({
  lifts: z
    .strictObject({
      waitSeconds: positive.describe('Stopped, before a squad is hailed'),
      stopWithin: positive.describe('Of an own point’s circle, or the base’s'),
      hailWithin: positive.describe('A squad this near to his vehicle is hailed'),
      dropSeconds: positive.describe('Stopped, before his passengers get out'),
      dropWithin: positive.describe('Of the squad’s objective'),
      remarkSeconds: nonNegative.describe(
        'Stopped anywhere else, before the squad says that it is staying in',
      ),
    })
    .describe('Squads that ride with the player'),
  requests: z
    .strictObject({
      enemyWithin: positive.describe('Of the platoon'),
      strengthShare: positive.describe(
        'A platoon asks when enemy vehicles pass this share of its own strength',
      ),
      gapSeconds: nonNegative.describe('Between one platoon’s requests'),
      smokeSeconds: positive.describe('A request that is not accepted lapses with its smoke'),
      seconds: positive.describe('From accepting, to destroy the marked vehicles'),
      shareToDestroy: share.describe('Of the marked vehicles, for the request to be met'),
    })
    .describe('Platoons that call on him for help'),
});
