import { Hasher } from '../engine/hash.ts';
import { clamp, length2 } from '../engine/maths.ts';
import { type Place, setPlace } from '../engine/vector.ts';
import type { Battlefield } from './battlefield.ts';
import { NO_COVER } from './cover.ts';
import { indexField } from './field-index.ts';
import { createTerrain } from './generator/sculpt.ts';
import { plotAt, Site } from './generator/site.ts';
import type { GroundRules } from './plan.ts';
import { buildRoadGraph } from './road-graph.ts';
import { findRegions, linkOpenCells } from './routing/grid-search.ts';

/** Rises with any change to what is built from the same tiles. */
export const PLATFORM_VERSION = 1;

export const TILES = { floor: '.', pit: ' ', pillar: 'O', wallAcross: '-', wallAlong: '|' } as const;

/** Metres. The floor is at height 0. */
export const PILLAR = { width: 1.4, height: 6 } as const;
export const LOW_WALL = { thickness: 0.7, height: 1.05 } as const;
export const FLOOR_THICKNESS = 3;
const CHASM_DEPTH = 80;
const MARGIN = 24;
const TERRAIN_SPACING = 2;
/** Of a tile. However broad a walker is, it fits through a gap of one. */
const WIDEST_CLEARANCE = 0.4;

/** A floor of square tiles over a chasm. Tiles run by rows from -z, with a border of pit all round. */
export interface Platform {
  readonly tileSize: number;
  readonly columns: number;
  readonly rows: number;
  /** One of `TILES` for each. */
  readonly signs: string;
  /** 0 for bare floor. */
  readonly blocked: Uint8Array;
  readonly links: Uint8Array;
  /** Equal for tiles that a walk joins. */
  readonly regions: Int32Array;
}

/** `plan` has the northern row first, as it is drawn in a file. */
export function layPlatform(plan: readonly string[], tileSize: number): Platform {
  const columns = Math.max(...plan.map((row) => row.length)) + 2;
  const rows = ['', ...plan.toReversed(), ''].map((row) => (TILES.pit + row).padEnd(columns, TILES.pit));
  const signs = rows.join('');
  const blocked = Uint8Array.from(signs, (sign) => Number(sign !== TILES.floor));
  const links = new Uint8Array(blocked.length);
  linkOpenCells(blocked, columns, links);
  return {
    tileSize,
    columns,
    rows: rows.length,
    signs,
    blocked,
    links,
    regions: findRegions(links, columns),
  };
}

export function tileAt({ tileSize, columns, rows }: Platform, x: number, z: number): number {
  const column = clamp(x / tileSize + columns / 2, 0, columns - 1) | 0;
  return (clamp(z / tileSize + rows / 2, 0, rows - 1) | 0) * columns + column;
}

export function tileCentre({ tileSize, columns, rows }: Platform, tile: number, out: Place): Place {
  const row = Math.floor(tile / columns);
  return setPlace(
    out,
    (tile - row * columns + 0.5 - columns / 2) * tileSize,
    (row + 0.5 - rows / 2) * tileSize,
  );
}

/** Whether a walker of that radius is wholly on bare floor. */
export function isOnFloor(platform: Platform, x: number, z: number, radius: number): boolean {
  const { blocked, tileSize } = platform;
  const reach = Math.min(radius, tileSize * WIDEST_CLEARANCE);
  return (
    !blocked[tileAt(platform, x - reach, z - reach)] &&
    !blocked[tileAt(platform, x + reach, z - reach)] &&
    !blocked[tileAt(platform, x - reach, z + reach)] &&
    !blocked[tileAt(platform, x + reach, z + reach)]
  );
}

/** Whether it stays so along a straight way, once it has left `from`. */
export function isFloorBetween(platform: Platform, from: Place, to: Place, radius: number): boolean {
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  const steps = Math.ceil((3 * length2(stepX, stepZ)) / platform.tileSize);
  for (let step = 1; step <= steps; step++) {
    if (!isOnFloor(platform, from.x + (stepX * step) / steps, from.z + (stepZ * step) / steps, radius))
      return false;
  }
  return true;
}

/** The platform as ground that soldiers walk and bullets strike: slabs, pillars and walls, high above the terrain. */
export function buildPlatformField(id: string, platform: Platform, rules: GroundRules): Battlefield {
  const size = Math.max(platform.columns, platform.rows) * platform.tileSize + 2 * MARGIN;
  const terrain = createTerrain(size, TERRAIN_SPACING);
  terrain.heights.fill(-CHASM_DEPTH);
  const waterLevel = -2 * CHASM_DEPTH;
  const site = new Site(terrain, waterLevel);
  raiseSlabs(site, platform);
  raiseFittings(site, platform);
  const contents = { terrain, rules, obstacles: site.obstacles(), roads: [], bridges: [] };
  const base = { x: 0, z: 0, radius: 0, heading: 0 };
  return {
    ...contents,
    id,
    size,
    waterLevel,
    bases: [base, base],
    points: [],
    pads: [],
    villages: [],
    woods: [],
    cover: NO_COVER,
    index: indexField(contents, () => true),
    roadGraph: buildRoadGraph([]),
    checksum: new Hasher()
      .array(contents.obstacles.x)
      .array(contents.obstacles.z)
      .array(contents.obstacles.top)
      .digest(),
  };
}

/** One for each unbroken run of a row. */
function raiseSlabs(site: Site, platform: Platform): void {
  const { tileSize } = platform;
  for (const { 0: run, index } of platform.signs.matchAll(/[^ ]+/g)) {
    const centre = tileCentre(platform, index, { x: 0, z: 0 });
    centre.x += ((run.length - 1) * tileSize) / 2;
    site.raise('rock', plotAt(centre, 0, run.length * tileSize, tileSize), 0, -FLOOR_THICKNESS);
  }
}

function raiseFittings(site: Site, platform: Platform): void {
  const { tileSize } = platform;
  const sizes: Readonly<Record<string, readonly [number, number, number] | undefined>> = {
    [TILES.pillar]: [PILLAR.width, PILLAR.width, PILLAR.height],
    [TILES.wallAcross]: [tileSize, LOW_WALL.thickness, LOW_WALL.height],
    [TILES.wallAlong]: [LOW_WALL.thickness, tileSize, LOW_WALL.height],
  };
  [...platform.signs].forEach((sign, tile) => {
    const size = sizes[sign];
    if (size)
      site.raise('wall', plotAt(tileCentre(platform, tile, { x: 0, z: 0 }), 0, size[0], size[1]), size[2], 0);
  });
}
