import { z } from 'zod';
import { count, nonNegative, positive, share, SIDES, signed } from './fields.ts';
import { SLOTS_PER_SQUAD, WEAPON_KINDS } from './units.ts';

export const combatSchema = z.strictObject({
  memberHp: positive,
  gridCell: signed.min(10),
  sideAccuracy: z
    .record(z.enum(SIDES), nonNegative)
    .describe('Multiplies the accuracy of a side’s bots, but not of their missiles'),
  keepTargetBonus: signed
    .min(1)
    .describe('Favours the present target, since each new one costs a reaction time'),
  sight: z.strictObject({
    eyeHeight: positive,
    leastVisibility: share,
    keepSeconds: nonNegative,
    movedMetres: nonNegative,
    dropSeconds: nonNegative,
  }),
  armour: z
    .strictObject({ below: nonNegative, equal: nonNegative, above: nonNegative })
    .describe('Multiplies damage, by how penetration compares with armour'),
  membersFelled: z.record(z.enum(WEAPON_KINDS), count.min(1)).describe('At most, by one shot'),
  exposure: z.strictObject({ standing: share, crouched: share, prone: share, inCover: share }),
  suppression: z.strictObject({ seconds: nonNegative, accuracy: share }),
  ammunition: z.strictObject({
    fightingSeconds: positive,
    lowRate: share.gt(0),
    restockSeconds: nonNegative,
  }),
  onTheMove: z.strictObject({ vehicleAccuracy: share, infantryHaltWithin: nonNegative }),
  passengerEscapeChance: share,
});

const places = z
  .array(z.tuple([signed, signed]))
  .length(SLOTS_PER_SQUAD)
  .describe('[right, forward] of the squad’s centre, for each man');

export const movementSchema = z.strictObject({
  convoyGap: nonNegative,
  squadGap: nonNegative.describe('Between squads that walk the same way'),
  wadingSpeed: share.gt(0).describe('Of the speed off road'),
  directWithin: nonNegative.describe(
    'Troops this near to their goal go straight for it, if the ground allows',
  ),
  roadsFullFromMassing: positive.describe(
    'From this many times the usual force for each point, only vehicles that must do so take the roads',
  ),
  acceleration: positive,
  braking: positive,
  vehicleWadeDepth: nonNegative,
  routeWorkPerTick: count.min(1).describe('Search nodes that routes may expand, on average'),
  members: z.strictObject({
    radius: positive,
    sprint: positive,
    run: positive,
    stanceSeconds: positive,
    coverWithin: nonNegative.describe('How far from the squad’s centre a man goes for cover'),
    formation: places,
    line: places,
  }),
});
