import { createNoise2D } from 'simplex-noise';
import { Random } from '../../engine/random.ts';
import { Board, IMPASSABLE, type TerrainId, TERRAINS } from './board.ts';
import { HexGrid } from './grid.ts';

export interface BoardSettings {
  readonly columns: number;
  readonly rows: number;
  readonly hexesPerCity: number;
  readonly featureHexes: number;
  readonly shares: Readonly<Record<Exclude<TerrainId, 'plain'>, number>>;
}

type MoveCosts = Readonly<Record<TerrainId, { readonly moveCost: number | null }>>;

const PLAIN = TERRAINS.indexOf('plain');
/** Each city takes the loneliest of this many places, which spreads them without a pattern. */
const PLACES_TRIED = 12;

/** The half of the board that is drawn; the other is the same, turned half round. */
function firstHalf(grid: HexGrid): number[] {
  return Array.from({ length: grid.count / 2 }, (_, hex) => hex);
}

function lowestFirst(grid: HexGrid, hexes: number[], random: Random, featureHexes: number): number[] {
  const noise = createNoise2D(() => random.next());
  const at = (hex: number): number => noise(grid.xOf(hex) / featureHexes, grid.zOf(hex) / featureHexes);
  // The sum is the same on both halves, so no seam shows where they meet.
  const heights = new Map(hexes.map((hex) => [hex, at(hex) + at(grid.opposite(hex))]));
  return hexes.toSorted((a, b) => (heights.get(a) ?? 0) - (heights.get(b) ?? 0));
}

function drawTerrain(grid: HexGrid, { shares, featureHexes }: BoardSettings, random: Random): Uint8Array {
  const terrain = new Uint8Array(grid.count).fill(PLAIN);
  const cover = (id: keyof typeof shares, hexes: number[]): void => {
    for (const hex of hexes.splice(0, Math.round((shares[id] * grid.count) / 2)))
      terrain[hex] = terrain[grid.opposite(hex)] = TERRAINS.indexOf(id);
  };
  const byHeight = lowestFirst(grid, firstHalf(grid), random, featureHexes);
  cover('water', byHeight);
  cover('mountain', byHeight.reverse());
  cover('hill', byHeight);
  cover('forest', lowestFirst(grid, byHeight, random, featureHexes * 0.7));
  return terrain;
}

function placeCities(
  grid: HexGrid,
  land: number[],
  bases: number[],
  pairs: number,
  random: Random,
): number[] {
  const cities: number[] = [];
  const roomAt = (hex: number): number =>
    Math.min(...[grid.opposite(hex), ...bases, ...cities].map((other) => grid.distance(hex, other)));
  for (let pair = 0; pair < pairs && land.length > 0; pair++) {
    const places = Array.from({ length: PLACES_TRIED }, () => land[random.below(land.length)]);
    const place = places.reduce((best, hex) => (roomAt(hex) > roomAt(best) ? hex : best));
    if (roomAt(place) > 1) cities.push(place, grid.opposite(place));
  }
  return cities;
}

export function boardOf(
  grid: HexGrid,
  terrain: Uint8Array,
  moveCosts: MoveCosts,
  bases: readonly number[],
  cities: readonly number[],
): Board {
  const costs = Uint16Array.from(terrain, (kind) => moveCosts[TERRAINS[kind]].moveCost ?? IMPASSABLE);
  return new Board(grid, terrain, costs, bases, cities);
}

/** The same from either side, and every city can be reached overland. */
export function generateBoard(settings: BoardSettings, moveCosts: MoveCosts, seed: number): Board {
  const { columns, rows } = settings;
  const grid = new HexGrid(columns, rows);
  const random = new Random().seed(seed);
  const terrain = drawTerrain(grid, settings, random);
  const clear = (hex: number): void => void (terrain[hex] = terrain[grid.opposite(hex)] = PLAIN);

  const home = (1 + random.below(rows - 2)) * columns + 1;
  const bases = [home, grid.opposite(home)];
  grid.around(home, 1, clear);
  const isInland = (hex: number): boolean => hex >= columns && (hex + 1) % columns > 1;
  const land = firstHalf(grid).filter((hex) => isInland(hex) && TERRAINS[terrain[hex]] !== 'water');
  const cities = placeCities(grid, land, bases, Math.round(grid.count / settings.hexesPerCity / 2), random);
  cities.forEach(clear);

  let board = boardOf(grid, terrain, moveCosts, bases, cities);
  for (const site of [bases[1], ...cities]) {
    if (board.marchesTo(home)[site] !== IMPASSABLE) continue;
    for (const hex of straightLine(grid, site, home)) if (board.costs[hex] === IMPASSABLE) clear(hex);
    board = boardOf(grid, terrain, moveCosts, bases, cities);
  }
  return board;
}

function straightLine(grid: HexGrid, from: number, to: number): number[] {
  const line = [from];
  for (let left = grid.distance(from, to) - 1; left > 0; left--) {
    let next = from;
    grid.around(line[line.length - 1], 1, (hex) => grid.distance(hex, to) === left && (next = hex));
    line.push(next);
  }
  return line;
}
