import { z } from 'zod';
import { OBSTACLE_KINDS } from '../space/battlefield.ts';
import { GENERATOR_VERSION } from '../space/build.ts';
import { LOWLAND, rangeOf } from '../space/generator/relief.ts';
import type { Features, HeightImage, Layout, MapPlan, Pair } from '../space/plan.ts';
import { count, nonNegative, place, positive, share, SIDES, signed } from './fields.ts';
import { heightImageSchema } from './height-image.ts';
import { noSuch } from './spelling.ts';
import type { FieldPath } from './validate.ts';

const LARGEST_MAP = 32000;
const MOST_POINTS = 200;
const MOST_FEATURES = 1000;
const MOST_OBSTACLES = 20000;
/** How far from the centre a staged map's bases lie, as a share of its size. */
const STAGED_BASE_SHARE = 0.4;

const size = z.number().min(100).max(LARGEST_MAP).describe('metres along a side');
const extent = positive.max(LARGEST_MAP);
const boxSize = z.tuple([extent, extent, extent]).describe('along x, along z, height');
const heading = signed.default(0).describe('degrees; 0 is +z and 90 is +x');
const farOut = z.number().min(-LARGEST_MAP).max(LARGEST_MAP);
const looseEnd = z.tuple([farOut, farOut]).describe('[x, z]; it may lie outside the map');
const bases = z.strictObject({ coalition: place, vpa: place });

function listOf<Item extends z.ZodType>(item: Item, most = MOST_FEATURES): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(most).default([]);
}

const owner = z.enum([...SIDES, 'neutral']).transform((name) => SIDES.findIndex((side) => side === name));

const point = z
  .strictObject({
    id: z.string().min(1).describe('short, such as A; reports and layouts use it'),
    name: z.string().min(1).optional().describe('as the HUD shows it; its id if left out'),
    at: place,
    radius: positive.max(500).default(50).describe('of the circle in which it is captured'),
    owner: owner.prefault('neutral').describe('at the start'),
    hasPad: z.boolean().default(false).describe('a helicopter pad'),
    isKey: z.boolean().default(false).describe('commanders value it more'),
  })
  .transform((given) => ({ ...given, name: given.name ?? given.id }));

const layout = z.strictObject({
  bases: bases.describe('where each side starts in this layout'),
  points: z
    .record(z.string(), owner)
    .refine((owners) => Object.keys(owners).length > 0, 'needs at least one point')
    .describe('the ids of the points in play, each with its owner at the start'),
});

const features = {
  points: listOf(point, MOST_POINTS).describe('the capture points'),
  ridges: listOf(
    z.strictObject({
      from: looseEnd,
      to: looseEnd,
      height: extent.describe('of the crest'),
      width: extent.describe('foot to foot'),
    }),
  ).describe('long hills, each along a line'),
  lakes: listOf(z.strictObject({ at: looseEnd, radius: extent.describe('to the shore') })).describe(
    'round waters',
  ),
  rivers: listOf(
    z.strictObject({
      course: z.array(looseEnd).min(2).describe('the places that it runs through'),
      width: extent.min(25).default(40).describe('bank to bank'),
      isShallow: z.boolean().optional().describe('it can be waded anywhere'),
    }),
  ).describe('waters that follow a course'),
  fords: listOf(
    z.strictObject({ at: place, radius: extent.default(50).describe('of the shallows') }),
  ).describe('water here can be waded'),
  roads: listOf(z.array(place).min(2)).describe('each is the places that it runs through'),
  woods: listOf(z.strictObject({ at: place, radius: positive.max(2000).describe('to its edge') })).describe(
    'round patches of trees',
  ),
  buildings: listOf(z.strictObject({ at: place, size: boxSize, heading }), MOST_OBSTACLES).describe(
    'solid boxes, which stop movement, sight and shots',
  ),
  props: listOf(
    z.strictObject({
      kind: z.enum(OBSTACLE_KINDS).describe('what it is'),
      at: place,
      size: boxSize,
      heading,
    }),
    MOST_OBSTACLES,
  ).describe('smaller obstacles'),
};

interface Checks {
  readonly complain: (path: FieldPath, message: string) => void;
  readonly checkInside: (at: Pair, path: FieldPath) => void;
}

function checksFor(map: Features, context: z.RefinementCtx): Checks {
  const complain = (path: FieldPath, message: string): void =>
    context.addIssue({ code: 'custom', path: [...path], message, continue: true });
  const checkInside = (at: Pair, path: FieldPath): void => {
    if (at.every((metres) => Math.abs(metres) <= map.size / 2)) return;
    complain(path, `lies outside the map, which reaches ${map.size / 2} m from its centre`);
  };
  return { complain, checkInside };
}

function checkFeatures(map: Features, context: z.RefinementCtx): void {
  const { complain, checkInside } = checksFor(map, context);
  for (const side of SIDES) checkInside(map.bases[side], ['bases', side]);
  for (const list of ['points', 'fords', 'woods', 'buildings', 'props'] as const) {
    map[list].forEach(({ at }, index) => checkInside(at, [list, index, 'at']));
  }
  map.roads.forEach((road, index) =>
    road.forEach((at, step) => {
      checkInside(at, ['roads', index, step]);
      if (String(at) === String(road[step - 1])) complain(['roads', index, step], 'repeats the place before');
    }),
  );
  map.points.forEach(({ id }, index) => {
    if (map.points.findIndex((other) => other.id === id) === index) return;
    complain(['points', index, 'id'], `another point is already called "${id}"`);
  });
}

