import { z } from 'zod';
import { nonNegative, positive, share, signed, STANCES } from './fields.ts';

export const soldierSchema = z.strictObject({
  health: z.strictObject({ hp: positive, regainPerSecond: nonNegative, regainAfterSeconds: nonNegative }),
  radius: positive.max(2),
  stances: z.record(
    z.enum(STANCES),
    z.strictObject({ speed: positive.max(30), eyeHeight: positive, height: positive }),
  ),
  stanceSeconds: z.strictObject({ crouch: positive, goProne: positive, getUp: positive }),
  aimingSpeed: positive.describe('The most that he walks at on the sights'),
  secondsToRun: positive.describe('From standing still'),
  stillBelow: positive.describe('The speed under which bots take him to be still'),
  sprint: z.strictObject({
    speed: positive.max(30),
    eyeHeight: positive,
    staminaSeconds: positive,
    recoveryFactor: positive.describe('Seconds of rest for each second of sprinting'),
  }),
  wading: z.strictObject({ from: nonNegative.describe('The depth that slows him'), speedShare: share }),
  gravity: positive,
  jump: z.strictObject({ height: nonNegative, airControl: share.describe('Of his grip on the ground') }),
  vault: z.strictObject({
    height: nonNegative,
    seconds: signed.min(0.1),
    reach: positive.max(5).describe('From his body to the obstacle'),
    depth: positive.max(10).describe('He crosses an obstacle up to this deep, and climbs on to a deeper one'),
    clearance: positive.describe('The gap that he needs above it'),
    eyeHeight: positive.describe('Above the obstacle, as he crosses it'),
  }),
  landing: z.strictObject({
    safeSpeed: nonNegative,
    damagePerSpeed: nonNegative.describe('HP for each metre a second above the safe speed'),
  }),
  runOverSpeed: nonNegative.describe('A faster vehicle kills on contact'),
  jostleSpeed: nonNegative.describe(
    'At which a bot pushes him aside; under a crawl, so that none blocks him',
  ),
  steepestLook: positive.max(90),
  redeploy: z.strictObject({
    seconds: nonNegative,
    tickets: nonNegative.describe('Lost with each death'),
    besideSquad: nonNegative.describe('The radius of the circle that he appears in, by a squad'),
    behindSquad: nonNegative.describe('From the squad’s centre to the circle’s'),
    unseenSeconds: nonNegative.describe('For which no bot notices him, unless he fires'),
  }),
  joining: z.strictObject({
    bestDistance: nonNegative.describe('From the recommended spawn to the nearest known enemy'),
    nearEnough: nonNegative.describe('He joins a new match once that distance is no more than this'),
    latestSeconds: nonNegative.max(600).describe('Or after so long'),
  }),
  drawSeconds: positive.describe('To bring up his gun or a piece of equipment'),
  placesAhead: nonNegative.max(5).describe('How far before him he sets down a box, a mine or a beacon'),
  spotting: z.strictObject({
    range: nonNegative.describe('By eye'),
    cone: positive.max(45).describe('Degrees from his line of sight, by eye'),
    seconds: nonNegative.describe('For which a spotted enemy is marked'),
  }),
  desertionSeconds: positive.describe('How long he may stay off the map'),
  members: z
    .strictObject({
      radius: positive,
      headRadius: positive,
      standingHeight: positive,
      crouchedHeight: positive,
      proneLength: positive,
      proneHeight: positive,
    })
    .describe('A bot soldier as projectiles meet him. Heights and the length take in the head'),
  vehicleFacings: z
    .strictObject({
      side: positive,
      rear: positive,
      frontWithin: nonNegative.max(90).describe('Degrees from dead ahead'),
      rearWithin: nonNegative.max(90).describe('Degrees from dead astern'),
    })
    .describe('Multiplies a projectile’s damage, by where it comes from'),
});

const byStance = z.record(z.enum(STANCES), nonNegative);
const byPace = z.strictObject({ still: nonNegative, moving: nonNegative, sprinting: nonNegative });

export type Pace = keyof z.output<typeof byPace>;

export const awarenessSchema = z.strictObject({
  stanceRange: byStance.describe('Within which bots notice the player on foot'),
  movement: byPace.describe('Multiplies that range'),
  partlyHidden: share.describe('Multiplies that range'),
  secondsToDetect: positive,
  decayPerSecond: nonNegative,
  shot: z
    .strictObject({ seconds: nonNegative, range: nonNegative })
    .describe('A shot gives him away for so long, to enemies so near'),
  alert: z
    .strictObject({ range: nonNegative, level: share.lt(1) })
    .describe('A unit that detects him lifts its allies within the range to this level'),
});

/** Bots' fire at the player on foot. */
export const dangerSchema = z.strictObject({
  smallArms: z
    .record(
      z.string(),
      z.strictObject({
        shotsPerSecond: positive.max(10).describe('For each man'),
        damage: positive,
        accuracy: share,
        range: positive,
      }),
    )
    .describe('By weapon: figures that replace its own, when a squad fires it'),
  damageFactor: z
    .strictObject({ vehicle: nonNegative, squad: nonNegative })
    .describe('Multiplies the damage of any other weapon'),
  stance: byStance.describe('Multiplies the chance of a hit'),
  movement: byPace.describe('Multiplies the chance of a hit'),
  partlyHidden: share.describe('Multiplies the chance of a hit'),
  pointBlank: z
    .strictObject({ within: positive, factor: positive })
    .describe('Inside this distance the chance rises evenly, to the factor at arm’s length'),
  misses: z.strictObject({
    least: nonNegative.describe('How wide a miss goes'),
    most: nonNegative,
    nearWithin: nonNegative.describe('He hears a miss that is this near'),
    overshoot: nonNegative.describe('How far past him a bullet flies'),
    blastClearance: nonNegative.describe('How much wider a shell goes'),
  }),
});

export type SmallArm = z.output<typeof dangerSchema>['smallArms'][string];
