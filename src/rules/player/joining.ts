import { Life } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { length2 } from '../../engine/maths.ts';
import { ticksIn } from '../../engine/time.ts';
import type { Place } from '../../engine/vector.ts';
import { isKnownToEnemy } from '../sight.ts';
import type { BattleWorld } from '../world.ts';
import { playerOf } from './presence.ts';
import { type SpawnChoice, spawnChoices } from './spawn-choices.ts';

// All of this goes by what the player's side knows, which is what his map shows.

function metresToNearest(places: readonly Readonly<Place>[], { x, z }: Readonly<Place>): number {
  return places.reduce((least, place) => Math.min(least, length2(place.x - x, place.z - z)), Infinity);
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
  const fronts = enemies.length > 0 ? enemies : toTake;
  const drawbackOf = (choice: SpawnChoice): number =>
    Math.abs(metresToNearest(fronts, choice) - bestDistance);
  const open = spawnChoices(world).filter(({ at, isOpen }) => isOpen && at !== 'vehicle');
  return open.reduce((best, choice) => (drawbackOf(choice) < drawbackOf(best) ? choice : best));
}

/** There is a fight that the player could deploy near, or he has waited long enough for one; or nobody is waiting. */
export function isBattleUnderWay(world: BattleWorld): boolean {
  const { nearEnough, latestSeconds } = world.content.soldier.joining;
  const player = playerOf(world);
  const isWaiting = player !== NOBODY && world.soldier.life[player] === Life.waiting;
  if (!isWaiting || world.outcome.isOver[0] || world.tick >= ticksIn(latestSeconds)) return true;
  return metresToNearest(knownEnemies(world), recommendedSpawn(world)) <= nearEnough;
}