function resolveLayouts(map: Features, given: z.output<typeof layout>[], context: z.RefinementCtx): Layout[] {
  const { complain, checkInside } = checksFor(map, context);
  const counts = new Set([map.points.length]);
  return given.map(({ bases, points: owners }, index) => {
    for (const side of SIDES) checkInside(bases[side], ['layouts', index, 'bases', side]);
    const ids = Object.keys(owners);
    for (const id of ids.filter((id) => !map.points.some((point) => point.id === id))) {
      complain(
        ['layouts', index, 'points', id],
        noSuch(
          'point',
          id,
          map.points.map((point) => point.id),
        ),
      );
    }
    if (counts.has(ids.length))
      complain(['layouts', index, 'points'], `the map can already be played with ${ids.length} points`);
    counts.add(ids.length);
    const points = map.points.filter(({ id }) => ids.includes(id));
    return { bases, points: points.map((point) => ({ ...point, owner: owners[point.id] })) };
  });
}

/** A scenario's own ground: flat, dry and empty but for what is listed. */
export const stagedMapSchema = z
  .strictObject({
    size: size.default(4000),
    bases: bases.optional().describe('where each side starts; toward the west and east edges if left out'),
    ...features,
  })
  .transform((map, context): Features => {
    const baseX = map.size * STAGED_BASE_SHARE;
    const staged: Features = { ...map, bases: map.bases ?? { coalition: [-baseX, 0], vpa: [baseX, 0] } };
    checkFeatures(staged, context);
    return staged;
  });

/** An image whose ground does not go below sea level is dry. */
function defaultWaterLevel(image: HeightImage | undefined): number {
  if (!image) return 0;
  const { lowest } = rangeOf(image.heights);
  return lowest < 0 ? 0 : lowest - LOWLAND;
}

/** A map file. */
export const mapSchema = z
  .strictObject({
    id: z.string().min(1).describe('what it is called when --map loads it; in a mod, its file’s name counts'),
    name: z.string().min(1).describe('as the menu shows it'),
    size: size.multipleOf(100),
    waterLevel: z
      .number()
      .min(-LARGEST_MAP)
      .max(LARGEST_MAP)
      .optional()
      .describe('ground below this height is under water'),
    heightmap: heightImageSchema.optional().describe('an image that gives the ground its heights'),
    generator: z
      .strictObject({
        version: z
          .literal(GENERATOR_VERSION)
          .default(GENERATOR_VERSION)
          .describe('of the generator that the map was made for'),
        seed: count.default(1).describe('another seed gives other ground'),
        hillHeight: nonNegative
          .max(1000)
          .default(40)
          .describe('from the lowest ground to the highest, ridges aside'),
        hillSpacing: signed.min(100).default(500).describe('about how far apart the hills are'),
        cragHeight: nonNegative
          .max(100)
          .default(0)
          .describe('of the rock faces that break out of high ground'),
        mountains: z
          .strictObject({
            height: positive.max(3000).describe('of the crests'),
            spacing: signed.min(300).describe('about how far apart the crests are'),
            valleyWidth: nonNegative.describe(
              'of the low ground along rivers and roads, and round bases and points',
            ),
            flankWidth: positive.describe("from a valley's floor to the mountains' full height"),
          })
          .optional()
          .describe('ranges between the valleys; none if left out'),
        symmetry: share
          .default(0)
          .describe('at 1 the heights are the same after a half turn about the centre'),
        isMirrored: z
          .boolean()
          .default(false)
          .describe(
            'houses, trees and rocks are made in the west half, and repeated in the east by a half turn',
          ),
        treesPerSquareKm: nonNegative.max(2000).default(130).describe('outside the woods'),
        rocksPerSquareKm: nonNegative.max(2000).default(30).describe('scattered boulders'),
      })
      .prefault({})
      .describe('how the ground, trees and rocks are made'),
    bases: bases.describe('where each side starts'),
    ...features,
    points: z.array(point).min(1).max(MOST_POINTS).describe('the capture points'),
    roads: features.roads
      .unwrap()
      .optional()
      .describe('each is the places that it runs through; found automatically if left out'),
    villages: listOf(
      z.strictObject({ at: place, radius: positive.max(1000).describe('to its edge') }),
    ).describe('houses line the roads inside each'),
    layouts: listOf(layout).describe('a mode takes the one that has as many points as it wants'),
  })
  .transform((given, context): MapPlan => {
    const map = { ...given, roads: given.roads ?? [] };
    checkFeatures(map, context);
    return {
      ...map,
      waterLevel: given.waterLevel ?? defaultWaterLevel(given.heightmap),
      findsRoads: !given.roads || given.heightmap !== undefined,
      layouts: resolveLayouts(map, map.layouts, context),
    };
  });
