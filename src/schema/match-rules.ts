import { z } from 'zod';
import { count, nonNegative, positive, share } from './fields.ts';

export const rosterSchema = z.record(z.string(), count.max(1000)).describe('Units a side, by type');

export const modeSchema = z.strictObject({
  map: z.string().describe('The id of a map'),
  largeMap: z
    .strictObject({
      map: z.string().describe('The id of a map'),
      fromScale: count.min(1).describe('The least scale at which it is used'),
    })
    .optional()
    .describe('Takes the map’s place for a large army'),
  roster: z.string().describe('An entry of rosters.json'),
  available: z.array(z.string()).optional().describe('The unit types in play; all of the roster if left out'),
  points: count.min(1).describe('How many capture points are in play; it picks the map’s layout'),
  tickets: positive.describe('That each side starts with, at a scale of 1'),
  bleedPerSecond: nonNegative.describe('Tickets lost for each point behind'),
  timeLimitSeconds: positive.describe('When it is up, the side with more tickets wins'),
  handicap: rosterSchema.describe('Units that the side with a human goes without'),
});

export const difficultySchema = z.strictObject({
  enemyRoster: positive.max(10).describe('Scales each type in the roster of the player’s enemy'),
  accuracy: nonNegative.describe('Of fire at the player'),
  reactionTime: nonNegative.describe('Before fire at the player'),
});

export const matchSchema = z.strictObject({
  capture: z
    .strictObject({
      memberStrength: nonNegative.describe('Of each man in the circle'),
      vehicleStrength: nonNegative.describe('Of a vehicle in the circle'),
      playerStrength: nonNegative.describe('Of the player in the circle'),
      valuePerSecond: positive.describe('For each unit of strength difference'),
      mostDifference: positive.describe('A greater lead in strength captures no faster'),
      contestedBelow: nonNegative.describe('With both sides in it, a smaller lead than this moves nothing'),
    })
    .describe('How points change hands'),
  spawning: z
    .strictObject({
      waveSeconds: count.min(1).describe('From one wave of reinforcements to the next'),
      spawnPoints: count.min(1).describe('Squads take turns among this many owned points, nearest the enemy'),
      frontFromPoints: count.min(1).describe('An army that starts with this many points is spread over them'),
      shareOfRadius: share.describe('Squads appear within this share of a point’s radius'),
      enemyClearance: nonNegative.describe('No squad spawns at a point with a known enemy this near'),
      vehicleRing: z.tuple([nonNegative, nonNegative]).describe('Least and most distance from the base'),
      clearGround: nonNegative.describe('The open ground that a new vehicle needs ahead of it'),
      livingUnitLimit: count
        .min(1)
        .max(1000)
        .describe('No wave brings the living units past this, times the scale'),
      wreckSeconds: nonNegative.describe('How long a wreck stays'),
    })
    .describe('Where and when units come back'),
});

export type ModeData = z.output<typeof modeSchema>;
