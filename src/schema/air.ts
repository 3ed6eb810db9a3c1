import { z } from 'zod';
import { positive, share } from './fields.ts';

const flightSchema = z.strictObject({
  altitude: positive.describe('Above the ground, in cruise'),
  clearance: positive.describe('The least height at which it moves forward'),
  climbRate: positive.describe('Metres a second'),
  acceleration: positive.describe('Metres a second, each second'),
  steepestBank: positive.max(85).describe('Degrees, in a turn'),
  patrolRadius: positive.describe('Of the circle that it flies round its goal'),
  patrolSpeed: share.gt(0).describe('Of its top speed, when circling or attacking'),
  breakOffWithin: positive.describe('A pass ends this near to the target'),
  breakSeconds: positive.describe('How long it flies off after a pass, before it turns in again'),
  leash: positive.describe('It leaves its goal for no target that is farther from it than this'),
});

export const airSchema = z.strictObject({
  rotor: flightSchema.describe('How bots fly helicopters'),
  wing: flightSchema.describe('How bots fly jets'),
  strike: z
    .strictObject({
      everySeconds: positive.describe('From one strike to the next'),
      longestSeconds: positive.describe('A strike is called off after this'),
    })
    .describe('Air strikes that a commander orders'),
  lift: z
    .strictObject({
      leastWalk: positive.describe('A squad with less than this left to walk needs no lift'),
      callWithin: positive.describe('Squads stop for a helicopter that is this near'),
      boardingSeconds: positive.describe('It waits no longer for them'),
      landingRadius: positive.describe('Of the clear ground that it needs'),
    })
    .describe('Transport helicopters that fetch squads'),
  missiles: z
    .strictObject({
      burnShare: z
        .number()
        .min(1)
        .max(10)
        .describe('Of its weapon’s range: a target that stays ahead for so long outruns it'),
      turnRate: positive.describe('Degrees a second'),
      fuseMetres: positive.describe('It bursts this near to where it is aimed'),
      missMetres: positive.describe('How wide one that misses goes'),
    })
    .describe('The guided missiles of bots'),
  gravity: positive.describe('Metres a second, each second, for banking and falling aircraft'),
});

export type FlightData = z.output<typeof flightSchema>;
