import { z } from 'zod';
import { count, nonNegative, positive, share, SIDES, signed } from './fields.ts';
import { SLOTS_PER_SQUAD, WEAPON_KINDS } from './units.ts';

export const combatSchema = z.strictObject({
  memberHp: positive.describe('Of each man in a squad'),
  gridCell: signed.min(10).describe('Metres along a cell of the grid that finds neighbours'),
  sideAccuracy: z
    .record(z.enum(SIDES), nonNegative)
    .describe('Multiplies the accuracy of a side’s bots, but not of their missiles'),
  keepTargetBonus: signed
    .min(1)
    .describe('Favours the present target, since each new one costs a reaction time'),
  sight: z
    .strictObject({
      eyeHeight: positive.describe('Of a standing man'),
      leastVisibility: share.describe(
        'The share of a view that trees and smoke must leave for a target to be seen',
      ),
      keepSeconds: nonNegative.describe('For which an answer is used again'),
      movedMetres: nonNegative.describe('An answer is stale once either end has moved so far'),
      dropSeconds: nonNegative.describe('An answer this old is forgotten'),
    })
    .describe('Lines of sight between bots'),
  armour: z
    .strictObject({
      below: nonNegative.describe('Penetration is less than the armour'),
      equal: nonNegative.describe('They are the same'),
      above: nonNegative.describe('Penetration is more than the armour'),
    })
    .describe('Multiplies damage, by how penetration compares with armour'),
  membersFelled: z.record(z.enum(WEAPON_KINDS), count.min(1)).describe('At most, by one shot'),
  exposure: z
    .strictObject({
      standing: share.describe('On its feet'),
      crouched: share.describe('Crouching'),
      prone: share.describe('Lying down'),
      inCover: share.describe('Behind cover'),
    })
    .describe('Multiplies the chance of hitting a squad'),
  suppression: z
    .strictObject({
      seconds: nonNegative.describe('How long it lasts'),
      accuracy: share.describe('Multiplies the squad’s accuracy'),
    })
    .describe('What being under fire does to a squad'),
  ammunition: z
    .strictObject({
      fightingSeconds: positive.describe('Of fighting, after which a squad is low'),
      lowRate: share.gt(0).describe('Multiplies its rate of fire when it is low'),
      restockSeconds: nonNegative.describe('Of rest, to be full again'),
    })
    .describe('Squads run low, but never out'),
  onTheMove: z
    .strictObject({
      vehicleAccuracy: share.describe('Multiplies a moving vehicle’s accuracy'),
      infantryHaltWithin: nonNegative.describe('A squad stops to fight a target this near'),
    })
    .describe('Firing while moving'),
  passengerEscapeChance: share.describe('Of living through the loss of the vehicle'),
});

const places = z
  .array(z.tuple([signed, signed]))
  .length(SLOTS_PER_SQUAD)
  .describe('[right, forward] of the squad’s centre, for each man');

export const movementSchema = z.strictObject({
  convoyGap: nonNegative.describe('Between vehicles that drive the same way'),
  squadGap: nonNegative.describe('Between squads that walk the same way'),
  wadingSpeed: share.gt(0).describe('Of the speed off road'),
  directWithin: nonNegative.describe(
    'Troops this near to their goal go straight for it, if the ground allows',
  ),
  roadsFullFromMassing: positive.describe(
    'From this many times the usual force for each point, only vehicles that must do so take the roads',
  ),
  acceleration: positive.describe('Metres a second, each second'),
  braking: positive.describe('Metres a second, each second'),
  vehicleWadeDepth: nonNegative.describe('The deepest water that a vehicle can enter'),
  routeWorkPerTick: count.min(1).describe('Search nodes that routes may expand, on average'),
  members: z
    .strictObject({
      radius: positive.describe('The room that a man needs'),
      sprint: positive.describe('Metres a second, at his fastest'),
      run: positive.describe('Metres a second'),
      stanceSeconds: positive.describe('To change stance'),
      coverWithin: nonNegative.describe('How far from the squad’s centre a man goes for cover'),
      formation: places,
      line: places,
    })
    .describe('The men of a squad'),
});
