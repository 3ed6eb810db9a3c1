import { z } from 'zod';
import { count, DIFFICULTIES, nonNegative, positive, share, signed } from './fields.ts';
import { ROLES } from './theatre.ts';

export const WAR_STANCES = ['defend', 'expand', 'attack', 'press'] as const;
export type WarStance = (typeof WAR_STANCES)[number];

export const TASK_KINDS = ['defend', 'capture', 'assault', 'destroy', 'patrol'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

const radius = count.min(1).max(20);
const bySite = z.strictObject({ base: nonNegative, city: nonNegative });
const byOwner = z.strictObject({ ours: signed, theirs: signed, neutral: signed });
const misjudgement = nonNegative.describe('Each action’s score is off by up to this much');

/** How the AIs of the hex war think. */
export const generalsSchema = z.strictObject({
  evaluation: z.strictObject({
    weights: z.record(z.enum(['military', 'economy', 'control', 'tactics']), share),
    perIncome: nonNegative,
    perMoney: nonNegative,
    holding: bySite.describe('Control, for each that is owned'),
    standing: bySite.describe('Tactics, for a unit on one'),
    perTerrainBonus: nonNegative,
    perSupporter: nonNegative.describe('For each friend on a neighbouring hex'),
    perThreat: nonNegative.describe('Of a unit’s worth, for each enemy that is near enough to strike it'),
  }),
  scores: z.strictObject({
    kill: nonNegative.describe('Of the defender’s worth'),
    unanswered: nonNegative.describe('For an attack that draws no counter'),
    damageTaken: nonNegative.describe('How much more it weighs than damage dealt'),
    death: nonNegative.describe('Of the attacker’s worth'),
    capture: nonNegative,
    targetInCity: nonNegative,
    perStep: nonNegative.describe('For each point of movement nearer the unit’s goal'),
    perTerrainBonus: nonNegative,
    blocking: nonNegative.describe(
      'Deducted for stopping on a city that the unit cannot take, or that could recruit',
    ),
  }),
  stances: z.strictObject({
    threatRadius: radius,
    threatPerPower: nonNegative.describe('Of an enemy next to the base; it falls off with distance'),
    defendAbove: nonNegative.describe('The base threat, from 0 to 100, that forces defence'),
    safeCity: nonNegative.describe('What each safe neutral city adds to the case for expanding'),
    safeBeyond: radius.describe('A city is safe with no enemy this near'),
    attack: nonNegative.describe('The case for attacking with even forces'),
    pressFromRatio: positive.describe('Of our strength to theirs'),
    recruits: z
      .record(z.enum(WAR_STANCES), z.record(z.enum(ROLES), nonNegative))
      .describe('The mix of roles that the standard AI aims for'),
  }),
  influence: z.strictObject({
    fade: share.describe('What is left of a source one hex further off'),
    radius: radius.describe('Beyond this a source counts for nothing'),
    city: byOwner,
    base: byOwner,
  }),
  tasks: z.strictObject({
    priorities: z.record(z.enum(TASK_KINDS), nonNegative).describe('Urgency adds up to 99'),
    defendAbove: nonNegative.describe('The base threat that calls for defenders'),
    threatPerDefender: positive,
    isolatedBeyond: radius.describe('A unit is isolated with no friend this near'),
    patrols: count,
    capturerShare: share.describe('Of the army, once no neutral city is left to take'),
  }),
  search: z.strictObject({
    actorsASide: count.min(1).max(8).describe('The nearest units, whose replies are searched'),
    radius,
    scoreWeight: nonNegative.describe('Of an action’s own score, beside the value that the search gives it'),
    caution: nonNegative.describe('How much the fire that could reach a hex counts against stopping there'),
  }),
  standard: z.record(z.enum(DIFFICULTIES), z.strictObject({ misjudgement })),
  advanced: z.record(
    z.enum(DIFFICULTIES),
    z.strictObject({
      misjudgement,
      plies: count.min(1).max(5),
      actions: count.min(1).max(10).describe('Searched for each unit'),
      nodes: count.min(1).max(100_000).describe('The budget of one unit’s search'),
    }),
  ),
});

export type GeneralsData = z.output<typeof generalsSchema>;
