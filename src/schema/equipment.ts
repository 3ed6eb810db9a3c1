import { z } from 'zod';
import { count, nonNegative, positive } from './fields.ts';
import { TARGET_CLASSES } from './units.ts';

/** Beside his gun. */
export const EQUIPMENT_SLOTS = 3;

export const sightsSchema = z.strictObject({
  seconds: positive.describe('To raise them'),
  fieldOfView: positive.max(120).describe('Degrees, with them raised'),
});

const cone = positive.max(45).describe('Degrees from his line of sight');
const held = z.strictObject({
  name: z.string().describe('As the HUD shows it'),
  sights: sightsSchema.optional().describe('If it has sights to raise'),
});

const counted = held.extend({
  count: count.min(1).max(1000).describe('How many he carries'),
  useSeconds: positive.default(0.5).describe('From one use to the next'),
  returnsAfterSeconds: positive.optional().describe('From a use until he has it again, wherever he is'),
});

const placed = counted.extend({
  radius: positive.max(50).describe('Of its effect'),
  lastsSeconds: positive.optional().describe('The whole match, if left out'),
  outlastsOwnerSeconds: nonNegative.optional().describe('How long after his death it goes'),
  mostPlaced: count.min(1).max(8).default(1).describe('Placing one more takes up the oldest'),
});

export const equipmentSchema = z.discriminatedUnion('kind', [
  counted.extend({
    kind: z.literal('launcher').describe('Fires or throws a projectile'),
    projectile: z.string().describe('An entry of projectiles.json'),
    loft: nonNegative.max(45).default(0).describe('Degrees above his line of sight'),
    isQuiet: z.boolean().default(false).describe('Using it does not give him away'),
    lock: z
      .strictObject({
        on: z.enum(TARGET_CLASSES).describe('The class of target'),
        seconds: positive.describe('For which the sights must be held on it'),
        range: positive.describe('The farthest that it locks on'),
        cone,
      })
      .optional()
      .describe('It fires only after its sights have been held on such a target'),
  }),
  placed.extend({
    kind: z.literal('medicalBox').describe('Heals those beside it'),
    hpPerSecond: nonNegative.describe('How fast it heals'),
    reviveSeconds: positive.describe('For each fallen man of a squad that is beside it'),
  }),
  placed.extend({
    kind: z.literal('ammunitionBox').describe('Resupplies those beside it'),
    magazineSeconds: positive.min(0.1).describe('For each magazine that it gives'),
  }),
  placed.extend({
    kind: z.literal('mine').describe('Bursts under an enemy vehicle'),
    damage: nonNegative.describe('Before armour'),
    penetration: nonNegative.describe('Compared with the target’s armour'),
  }),
  placed.extend({
    kind: z.literal('beacon').describe('A place for him to deploy at'),
    enemyClearance: nonNegative.describe('A nearer enemy closes it'),
  }),
  held.extend({
    kind: z.literal('repairTool').describe('Mends vehicles'),
    reach: positive.max(10).describe('From him to the vehicle'),
    hpPerSecond: nonNegative.describe('How fast it mends'),
    overheatsAfterSeconds: positive.describe('Of steady use'),
    coolingSeconds: positive.describe('Until it can be used again'),
  }),
  held.extend({
    kind: z.literal('binoculars').describe('Spots enemies from afar'),
    range: positive.describe('The farthest that they spot'),
    cone,
    spotsAfterSeconds: positive.describe('For which they must be held on an enemy'),
  }),
  held.extend({
    kind: z.literal('designator').describe('Marks a target with a laser'),
    range: positive.max(20_000).describe('Of the laser'),
    marksWithin: nonNegative.max(100).describe('Of the dot: the nearest enemy so near is the target'),
    markSeconds: nonNegative.describe('How long aircraft keep the target once the dot has left it'),
    calls: z.array(z.string()).describe('The unit types that take the target first'),
  }),
]);

export type Sights = z.output<typeof sightsSchema>;
export type EquipmentData = z.output<typeof equipmentSchema>;
export type EquipmentType = Readonly<EquipmentData & { index: number; id: string }>;
export type EquipmentOf<Kind extends EquipmentType['kind']> = Extract<EquipmentType, { kind: Kind }>;
/** What runs out. */
export type CountedType = Extract<EquipmentType, { count: number }>;
/** What he leaves on the ground. */
export type PlacedType = Extract<EquipmentType, { mostPlaced: number }>;
