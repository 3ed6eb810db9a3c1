import { createNoise2D } from 'simplex-noise';
import { Hasher } from '../engine/hash.ts';
import { headingOf, radians } from '../engine/maths.ts';
import { Random } from '../engine/random.ts';
import type { Place } from '../engine/vector.ts';
import type { Base, Battlefield, ControlPoint, Pad, Patch } from './battlefield.ts';
import { findCover, NO_COVER } from './cover.ts';
import { indexField } from './field-index.ts';
import { raiseMountains } from './generator/mountains.ts';
import { plantWoods, scatter } from './generator/nature.ts';
import { clearPad, findPads } from './generator/pads.ts';
import { LOWLAND, raiseLand, raiseStagedRidges, terrace } from './generator/relief.ts';
import { findRoads } from './generator/road-net.ts';
import { easeRoadSteps } from './generator/road-repair.ts';
import { layRoads, ROAD_SPACING, type Roadworks } from './generator/roads.ts';
import { createTerrain } from './generator/sculpt.ts';
import { plotAt, Site } from './generator/site.ts';
import { fortify } from './generator/strongpoints.ts';
import { buildVillage } from './generator/villages.ts';
import { digWater } from './generator/water.ts';
import { curveThrough, distanceBetween, footprintBetween, subdivide } from './lines.ts';
import { placeOf, type Circle, type Features, type GroundRules, type MapPlan } from './plan.ts';
import { buildRoadGraph } from './road-graph.ts';

/** The same plan and version always give the same ground, so anything that changes the result needs a new one. */
export const GENERATOR_VERSION = 1;

/** Vehicles appear this far from a base's centre at the most, so all of it is kept level and clear. */
const BASE_RADIUS = 160;
const BASE_FLATNESS = 0.8;
const POINT_FLATNESS = 0.92;
const POINT_APRON = 20;
const VALLEY_WIDTH = 170;
const RIVER_SPACING = 40;
const LAKE_BAY_SPACING = 260;
const LAKE_WANDER = 0.22;
const STAGED_WATER_LEVEL = -1;
const STAGED_BANK_WIDTH = 12;

export function buildBattlefield(plan: MapPlan, rules: GroundRules): Battlefield {
  const { waterLevel } = plan;
  const random = new Random().seed(plan.generator.seed);
  const terrain = createTerrain(plan.size);
  raiseLand(terrain, plan, random);
  if (plan.generator.mountains) raiseMountains(terrain, plan, plan.generator.mountains, random);
  const bays = createNoise2D(() => random.next());
  const dig = (valleyWidth: number): void =>
    digWater(terrain, plan, {
      level: waterLevel,
      valleyWidth,
      courseThrough: (places) => curveThrough(places.map(placeOf), RIVER_SPACING),
      lakeWander: (x, z) => LAKE_WANDER * bays(x / LAKE_BAY_SPACING, z / LAKE_BAY_SPACING),
    });
  dig(VALLEY_WIDTH);
  for (const base of basesOf(plan)) terrace(terrain, base, base.radius, BASE_FLATNESS);
  for (const point of pointsOf(plan)) terrace(terrain, point, point.radius + POINT_APRON, POINT_FLATNESS);
  // A terrace beside a river spills into it.
  dig(VALLEY_WIDTH / 5);
  const listed = plan.roads.map((road) => curveThrough(road.map(placeOf), ROAD_SPACING));
  const places = [...basesOf(plan), ...pointsOf(plan)];
  const lines = plan.findsRoads ? [...listed, ...findRoads(terrain, waterLevel, places, listed)] : listed;
  const bankHeight = waterLevel + LOWLAND;
  const roadworks = layRoads(terrain, lines, {
    rules,
    waterLevel,
    fords: plan.fords,
    bankHeight,
    isGraded: true,
  });
  const isBedOrAbutment = (height: number): boolean =>
    height < waterLevel || height === Math.fround(bankHeight);
  if (plan.findsRoads) easeRoadSteps(terrain, roadworks.roads, isBedOrAbutment);

  const site = openSite(new Site(terrain, waterLevel), plan, roadworks);
  const points = pointsOf(plan);
  const pads = findPads(site, basesOf(plan), points);
  for (const pad of pads) clearPad(site, pad);
  for (const base of basesOf(plan)) site.claimCircle(base);
  for (const point of points) fortify(site, point, plan.generator.seed);
  site.buildsInPairs = plan.generator.isMirrored;
  for (const village of plan.villages)
    buildVillage(site, patchOf(village), roadworks.roads, plan.generator.seed);
  plantWoods(site, plan.woods, random);
  scatter(site, plan.generator, random);
  const isNearPoint = (at: Place): boolean =>
    points.some((point) => distanceBetween(at, point) <= rules.sight.propRange);
  return assemble(plan, rules, site, { ...roadworks, pads }, isNearPoint);
}

