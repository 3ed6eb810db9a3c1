import { z } from 'zod';
import { nonNegative, positive, share, signed, STANCES } from './fields.ts';

export const soldierSchema = z.strictObject({
  health: z
    .strictObject({
      hp: positive.describe('When he is whole'),
      regainPerSecond: nonNegative.describe('HP'),
      regainAfterSeconds: nonNegative.describe('From his last wound'),
    })
    .describe('The player’s, on foot'),
  radius: positive.max(2).describe('Of his body'),
  stances: z
    .record(
      z.enum(STANCES),
      z.strictObject({
        speed: positive.max(30).describe('Metres a second'),
        eyeHeight: positive.describe('Above his feet'),
        height: positive.describe('Of his body'),
      }),
    )
    .describe('His figures in each'),
  stanceSeconds: z
    .strictObject({
      crouch: positive.describe('Between standing and crouching'),
      goProne: positive.describe('To lie down'),
      getUp: positive.describe('To rise from lying'),
    })
    .describe('How long each change of stance takes'),
  aimingSpeed: positive.describe('The most that he walks at on the sights'),
  secondsToRun: positive.describe('From standing still'),
  stillBelow: positive.describe('The speed under which bots take him to be still'),
  sprint: z
    .strictObject({
      speed: positive.max(30).describe('Metres a second'),
      eyeHeight: positive.describe('Above his feet'),
      staminaSeconds: positive.describe('For which he can keep it up'),
      recoveryFactor: positive.describe('Seconds of rest for each second of sprinting'),
    })
    .describe('Running flat out'),
  wading: z
    .strictObject({
      from: nonNegative.describe('The depth that slows him'),
      speedShare: share.describe('Of his speed on land'),
    })
    .describe('Walking in water'),
  gravity: positive.describe('Metres a second, each second'),
  jump: z
    .strictObject({
      height: nonNegative.describe('That his feet rise to'),
      airControl: share.describe('Of his grip on the ground'),
    })
    .describe('Leaving the ground'),
  vault: z
    .strictObject({
      height: nonNegative.describe('Of the highest that he can cross'),
      seconds: signed.min(0.1).describe('That it takes'),
      reach: positive.max(5).describe('From his body to the obstacle'),
      depth: positive
        .max(10)
        .describe('He crosses an obstacle up to this deep, and climbs on to a deeper one'),
      clearance: positive.describe('The gap that he needs above it'),
      eyeHeight: positive.describe('Above the obstacle, as he crosses it'),
    })
    .describe('Crossing a low obstacle'),
  landing: z
    .strictObject({
      safeSpeed: nonNegative.describe('A slower landing does none'),
      damagePerSpeed: nonNegative.describe('HP for each metre a second above the safe speed'),
    })
    .describe('Harm from a fall'),
  runOverSpeed: nonNegative.describe('A faster vehicle kills on contact'),
  jostleSpeed: nonNegative.describe(
    'At which a bot pushes him aside; under a crawl, so that none blocks him',
  ),
  steepestLook: positive.max(90).describe('Degrees up or down'),
  redeploy: z
    .strictObject({
      seconds: nonNegative.describe('The wait'),
      tickets: nonNegative.describe('Lost with each death'),
      besideSquad: nonNegative.describe('The radius of the circle that he appears in, by a squad'),
      behindSquad: nonNegative.describe('From the squad’s centre to the circle’s'),
      unseenSeconds: nonNegative.describe('For which no bot notices him, unless he fires'),
    })
    .describe('Coming back after a death'),
  joining: z
    .strictObject({
      bestDistance: nonNegative.describe('From the recommended spawn to the nearest known enemy'),
      nearEnough: nonNegative.describe('He joins a new match once that distance is no more than this'),
      latestSeconds: nonNegative.max(600).describe('Or after so long'),
    })
    .describe('When and where he enters a new match'),
  drawSeconds: positive.describe('To bring up his gun or a piece of equipment'),
  placesAhead: nonNegative.max(5).describe('How far before him he sets down a box, a mine or a beacon'),
  spotting: z
    .strictObject({
      range: nonNegative.describe('By eye'),
      cone: positive.max(45).describe('Degrees from his line of sight, by eye'),
      seconds: nonNegative.describe('For which a spotted enemy is marked'),
    })
    .describe('Marking enemies for his side'),
  desertionSeconds: positive.describe('How long he may stay off the map'),
  members: z
    .strictObject({
      radius: positive.describe('Of the body'),
      headRadius: positive.describe('Of the head'),
      standingHeight: positive.describe('On his feet'),
      crouchedHeight: positive.describe('Crouching'),
      proneLength: positive.describe('Lying down, from head to heel'),
      proneHeight: positive.describe('Lying down'),
    })
    .describe('A bot soldier as projectiles meet him. Heights and the length take in the head'),
  vehicleFacings: z
    .strictObject({
      side: positive.describe('From either side'),
      rear: positive.describe('From behind'),
      frontWithin: nonNegative.max(90).describe('Degrees from dead ahead'),
      rearWithin: nonNegative.max(90).describe('Degrees from dead astern'),
    })
    .describe('Multiplies a projectile’s damage, by where it comes from'),
});

