import { z } from 'zod';
import { TERRAINS } from '../space/hex/board.ts';
import { count, expectKnown, nonNegative, positive, share } from './fields.ts';

export const ROLES = ['capture', 'defend', 'attack', 'strike'] as const;
export type PieceRole = (typeof ROLES)[number];

/** Models that the board has of its own, beside the battlefield's. */
export const BOARD_MODELS = ['howitzer', 'bomber'] as const;
export type BoardModel = (typeof BOARD_MODELS)[number];

const money = count.max(1_000_000);
const bonus = nonNegative.describe('0.2 adds a fifth. Aircraft get none');
const hexes = count.min(1).max(12);

const mapSchema = z.strictObject({
  columns: count.min(8).max(80).describe('Hexes from west to east'),
  rows: count.min(4).max(50).multipleOf(2).describe('Even, so that the board is the same from either side'),
  hexesPerCity: positive.min(8).describe('The board has a city for each so many'),
  featureHexes: positive.describe('About the width of a range or a lake'),
  shares: z
    .strictObject({
      water: share.max(0.5).describe('Lakes'),
      mountain: share.describe('Mountains'),
      hill: share.describe('Hills'),
      forest: share.describe('Forests'),
    })
    .describe('Of the board; the rest is plain'),
});

const terrainSchema = z.strictObject({
  moveCost: hexes.nullable().describe('null: only aircraft can enter'),
  attackBonus: bonus,
  defenceBonus: bonus,
  income: money.describe('Each turn, to the side with a ground unit on it'),
});

const siteSchema = z.strictObject({
  income: money.describe('Money each turn, to its owner'),
  industry: money.describe('Industry each turn, to its owner'),
  capturePoints: count.min(1).max(1000).describe('That it takes to capture'),
  defenceBonus: bonus,
});

const battleSchema = z.strictObject({
  seconds: positive.max(900).describe('A battle that is not decided by then is broken off'),
  approach: positive.min(100).max(600).describe('Metres from the attackers’ start to the defenders'),
  classes: z
    .strictObject({
      againstInfantry: z.string().describe('An entry of classes.json'),
      againstArmour: z.string().describe('An entry of classes.json'),
    })
    .describe('The player’s'),
  grounds: z
    .record(
      z.enum([...TERRAINS, 'city']),
      z.strictObject({
        woods: count.max(40).describe('How many patches of trees'),
        houses: count.max(60).describe('How many houses'),
        ridges: count.max(20).describe('How many ridges'),
        ridgeHeight: positive.max(60).describe('Metres'),
      }),
    )
    .describe('By the defender’s hex'),
});

const pieceSchema = z.strictObject({
  name: z.string().min(1).describe('As the screens show it'),
  cost: money.min(1).describe('Money, to recruit'),
  industry: money.default(0).describe('Industry, to recruit'),
  attack: positive.describe('Its strength when it strikes'),
  defence: nonNegative.describe('Its strength when it is struck'),
  move: hexes.describe('Movement points a turn'),
  health: count.min(1).max(1000).describe('When it is whole'),
  range: z
    .tuple([hexes, hexes])
    .refine(([least, most]) => least <= most, 'the least comes first')
    .default([1, 1])
    .describe('Least and most, in hexes'),
  worth: positive.describe('To the AIs'),
  role: z.enum(ROLES).describe('What the AIs recruit it for. Only `capture` units take cities'),
  flies: z.boolean().default(false).describe('It crosses any terrain, and gains nothing from it'),
  favouredAtBase: share
    .default(0)
    .describe('How often the advanced AI picks it at a base, where the dearest is considered first'),
  model: z
    .string()
    .describe(
      `What stands for it on the board: one of the battlefield’s unit types, ${BOARD_MODELS.join(' or ')}`,
    ),
  modelShade: positive.max(2).default(1).describe('Below 1 its paint is darker'),
  modelScale: positive.max(2).default(1).describe('Multiplies the size of its model'),
  fields: z
    .array(z.string())
    .max(8)
    .default([])
    .describe('The units that it brings to a battle at full health. With none, it stays out'),
});

export const theatreSchema = z
  .strictObject({
    map: mapSchema.describe('How the board is generated'),
    terrain: z
      .record(z.enum(TERRAINS), terrainSchema)
      .refine(({ plain }) => plain.moveCost !== null, 'cities stand on plains, so those must be passable')
      .describe('What each kind of hex costs and gives'),
    city: siteSchema.describe('The figures of a city'),
    base: siteSchema.describe('The figures of a base'),
    start: z
      .strictObject({
        money: money.describe('In its treasury'),
        industry: money.describe('In its treasury'),
        units: z.array(z.string()).min(1).max(6).describe('Entries of `units`'),
      })
      .describe('What each side begins with'),
    income: money.describe('Each turn, whatever a side holds'),
    secondMoveBonus: money.describe('Paid once, with its first income, to the side that moves second'),
    capturePerAction: count.min(1).max(1000).describe('Capture points gained by each capture action'),
    turnLimit: count.min(1).max(10_000).describe('The war ends after this turn'),
    leastFightingWorth: nonNegative.describe('A side with no city, and units worth less than this, has lost'),
    speeds: z
      .array(positive.max(100))
      .length(5)
      .describe('For watching. At 1, two orders are shown a second'),
    battle: battleSchema.describe('Attacks that the player fights out on the battlefield'),
    units: z.record(z.string(), pieceSchema).describe('By id: what can be recruited'),
  })
  .superRefine(({ start, units }, context) =>
    start.units.forEach((name, i) => expectKnown(context, 'unit type', units, name, ['start', 'units', i])),
  );

export type TheatreData = z.output<typeof theatreSchema>;
export type TerrainData = z.output<typeof terrainSchema>;
export type SiteData = z.output<typeof siteSchema>;

export interface PieceType extends z.output<typeof pieceSchema> {
  readonly id: string;
  readonly index: number;
  /** Attack and defence together. */
  readonly power: number;
}

export function compilePieceTypes({ units }: TheatreData): PieceType[] {
  return Object.entries(units).map(([id, unit], index) => ({
    ...unit,
    id,
    index,
    power: unit.attack + unit.defence,
  }));
}
