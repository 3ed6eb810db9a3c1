import { z } from 'zod';
import { count, nonNegative, positive } from './fields.ts';
import { TARGET_CLASSES } from './units.ts';

/** Beside his gun. */
export const EQUIPMENT_SLOTS = 3;

export const sightsSchema = z.strictObject({
  seconds: positive.describe('To raise them'),
  fieldOfView: positive.max(120),
});

const cone = positive.max(45).describe('Degrees from his line of sight');
const held = z.strictObject({ name: z.string(), sights: sightsSchema.optional() });

const counted = held.extend({
  count: count.min(1).max(1000),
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
    kind: z.literal('launcher'),
    projectile: z.string(),
    loft: nonNegative.max(45).default(0).describe('Degrees above his line of sight'),
    isQuiet: z.boolean().default(false).describe('Using it does not give him away'),
    lock: z
      .strictObject({ on: z.enum(TARGET_CLASSES), seconds: positive, range: positive, cone })
      .optional()
      .describe('It fires only after its sights have been held on such a target'),
  }),
  placed.extend({
    kind: z.literal('medicalBox'),
    hpPerSecond: nonNegative,
    reviveSeconds: positive.describe('For each fallen man of a squad that is beside it'),
  }),
  placed.extend({ kind: z.literal('ammunitionBox'), magazineSeconds: positive.min(0.1) }),
  placed.extend({
    kind: z.literal('mine'),
    damage: nonNegative.describe('Before armour'),
    penetration: nonNegative,
  }),
  placed.extend({
    kind: z.literal('beacon'),
    enemyClearance: nonNegative.describe('A nearer enemy closes it'),
  }),
  held.extend({
    kind: z.literal('repairTool'),
    reach: positive.max(10),
    hpPerSecond: nonNegative,
    overheatsAfterSeconds: positive,
    coolingSeconds: positive,
  }),
  held.extend({ kind: z.literal('binoculars'), range: positive, cone, spotsAfterSeconds: positive }),
  held.extend({
    kind: z.literal('designator'),
    range: positive.max(20_000),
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
