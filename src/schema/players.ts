import { z } from 'zod';
import { nonNegative, positive, share, signed } from './fields.ts';

export const SKILLS = ['novice', 'expert'] as const;

const skillSchema = z.strictObject({
  reactionSeconds: nonNegative.describe('From seeing an enemy, or being shot at, to doing anything about it'),
  aimError: nonNegative.max(20).describe('Degrees from where he means to aim, on average'),
  turnRate: positive.describe('Degrees a second'),
  usesCover: z.boolean().describe('He hides, ducks and keeps low. Otherwise he stands in the open'),
  usesEquipment: z.boolean().describe('He picks a class for the enemy at hand, and uses what it carries'),
  readsTheMap: z.boolean().describe('He weighs the points. Otherwise he makes for the nearest to be taken'),
  takesGunship: z.boolean().describe('He deploys in an attack helicopter whenever his side has one'),
});

/** The scripted players. */
export const playersSchema = z.strictObject({
  skills: z.record(z.enum(SKILLS), skillSchema).describe('What sets the novice and the expert apart'),
  sight: z
    .strictObject({
      range: positive.describe('At which he notices men and ground vehicles'),
      fieldOfView: positive.max(360).describe('Degrees from side to side'),
      memorySeconds: positive.describe('How long he fears an enemy that he no longer sees'),
      contactWithin: positive.describe('An enemy seen so near counts, in the report, as contact'),
    })
    .describe('What he notices'),
  aim: z
    .strictObject({
      wanderSeconds: signed.min(0.05).describe('How long each error in his aim lasts'),
      gunRange: positive.describe('He saves his rounds for men within this'),
      sparingRange: positive.describe('The same for men who lie flat, when he cannot refill'),
      flightSeconds: positive.describe('He launches nothing unguided that would take longer to arrive'),
    })
    .describe('How he shoots'),
  cover: z
    .strictObject({
      distances: z.array(positive).describe('At which he looks around him for it'),
      duckSeconds: positive.describe('How long he stays down after the last shot at him'),
      hurtBelow: nonNegative.describe('HP at which he hides to heal'),
      healedAt: nonNegative.describe('HP at which he comes out again'),
    })
    .describe('How he hides'),
  flying: z
    .strictObject({
      standOff: positive.describe('From what he is shooting at'),
      height: positive.describe('Above the ground'),
      gunRange: positive.describe('For whatever is not guided'),
      withdrawsBelow: share.describe('Of the helicopter’s HP: he goes home to be mended'),
    })
    .describe('How he flies an attack helicopter'),
  classAgainst: z
    .record(z.enum(['infantry', 'armour', 'air']), z.string())
    .describe('The entry of classes.json that he takes, by what last killed him'),
  points: z
    .strictObject({
      attacked: signed.describe('His side’s, and under attack'),
      neutral: signed.describe('Nobody’s'),
      enemy: signed.describe('The enemy’s'),
      safe: signed.describe('His side’s, and quiet'),
      perKilometre: nonNegative.describe('Deducted for the way to it'),
      perKnownEnemy: nonNegative.describe('Deducted for enemies known to be there'),
      changeFor: nonNegative.describe('The gain for which he gives up the point that he was making for'),
    })
    .describe('What a point is worth to him in each state, and what counts against it'),
});

export type Skill = z.output<typeof skillSchema>;