const byStance = z.record(z.enum(STANCES), nonNegative);
const byPace = z.strictObject({
  still: nonNegative.describe('When he keeps still'),
  moving: nonNegative.describe('When he moves'),
  sprinting: nonNegative.describe('When he sprints'),
});

export type Pace = keyof z.output<typeof byPace>;

export const awarenessSchema = z.strictObject({
  stanceRange: byStance.describe('Within which bots notice the player on foot'),
  movement: byPace.describe('Multiplies that range'),
  partlyHidden: share.describe('Multiplies that range'),
  secondsToDetect: positive.describe('In view and in range, until a bot has noticed him'),
  decayPerSecond: nonNegative.describe('Of a bot’s awareness, from 1 to 0, while he is out of its sight'),
  shot: z
    .strictObject({ seconds: nonNegative.describe('From the shot'), range: nonNegative.describe('From him') })
    .describe('A shot gives him away for so long, to enemies so near'),
  alert: z
    .strictObject({
      range: nonNegative.describe('From the unit'),
      level: share.lt(1).describe('Of awareness, where 1 has detected him'),
    })
    .describe('A unit that detects him lifts its allies within the range to this level'),
});

/** Bots' fire at the player on foot. */
export const dangerSchema = z.strictObject({
  smallArms: z
    .record(
      z.string(),
      z.strictObject({
        shotsPerSecond: positive.max(10).describe('For each man'),
        damage: positive.describe('Of the player’s HP, for each hit'),
        accuracy: share.describe('The chance of a hit, before what multiplies it'),
        range: positive.describe('The farthest that it is fired at him'),
      }),
    )
    .describe('By weapon: figures that replace its own, when a squad fires it'),
  damageFactor: z
    .strictObject({
      vehicle: nonNegative.describe('Fired by a vehicle'),
      squad: nonNegative.describe('Fired by a squad'),
    })
    .describe('Multiplies the damage of any other weapon'),
  stance: byStance.describe('Multiplies the chance of a hit'),
  movement: byPace.describe('Multiplies the chance of a hit'),
  partlyHidden: share.describe('Multiplies the chance of a hit'),
  pointBlank: z
    .strictObject({
      within: positive.describe('Metres'),
      factor: positive.describe('Multiplies the chance of a hit'),
    })
    .describe('Inside this distance the chance rises evenly, to the factor at arm’s length'),
  misses: z
    .strictObject({
      least: nonNegative.describe('How wide a miss goes'),
      most: nonNegative.describe('The widest that a miss goes'),
      nearWithin: nonNegative.describe('He hears a miss that is this near'),
      overshoot: nonNegative.describe('How far past him a bullet flies'),
      blastClearance: nonNegative.describe('How much wider a shell goes'),
    })
    .describe('Shots that go past him'),
});

export type SmallArm = z.output<typeof dangerSchema>['smallArms'][string];
