import { Life } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { length2 } from '../../engine/maths.ts';
import { ticksIn } from '../../engine/time.ts';
import type { Place } from '../../engine/vector.ts';
import { NeighbourGrid } from '../../space/grid.ts';
import { isKnownToEnemy } from '../sight.ts';
import type { BattleWorld } from '../world.ts';
import { playerOf } from './presence.ts';
import { type SpawnChoice, spawnChoices } from './spawn-choices.ts';

// All of this goes by what the player's side knows, which is what his map shows.

const CELL_METRES = 100;

/** From any place to the nearest of these. A large army has thousands of spawns, and knows of thousands of enemies. */
function rangeFinder(
  { field }: BattleWorld,
  places: readonly Readonly<Place>[],
): (from: Readonly<Place>) => number {
  const grid = new NeighbourGrid(field.size, CELL_METRES, places.length);
  const nearest = new Int32Array(1);
  places.forEach(({ x, z }, index) => grid.insert(index, x, z));
  return ({ x, z }) =>
    grid.nearest(x, z, Infinity, 1, nearest) > 0
      ? length2(places[nearest[0]].x - x, places[nearest[0]].z - z)
      : Infinity;
}

function knownEnemies(world: BattleWorld): Place[] {
  const isKnownOnTheGround = (unit: number): boolean =>
    world.unit.side[unit] !== world.setup.playerSide &&
    isKnownToEnemy(world, unit) &&
    !world.aircraft.has[unit];
  const known = world.lists.fielded.toArray().filter(isKnownOnTheGround);
  return known.map((unit) => ({ x: world.intel.x[unit], z: world.intel.z[unit] }));
}

/** The open spawn that is near a fight but not in its teeth; with no enemy known, the nearest to a point to take. */
export function recommendedSpawn(world: BattleWorld): SpawnChoice {
  const { bestDistance } = world.content.soldier.joining;
  const enemies = knownEnemies(world);
  const toTake = world.field.points.filter(
    (_, point) => world.points.owner[point] !== world.setup.playerSide,
  );
  const metresToFront = rangeFinder(world, enemies.length > 0 ? enemies : toTake);
  return spawnChoices(world)
    .filter(({ at, isOpen }) => isOpen && at !== 'vehicle')
    .map((choice) => ({ choice, drawback: Math.abs(metresToFront(choice) - bestDistance) }))
    .reduce((best, other) => (other.drawback < best.drawback ? other : best)).choice;
}

/** There is a fight that the player could deploy near, or he has waited long enough for one; or nobody is waiting. */
export function isBattleUnderWay(world: BattleWorld): boolean {
  const { nearEnough, latestSeconds } = world.content.soldier.joining;
  const player = playerOf(world);
  const isWaiting = player !== NOBODY && world.soldier.life[player] === Life.waiting;
  if (!isWaiting || world.outcome.isOver[0] || world.tick >= ticksIn(latestSeconds)) return true;
  return rangeFinder(world, knownEnemies(world))(recommendedSpawn(world)) <= nearEnough;
}
