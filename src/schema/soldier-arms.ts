import { z } from 'zod';
import { count, nonNegative, positive, share } from './fields.ts';

export const projectileSchema = z.strictObject({
  speed: positive.max(5000).describe('At the muzzle'),
  gravity: nonNegative,
  lifeSeconds: positive,
  damage: z
    .strictObject({
      near: nonNegative,
      nearWithin: nonNegative,
      far: nonNegative,
      farBeyond: positive,
      headFactor: positive,
    })
    .refine((damage) => damage.farBeyond > damage.nearWithin, {
      path: ['farBeyond'],
      message: 'must be more than nearWithin',
    })
    .describe('On the player’s scale, where a man has as many HP as the player'),
  penetration: nonNegative,
  suppressesWithin: nonNegative.max(20).describe('Of a man that it passes'),
});

export const gunSchema = z.strictObject({
  name: z.string(),
  projectile: z.string(),
  magazine: count.min(1).max(100_000),
  spare: count.max(100_000),
  roundsPerSecond: positive.max(100),
  reloadSeconds: positive,
  sights: z.strictObject({ seconds: positive.describe('To raise them'), fieldOfView: positive.max(120) }),
  spread: z.strictObject({
    hip: nonNegative.max(20).describe('Degrees from the line of sight to the edge of the cone'),
    sights: nonNegative.max(20),
    growthPerShot: nonNegative.describe('As a share of the spread'),
    mostGrowth: z.number().min(1).max(4).describe('Times the spread'),
    settleSeconds: positive.describe('From the widest back to the narrowest'),
  }),
  recoil: z.strictObject({
    hip: nonNegative.describe('Degrees up, for each shot'),
    sights: nonNegative,
    sideways: nonNegative.describe('At most, to either side'),
    returnShare: share.describe('What comes back once firing stops'),
    returnSeconds: z.number().min(0.01),
  }),
});

export const classSchema = z.strictObject({ name: z.string(), job: z.string(), gun: z.string() });

type Row<Schema extends z.ZodType> = Readonly<z.output<Schema> & { index: number; id: string }>;

export type ProjectileType = Row<typeof projectileSchema>;
export type GunType = Row<typeof gunSchema> & { readonly projectileType: ProjectileType };
export type ClassType = Row<typeof classSchema> & { readonly gunType: GunType };

interface ArmsData {
  readonly projectiles: Record<string, z.output<typeof projectileSchema>>;
  readonly guns: Record<string, z.output<typeof gunSchema>>;
  readonly classes: Record<string, z.output<typeof classSchema>>;
}

/** What the player carries, as the tables that components index. */
export interface Arms {
  readonly projectileTypes: readonly ProjectileType[];
  readonly gunTypes: readonly GunType[];
  readonly classTypes: readonly ClassType[];
}

function rowsOf<Data>(table: Record<string, Data>): (Data & { index: number; id: string })[] {
  return Object.entries(table).map(([id, data], index) => ({ ...data, index, id }));
}

export function compileArms({ projectiles, guns, classes }: ArmsData): Arms {
  const projectileTypes = rowsOf(projectiles);
  const gunTypes = rowsOf(guns).map((gun) => ({
    ...gun,
    projectileType: projectileTypes[Object.keys(projectiles).indexOf(gun.projectile)],
  }));
  const classTypes = rowsOf(classes).map((each) => ({
    ...each,
    gunType: gunTypes[Object.keys(guns).indexOf(each.gun)],
  }));
  return { projectileTypes, gunTypes, classTypes };
}
