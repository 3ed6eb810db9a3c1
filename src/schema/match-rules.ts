import { z } from 'zod';
import { count, nonNegative, positive, share } from './fields.ts';

export const rosterSchema = z.record(z.string(), count.max(1000)).describe('Units a side, by type');

export const modeSchema = z.strictObject({
  map: z.string(),
  largeMap: z
    .strictObject({ map: z.string(), fromScale: count.min(1) })
    .optional()
    .describe('Takes the map’s place for a large army'),
  roster: z.string(),
  available: z.array(z.string()).optional().describe('The unit types in play; all of the roster if left out'),
  points: count.min(1),
  tickets: positive,
  bleedPerSecond: nonNegative.describe('Tickets lost for each point behind'),
  timeLimitSeconds: positive,
  handicap: rosterSchema.describe('Units that the side with a human goes without'),
});

export const difficultySchema = z.strictObject({
  enemyRoster: positive.max(10).describe('Scales each type in the roster of the player’s enemy'),
  accuracy: nonNegative.describe('Of fire at the player'),
  reactionTime: nonNegative.describe('Before fire at the player'),
});

export const matchSchema = z.strictObject({
  capture: z.strictObject({
    memberStrength: nonNegative,
    vehicleStrength: nonNegative,
    playerStrength: nonNegative,
    valuePerSecond: positive.describe('For each unit of strength difference'),
    mostDifference: positive,
    contestedBelow: nonNegative,
  }),
  spawning: z.strictObject({
    waveSeconds: count.min(1),
    spawnPoints: count.min(1).describe('Squads take turns among this many owned points, nearest the enemy'),
    frontFromPoints: count.min(1).describe('An army that starts with this many points is spread over them'),
    shareOfRadius: share,
    enemyClearance: nonNegative.describe('No squad spawns at a point with a known enemy this near'),
    vehicleRing: z.tuple([nonNegative, nonNegative]).describe('Least and most distance from the base'),
    clearGround: nonNegative,
    livingUnitLimit: count.min(1).max(1000),
    wreckSeconds: nonNegative,
  }),
});

export type ModeData = z.output<typeof modeSchema>;
