import { z } from 'zod';
import { count, nonNegative, positive, share } from './fields.ts';

export const TARGET_CLASSES = [
  'air',
  'tank',
  'apc',
  'lightVehicle',
  'infantry',
  'antiTankInfantry',
  'structure',
] as const;
export type TargetClass = (typeof TARGET_CLASSES)[number];

export const WEAPON_KINDS = ['bullet', 'shell', 'rocket', 'missile'] as const;

export const SLOTS_PER_SQUAD = 5;
export const WEAPONS_PER_UNIT = 4;

export const weaponSchema = z.strictObject({
  name: z.string().describe('As the screens show it'),
  kind: z.enum(WEAPON_KINDS).describe('A missile is guided: distance does not lower its accuracy'),
  against: z
    .array(z.enum(TARGET_CLASSES))
    .describe('"infantry" covers anti-tank infantry and the player on foot'),
  range: positive.describe('The farthest that it fires'),
  shotsPerSecond: positive.max(100).describe('For a squad at full strength'),
  accuracy: share.describe('The chance of a hit at arm’s length'),
  accuracyAtPlayer: share.optional().describe('In place of accuracy, against the player on foot'),
  damage: positive.describe('Of each hit, before armour'),
  penetration: nonNegative.describe('Compared with the target’s armour'),
  speed: positive.describe('Of the shot, as it is drawn'),
});

export const unitSchema = z
  .strictObject({
    name: z.string().describe('As the screens show it'),
    class: z.enum(TARGET_CLASSES).describe('What others see when they choose a target'),
    moves: z
      .enum(['foot', 'tracks', 'wheels', 'rotor', 'wing', 'fixed'])
      .describe('How it gets about. A squad goes on foot'),
    men: count.max(SLOTS_PER_SQUAD).default(0).describe('In a squad'),
    hp: positive.optional().describe('For a vehicle; a squad’s comes from its men'),
    armour: nonNegative.describe('Compared with a weapon’s penetration'),
    seats: count.max(100).default(0).describe('For passengers'),
    speed: z
      .union([
        positive,
        z.strictObject({
          road: positive.describe('On a road'),
          offRoad: positive.describe('Across country'),
        }),
      ])
      .optional()
      .describe('Metres a second: one figure, or one each for on and off the road'),
    keepsToRoads: z.boolean().default(false).describe('It takes the roads wherever it can'),
    steepestSlope: positive.max(80).default(12).describe('That it can cross, or land or be built on'),
    turnRate: positive.default(45).describe('Degrees a second'),
    fireArc: positive.max(180).default(180).describe('Degrees to either side of its nose'),
    turretRate: positive.default(360).describe('Degrees a second'),
    size: z.tuple([positive, positive, positive]).describe('Width, length and height'),
    tickets: nonNegative.describe('Lost with the vehicle, or with each man'),
    respawnSeconds: nonNegative.default(0).describe('It returns with the first wave after this'),
    reactionSeconds: nonNegative.describe('The wait before the first shot at a new target'),
    liesDownToFire: z.boolean().default(false).describe('Its men go prone to shoot'),
    weapons: z
      .array(z.string())
      .max(WEAPONS_PER_UNIT)
      .describe('It fires the first that suits the target and reaches it'),
    affinities: z
      .partialRecord(z.enum([...TARGET_CLASSES, 'player', 'other']), nonNegative)
      .describe('Priority is affinity over distance. "other" covers every class that is not named'),
  })
  .refine((unit) => (unit.moves === 'fixed') === (unit.speed === undefined), {
    path: ['speed'],
    message: 'whatever is not fixed needs a speed, and nothing else has one',
  })
  .refine((unit) => unit.moves !== 'foot' || unit.men > 0, {
    path: ['men'],
    message: 'a squad needs at least one man',
  })
  .refine((unit) => unit.moves === 'foot' || unit.men === 0, {
    path: ['men'],
    message: 'only a squad on foot has men',
  })
  .refine((unit) => unit.moves === 'foot' || unit.hp !== undefined, {
    path: ['hp'],
    message: 'a vehicle needs hp',
  });

export type WeaponData = z.output<typeof weaponSchema>;
export type UnitData = z.output<typeof unitSchema>;
