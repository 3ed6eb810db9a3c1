import { z } from 'zod';
import { nonNegative, positive, share } from './fields.ts';

export const commanderSchema = z.strictObject({
  value: z.strictObject({ plain: nonNegative, pad: nonNegative, key: nonNegative }),
  state: z.strictObject({
    enemy: nonNegative,
    neutral: nonNegative,
    attacked: nonNegative,
    safe: nonNegative,
  }),
  perKilometre: nonNegative,
  perEnemyStrength: nonNegative,
  focus: nonNegative,
  strength: z.strictObject({ squad: positive, vehicle: positive }),
  cap: z
    .strictObject({ perEnemyStrength: nonNegative, base: positive })
    .describe('The strength that a point takes'),
  crowding: nonNegative.describe(
    'Utility that a left-over platoon deducts for each unit of strength already sent',
  ),
  orderSeconds: nonNegative,
  leastGain: nonNegative,
  reserveCalmSeconds: nonNegative,
  escort: z.strictObject({
    leastArmour: nonNegative,
    within: nonNegative.describe('Of the transport, when the order is given'),
    leastTrip: nonNegative.describe('From the transport to its objective'),
    apart: positive.describe('The most that either may get ahead'),
  }),
  intel: z.strictObject({
    memorySeconds: nonNegative,
    atPointWithin: nonNegative.describe('A known enemy this near to a point’s centre is at that point'),
  }),
});

export const platoonSchema = z.strictObject({
  vehicleOrder: z
    .array(z.string())
    .describe('Vehicles join squads in this order; the rest form platoons alone'),
  rallySeconds: nonNegative,
  move: z.strictObject({
    stagingShort: nonNegative.describe(
      'How far short of the objective, along the route, the platoon gathers',
    ),
    stagingSpread: nonNegative,
    gatherWithin: positive,
    gatherSeconds: nonNegative,
    stragglerBeyond: positive,
    ambushWithin: nonNegative,
  }),
  boarding: z.strictObject({
    leastRide: nonNegative.describe('A shorter way is walked'),
    fetchWithin: nonNegative.describe('A vehicle goes no farther than this for a squad'),
    pullUpWithin: positive,
    boardWithin: positive.describe('Beyond half the vehicle’s length'),
    waitSeconds: nonNegative.describe('Squads that are not aboard by then walk'),
    dismountSeconds: nonNegative,
  }),
  assault: z.strictObject({
    openRingShare: share.describe('With no cover free, squads stand at this share of the point’s radius'),
    searchSeconds: positive.describe('A squad that sees nobody on a disputed point moves on after this'),
    fireSupport: z.strictObject({ nearest: positive, farthest: positive, preferred: positive }),
    infantryFarBeyond: nonNegative,
  }),
  retreat: z.strictObject({ below: share, recoveredAt: share, restSeconds: nonNegative }),
});

/** The second commander. Its influence map and its priorities are those of `generals`. */
export const strategistSchema = z.strictObject({
  hexMetres: positive.min(100).describe('From one hex of its influence map to the next'),
  powerPerStrength: positive.describe('The influence of a whole squad'),
  platoonStrength: positive.describe('Of a usual platoon'),
  platoons: z
    .record(z.enum(['defend', 'capture', 'assault', 'patrol']), nonNegative)
    .describe('Wanted for each task, with no enemy known to be there'),
  perEnemyStrength: nonNegative.describe('More strength wanted for each that is known'),
  urgencyPerPlace: nonNegative.describe('How much less urgent each further platoon is'),
  pointsPerAssault: positive.describe('It mounts one assault at a time for so many points on the map'),
});