/** Ground for a scenario: flat at height 0, dry and empty but for what is listed. */
export function buildStagedBattlefield(staged: Features, rules: GroundRules): Battlefield {
  const waterLevel = STAGED_WATER_LEVEL;
  const terrain = createTerrain(staged.size);
  raiseStagedRidges(terrain, staged.ridges);
  digWater(terrain, staged, {
    level: waterLevel,
    valleyWidth: STAGED_BANK_WIDTH,
    courseThrough: (places) => places.map(placeOf),
    lakeWander: () => 0,
  });
  const lines = staged.roads.map((road) => subdivide(road.map(placeOf), ROAD_SPACING));
  const style = { rules, waterLevel, fords: staged.fords, bankHeight: 0, isGraded: false };
  const roadworks = layRoads(terrain, lines, style);
  const site = openSite(new Site(terrain, waterLevel), staged, roadworks);
  const pads = findPads(site, basesOf(staged), pointsOf(staged));
  plantWoods(site, staged.woods, new Random().seed(0));
  const plan = { ...staged, id: 'staged', waterLevel, villages: [] };
  return assemble(plan, rules, site, { ...roadworks, pads }, () => true);
}

/** Puts up what the plan lists, and keeps whatever is generated later off it and off the roads. */
function openSite(site: Site, { buildings, props }: Features, { roads }: Roadworks): Site {
  for (const { centreLine, width } of roads) {
    centreLine.slice(1).forEach((to, step) => site.claim(footprintBetween(centreLine[step], to, width)));
  }
  const houses = buildings.map((building) => ({ ...building, kind: 'house' as const }));
  for (const { kind, at, size, heading } of [...houses, ...props]) {
    site.stand(kind, plotAt(placeOf(at), radians(heading), size[0], size[1]), size[2]);
  }
  return site;
}

function patchOf({ at: [x, z], radius }: Circle): Patch {
  return { x, z, radius };
}

/** Field by field: made by spreading, each would get a shape of its own in V8, and be many times slower to read. */
function pointsOf({ points }: Features): ControlPoint[] {
  return points.map(({ at: [x, z], radius, id, name, owner, hasPad, isKey }) => ({
    x,
    z,
    radius,
    id,
    name,
    owner,
    hasPad,
    isKey,
  }));
}

function basesOf({ bases }: Features): Base[] {
  const places = [placeOf(bases.coalition), placeOf(bases.vpa)];
  return places.map(({ x, z }, side) => {
    const enemy = places[1 - side];
    return { x, z, radius: BASE_RADIUS, heading: headingOf(enemy.x - x, enemy.z - z) };
  });
}

function assemble(
  plan: Features & Pick<MapPlan, 'id' | 'waterLevel' | 'villages'>,
  rules: GroundRules,
  site: Site,
  works: Roadworks & { readonly pads: readonly Pad[] },
  propCutsSight: (at: Place) => boolean,
): Battlefield {
  const contents = { ...works, rules, terrain: site.terrain, obstacles: site.obstacles() };
  const bare: Battlefield = {
    ...contents,
    id: plan.id,
    size: plan.size,
    waterLevel: plan.waterLevel,
    bases: basesOf(plan),
    points: pointsOf(plan),
    villages: plan.villages.map(patchOf),
    woods: plan.woods.map(patchOf),
    index: indexField(contents, propCutsSight),
    roadGraph: buildRoadGraph(works.roads),
    cover: NO_COVER,
    checksum: '',
  };
  return { ...bare, cover: findCover(bare), checksum: checksumOf(bare) };
}

function checksumOf({ terrain, obstacles, roads, bases, points, size, waterLevel }: Battlefield): string {
  const places = [...bases, ...points, ...roads.flatMap(({ centreLine }) => centreLine)];
  const layout = Float32Array.from([size, waterLevel, ...places.flatMap(({ x, z }) => [x, z])]);
  const { kind, x, z, bottom, top, halfWidth, halfLength, heading } = obstacles;
  return [layout, terrain.heights, kind, x, z, bottom, top, halfWidth, halfLength, heading]
    .reduce((hasher, array) => hasher.array(array), new Hasher())
    .digest();
}
