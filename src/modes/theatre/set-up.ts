import { City, WAR_LAYOUT, type WarEventType } from '../../components/theatre.ts';
import { COALITION, NEUTRAL, VPA } from '../../components/unit.ts';
import { createWorld } from '../../engine/world.ts';
import { spawnPiece } from '../../rules/theatre/pieces.ts';
import type { WarWorld } from '../../rules/theatre/position.ts';
import type { Content } from '../../schema/content.ts';
import type { SettledWarOptions } from '../../schema/war-options.ts';
import { type Board, TERRAINS } from '../../space/hex/board.ts';
import { generateBoard } from '../../space/hex/generate.ts';
import { DIRECTIONS } from '../../space/hex/grid.ts';
import type { LedWorld } from './world.ts';

/** A move, an action and a recruit. */
const ORDERS_PER_HEX = 3;

/** The first turn, with the cities and the money in place but no units yet. */
export function createWarWorld(content: Content, board: Board): WarWorld {
  const { count } = board.grid;
  const sites = [...board.bases, ...board.cities];
  const core = createWorld<typeof WAR_LAYOUT, WarEventType>(WAR_LAYOUT, {
    entities: count + sites.length + 1,
    hexes: count,
    orders: count * ORDERS_PER_HEX,
  });
  const cities = sites.map((hex, index) => {
    const id = core.entities.spawn(City);
    const isBase = index < board.bases.length;
    core.city.hex[id] = hex;
    core.city.isBase[id] = isBase ? 1 : 0;
    core.city.owner[id] = isBase ? index : NEUTRAL;
    core.hexes.city[hex] = id;
    return id;
  });
  core.turn.number[0] = 1;
  core.treasury.money.fill(content.theatre.start.money);
  core.treasury.industry.fill(content.theatre.start.industry);
  const ground = Array.from(board.terrain, (kind) => content.theatre.terrain[TERRAINS[kind]]);
  return { ...core, content, board, ground, cities };
}

/** Each side's first units stand beside its base, toward the enemy. */
function musterArmies(world: WarWorld): void {
  const { content, board } = world;
  const { grid, bases } = board;
  const places = [...grid.neighbours.subarray(bases[0] * DIRECTIONS, (bases[0] + 1) * DIRECTIONS)].sort(
    (a, b) => grid.distance(a, bases[1]) - grid.distance(b, bases[1]),
  );
  content.theatre.start.units.forEach((name, index) => {
    const [type] = content.pieceTypes.filter(({ id }) => id === name);
    spawnPiece(world, type, COALITION, places[index]);
    spawnPiece(world, type, VPA, grid.opposite(places[index]));
  });
}

export function setUpWar(content: Content, options: SettledWarOptions): LedWorld {
  const { map, terrain } = content.theatre;
  const world = createWarWorld(content, generateBoard(map, terrain, options.seed));
  musterArmies(world);
  return { ...world, options };
}
