import { z } from 'zod';
import { EQUIPMENT_SLOTS, type EquipmentData, type EquipmentType, sightsSchema } from './equipment.ts';
import { count, nonNegative, positive, share, signed, STANCES } from './fields.ts';

const blastSchema = z.strictObject({
  radius: positive.max(100).describe('Beyond this it does no harm'),
  fullWithin: nonNegative.default(0).describe('From here its damage falls evenly, to 0 at the radius'),
  damage: nonNegative.describe('To a man, on the player’s scale'),
  vehicleDamage: nonNegative.default(0).describe('To a vehicle that it did not strike, before armour'),
});

const homingSchema = z.strictObject({
  turnRate: positive.describe('Degrees a second'),
  fuseWithin: nonNegative.max(50).describe('Passing so near to its target counts as a hit'),
});

const scopeSchema = z.strictObject({
  sway: z.record(z.enum(STANCES), positive.max(10)).describe('Degrees to either side'),
  swaySeconds: positive.describe('For one figure of eight'),
  steadySeconds: positive.describe('For a held breath to still it'),
  breathSeconds: positive.describe('For which he can hold his breath'),
  recoverySeconds: positive.describe('To get a whole breath back'),
});

export const projectileSchema = z.strictObject({
  kind: z
    .enum(['bullet', 'shell', 'grenade', 'rocket', 'missile', 'bomb', 'canister'])
    .default('bullet')
    .describe('How it looks and sounds'),
  speed: positive.max(5000).describe('At the muzzle'),
  gravity: nonNegative.describe('Metres a second, each second'),
  drag: share.default(0).describe('The share of its speed that it loses in each metre'),
  lifeSeconds: positive.describe('It is gone after this, if it has met nothing'),
  damage: z
    .strictObject({
      near: nonNegative.describe('Out to `nearWithin`'),
      nearWithin: nonNegative.describe('The distance at which its damage starts to fall'),
      far: nonNegative.describe('From `farBeyond` on'),
      farBeyond: positive.describe('The distance at which its damage stops falling'),
      headFactor: positive.describe('Multiplies a hit to the head'),
    })
    .refine((damage) => damage.farBeyond > damage.nearWithin, {
      path: ['farBeyond'],
      message: 'must be more than nearWithin',
    })
    .describe('On the player’s scale, where a man has as many HP as the player'),
  vehicleDamage: nonNegative
    .optional()
    .describe('Before armour. If left out, `damage` brought to the bots’ scale'),
  penetration: nonNegative.describe('Compared with the target’s armour'),
  blast: blastSchema.optional().describe('Where it strikes'),
  homing: homingSchema.optional().describe('It steers toward what was locked on to'),
  smoke: z
    .strictObject({
      radius: positive.max(100).describe('Of the cloud'),
      seconds: positive.describe('How long the cloud lasts'),
    })
    .optional()
    .describe('A cloud where it lands'),
  suppressesWithin: nonNegative.max(20).describe('Of a man that it passes'),
});

export const gunSchema = z.strictObject({
  name: z.string().describe('As the HUD shows it'),
  projectile: z.string().describe('An entry of projectiles.json'),
  magazine: count.min(1).max(100_000).describe('Rounds in one'),
  spare: count.max(100_000).describe('Rounds that he carries besides'),
  roundsPerSecond: positive.max(100).describe('Its rate of fire'),
  reloadSeconds: positive.describe('To change a magazine'),
  sights: sightsSchema.describe('Aiming down them'),
  scope: scopeSchema.optional().describe('A telescopic sight, which sways'),
  spread: z
    .strictObject({
      hip: nonNegative.max(20).describe('Degrees from the line of sight to the edge of the cone'),
      sights: nonNegative.max(20).describe('The same, on the sights'),
      proneShare: share.default(1).describe('What is left of it when he lies down'),
      growthPerShot: nonNegative.describe('As a share of the spread'),
      mostGrowth: z.number().min(1).max(4).describe('Times the spread'),
      settleSeconds: positive.describe('From the widest back to the narrowest'),
    })
    .describe('How far shots scatter'),
  recoil: z
    .strictObject({
      hip: nonNegative.describe('Degrees up, for each shot'),
      sights: nonNegative.describe('Degrees up for each shot, on the sights'),
      sideways: nonNegative.describe('At most, to either side'),
      returnShare: share.describe('What comes back once firing stops'),
      returnSeconds: signed.min(0.01).describe('For his aim to come back'),
    })
    .describe('How shots throw his aim off'),
});

export const classSchema = z.strictObject({
  name: z.string().describe('As the screens show it'),
  job: z.string().describe('A line on what it is for'),
  gun: z.string().describe('An entry of guns.json'),
  equipment: z
    .array(z.string())
    .max(EQUIPMENT_SLOTS)
    .default([])
    .describe('Entries of equipment.json, in the order of their slots'),
});

export type Blast = z.output<typeof blastSchema>;
export type Homing = z.output<typeof homingSchema>;
export type Scope = z.output<typeof scopeSchema>;

type Row<Schema extends z.ZodType> = Readonly<z.output<Schema> & { index: number; id: string }>;

export type ProjectileType = Row<typeof projectileSchema>;
export type GunType = Row<typeof gunSchema> & { readonly projectileType: ProjectileType };
export type ClassType = Row<typeof classSchema> & {
  readonly gunType: GunType;
  readonly equipmentTypes: readonly EquipmentType[];
};

interface ArmsData {
  readonly projectiles: Record<string, z.output<typeof projectileSchema>>;
  readonly guns: Record<string, z.output<typeof gunSchema>>;
  readonly equipment: Record<string, EquipmentData>;
  readonly classes: Record<string, z.output<typeof classSchema>>;
}

/** What the player carries, as the tables that components index. */
export interface Arms {
  readonly projectileTypes: readonly ProjectileType[];
  readonly gunTypes: readonly GunType[];
  readonly equipmentTypes: readonly EquipmentType[];
  readonly classTypes: readonly ClassType[];
}

function rowsOf<Data>(table: Record<string, Data>): (Data & { index: number; id: string })[] {
  return Object.entries(table).map(([id, data], index) => ({ ...data, index, id }));
}

export function compileArms({ projectiles, guns, equipment, classes }: ArmsData): Arms {
  const projectileTypes = rowsOf(projectiles);
  const gunTypes = rowsOf(guns).map((gun) => ({
    ...gun,
    projectileType: projectileTypes[Object.keys(projectiles).indexOf(gun.projectile)],
  }));
  const equipmentTypes = rowsOf(equipment);
  const classTypes = rowsOf(classes).map((each) => ({
    ...each,
    gunType: gunTypes[Object.keys(guns).indexOf(each.gun)],
    equipmentTypes: each.equipment.map((id) => equipmentTypes[Object.keys(equipment).indexOf(id)]),
  }));
  return { projectileTypes, gunTypes, equipmentTypes, classTypes };
}

/** For an id that the content has been checked to hold. */
export function projectileNamed({ projectileTypes }: Arms, id: string): ProjectileType {
  let index = 0;
  while (projectileTypes[index].id !== id) index++;
  return projectileTypes[index];
}
