import { z } from 'zod';
import { nonNegative, positive, share } from './fields.ts';

export const commanderSchema = z.strictObject({
  value: z
    .strictObject({
      plain: nonNegative.describe('An ordinary point'),
      pad: nonNegative.describe('One with a helicopter pad'),
      key: nonNegative.describe('One that the map marks as key'),
    })
    .describe('What a point is worth, by its kind'),
  state: z
    .strictObject({
      enemy: nonNegative.describe('The enemy owns it'),
      neutral: nonNegative.describe('Nobody owns it'),
      attacked: nonNegative.describe('Ours, and under attack'),
      safe: nonNegative.describe('Ours, and quiet'),
    })
    .describe('Multiplies a point’s worth, by its state'),
  perKilometre: nonNegative.describe('Utility deducted for the way from a platoon to the point'),
  perEnemyStrength: nonNegative.describe(
    'Utility deducted for each unit of enemy strength known to be there',
  ),
  focus: nonNegative.describe('Utility added to the point that the player asks for'),
  strength: z
    .strictObject({ squad: positive.describe('A whole squad'), vehicle: positive.describe('A vehicle') })
    .describe('What units count for when forces are weighed'),
  cap: z
    .strictObject({
      perEnemyStrength: nonNegative.describe('For each unit of enemy strength known to be there'),
      base: positive.describe('With no enemy known'),
    })
    .describe('The strength that a point takes'),
  crowding: nonNegative.describe(
    'Utility that a left-over platoon deducts for each unit of strength already sent',
  ),
  zeroHourSeconds: nonNegative.describe('Until then no commander hears of the enemy, and nobody sets off'),
  orderSeconds: nonNegative.describe('For which a new order stands'),
  leastGain: nonNegative.describe('The utility by which another point must beat the present one'),
  reserveCalmSeconds: nonNegative.describe(
    'For which a point must be quiet to count as calm for the reserve',
  ),
  escort: z
    .strictObject({
      leastArmour: nonNegative.describe('Of a vehicle that may escort'),
      within: nonNegative.describe('Of the transport, when the order is given'),
      leastTrip: nonNegative.describe('From the transport to its objective'),
      apart: positive.describe('The most that either may get ahead'),
    })
    .describe('Armour that travels with a transport'),
  intel: z
    .strictObject({
      memorySeconds: nonNegative.describe('How long an enemy stays known once it is out of sight'),
      atPointWithin: nonNegative.describe('A known enemy this near to a point’s centre is at that point'),
    })
    .describe('What a commander knows of the enemy'),
});

export const platoonSchema = z.strictObject({
  vehicleOrder: z
    .array(z.string())
    .describe('Vehicles join squads in this order; the rest form platoons alone'),
  rallySeconds: nonNegative.describe('The longest that a platoon waits to be whole before it sets out'),
  move: z
    .strictObject({
      stagingShort: nonNegative.describe(
        'How far short of the objective, along the route, the platoon gathers',
      ),
      stagingSpread: nonNegative.describe('How far apart its units stand as it gathers'),
      gatherWithin: positive.describe('A unit this near to its place has arrived'),
      gatherSeconds: nonNegative.describe('The longest that it waits for the rest'),
      stragglerBeyond: positive.describe('A unit farther off than this is not waited for'),
      ambushWithin: nonNegative.describe('An enemy this near is an ambush'),
    })
    .describe('On the way to the objective'),
  boarding: z
    .strictObject({
      leastRide: nonNegative.describe('A shorter way is walked'),
      fetchWithin: nonNegative.describe('A vehicle goes no farther than this for a squad'),
      pullUpWithin: positive.describe('A vehicle stops this near to the squad that it fetches'),
      boardWithin: positive.describe('Beyond half the vehicle’s length'),
      waitSeconds: nonNegative.describe('Squads that are not aboard by then walk'),
      dismountSeconds: nonNegative.describe('To get out'),
    })
    .describe('Squads getting in and out of vehicles'),
  assault: z
    .strictObject({
      openRingShare: share.describe('With no cover free, squads stand at this share of the point’s radius'),
      searchSeconds: positive.describe('A squad that sees nobody on a disputed point moves on after this'),
      fireSupport: z
        .strictObject({
          nearest: positive.describe('The least distance'),
          farthest: positive.describe('The greatest distance'),
          preferred: positive.describe('The best distance'),
        })
        .describe('How far from the objective vehicles stand to give fire'),
      infantryFarBeyond: nonNegative.describe(
        'Squads farther than this from the objective are not counted on to take it',
      ),
    })
    .describe('Taking the objective'),
  retreat: z
    .strictObject({
      below: share.describe('The share of its full strength under which it falls back'),
      recoveredAt: share.describe('The share at which it rallies again'),
      restSeconds: nonNegative.describe('How long it rests once it has fallen back'),
    })
    .describe('Falling back when weak'),
});

/** The second commander. Its influence map is that of `generals`. */
export const strategistSchema = z.strictObject({
  hexMetres: positive.min(100).describe('From one hex of its influence map to the next'),
  powerPerStrength: positive.describe('The influence of a whole squad'),
  commitment: share.describe('Of their influence, what troops have at a point that they are bound for'),
  pointsShare: positive.max(1).describe('Of the map’s points, how many it means to hold'),
  weights: z
    .record(z.enum(['defend', 'capture', 'assault', 'patrol']), positive)
    .describe('The army is shared among those points in proportion to these, by the task at each'),
  perEnemyStrength: nonNegative.describe('More weight for each enemy squad known to be at the point'),
  focus: nonNegative.describe('More weight for the point that the player has marked'),
  calmSeconds: nonNegative.describe('A point is defended for so long after an attack, and then patrolled'),
  reachMetres: positive.describe('No task calls a platoon from farther away'),
});
