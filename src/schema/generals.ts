import { z } from 'zod';
import { count, DIFFICULTIES, nonNegative, positive, share, signed } from './fields.ts';
import { ROLES } from './theatre.ts';

const WAR_STANCES = ['defend', 'expand', 'attack', 'press'] as const;
export type WarStance = (typeof WAR_STANCES)[number];

export const TASK_KINDS = ['defend', 'capture', 'assault', 'destroy', 'patrol'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

const radius = count.min(1).max(20);
const bySite = z.strictObject({
  base: nonNegative.describe('For a base'),
  city: nonNegative.describe('For a city'),
});
const byOwner = z.strictObject({
  ours: signed.describe('When we own it'),
  theirs: signed.describe('When the enemy owns it'),
  neutral: signed.describe('When nobody owns it'),
});
const misjudgement = nonNegative.describe('Each action’s score is off by up to this much');

/** How the AIs of the hex war think. */
export const generalsSchema = z.strictObject({
  evaluation: z
    .strictObject({
      weights: z
        .record(z.enum(['military', 'economy', 'control', 'tactics']), share)
        .describe('Of each part in the whole'),
      perIncome: nonNegative.describe('Economy, for each unit of income'),
      perMoney: nonNegative.describe('Economy, for each unit of money in hand'),
      holding: bySite.describe('Control, for each that is owned'),
      standing: bySite.describe('Tactics, for a unit on one'),
      perTerrainBonus: nonNegative.describe('Tactics, for the terrain’s bonus under a unit'),
      perSupporter: nonNegative.describe('For each friend on a neighbouring hex'),
      perThreat: nonNegative.describe('Of a unit’s worth, for each enemy that is near enough to strike it'),
    })
    .describe('How a position is valued'),
  scores: z
    .strictObject({
      kill: nonNegative.describe('Of the defender’s worth'),
      unanswered: nonNegative.describe('For an attack that draws no counter'),
      damageTaken: nonNegative.describe('How much more it weighs than damage dealt'),
      death: nonNegative.describe('Of the attacker’s worth'),
      capture: nonNegative.describe('For an action that captures'),
      targetInCity: nonNegative.describe('For attacking a unit that stands in a city'),
      perStep: nonNegative.describe('For each point of movement nearer the unit’s goal'),
      perTerrainBonus: nonNegative.describe('For the bonus of the hex that it ends on'),
      blocking: nonNegative.describe(
        'Deducted for stopping on a city that the unit cannot take, or that could recruit',
      ),
    })
    .describe('How a single action is scored'),
  stances: z
    .strictObject({
      threatRadius: radius.describe('Hexes from the base within which enemies threaten it'),
      threatPerPower: nonNegative.describe('Of an enemy next to the base; it falls off with distance'),
      defendAbove: nonNegative.describe('The base threat, from 0 to 100, that forces defence'),
      safeCity: nonNegative.describe('What each safe neutral city adds to the case for expanding'),
      safeBeyond: radius.describe('A city is safe with no enemy this near'),
      attack: nonNegative.describe('The case for attacking with even forces'),
      pressFromRatio: positive.describe('Of our strength to theirs'),
      recruits: z
        .record(z.enum(WAR_STANCES), z.record(z.enum(ROLES), nonNegative))
        .describe('The mix of roles that the standard AI aims for'),
    })
    .describe('How an AI chooses between defending, expanding, attacking and pressing'),
  influence: z
    .strictObject({
      fade: share.describe('What is left of a source one hex further off'),
      radius: radius.describe('Beyond this a source counts for nothing'),
      city: byOwner.describe('The influence of a city'),
      base: byOwner.describe('The influence of a base'),
    })
    .describe('The influence map'),
  tasks: z
    .strictObject({
      priorities: z.record(z.enum(TASK_KINDS), nonNegative).describe('Urgency adds up to 99'),
      defendAbove: nonNegative.describe('The base threat that calls for defenders'),
      threatPerDefender: positive.describe('One more defender is wanted for each so much threat'),
      isolatedBeyond: radius.describe('A unit is isolated with no friend this near'),
      patrols: count.describe('How many of the weakest hexes are patrolled'),
      capturerShare: share.describe('Of the army, once no neutral city is left to take'),
    })
    .describe('The tasks that the advanced AI hands out'),
  search: z
    .strictObject({
      actorsASide: count.min(1).max(8).describe('The nearest units, whose replies are searched'),
      radius: radius.describe('Hexes within which units take part in it'),
      scoreWeight: nonNegative.describe(
        'Of an action’s own score, beside the value that the search gives it',
      ),
      caution: nonNegative.describe('How much the fire that could reach a hex counts against stopping there'),
    })
    .describe('The advanced AI’s look ahead'),
  standard: z
    .record(z.enum(DIFFICULTIES), z.strictObject({ misjudgement }))
    .describe('The standard AI, by level'),
  advanced: z
    .record(
      z.enum(DIFFICULTIES),
      z.strictObject({
        misjudgement,
        plies: count.min(1).max(5).describe('How many actions deep it searches'),
        actions: count.min(1).max(10).describe('Searched for each unit'),
        nodes: count.min(1).max(100_000).describe('The budget of one unit’s search'),
      }),
    )
    .describe('The advanced AI, by level'),
});

export type GeneralsData = z.output<typeof generalsSchema>;
