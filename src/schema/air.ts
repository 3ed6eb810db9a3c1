import { z } from 'zod';
import { positive, share } from './fields.ts';

const flightSchema = z.strictObject({
  altitude: positive.describe('Above the ground, in cruise'),
  clearance: positive.describe('The least height at which it moves forward'),
  climbRate: positive,
  acceleration: positive,
  steepestBank: positive.max(85),
  patrolRadius: positive,
  patrolSpeed: share.gt(0).describe('Of its top speed, when circling or attacking'),
  breakOffWithin: positive.describe('A pass ends this near to the target'),
  breakSeconds: positive,
  leash: positive.describe('It leaves its goal for no target that is farther from it than this'),
});

export const airSchema = z.strictObject({
  rotor: flightSchema,
  wing: flightSchema,
  strike: z.strictObject({ everySeconds: positive, longestSeconds: positive }),
  lift: z.strictObject({
    leastWalk: positive.describe('A squad with less than this left to walk needs no lift'),
    callWithin: positive.describe('Squads stop for a helicopter that is this near'),
    boardingSeconds: positive.describe('It waits no longer for them'),
    landingRadius: positive.describe('Of the clear ground that it needs'),
  }),
  missiles: z.strictObject({
    burnShare: z
      .number()
      .min(1)
      .max(10)
      .describe('Of its weapon’s range: a target that stays ahead for so long outruns it'),
    turnRate: positive,
    fuseMetres: positive,
    missMetres: positive,
  }),
  gravity: positive,
});

export type FlightData = z.output<typeof flightSchema>;
