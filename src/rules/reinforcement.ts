import { EMPTY_PLACE, PLATOON_PLACES } from '../components/platoon.ts';
import { cos, headingOf, lerp, sin, TWO_PI } from '../engine/maths.ts';
import { type Place, setPlace } from '../engine/vector.ts';
import type { UnitType } from '../schema/unit-types.ts';
import { canStand, isOnRoad } from '../space/footing.ts';
import { isOccupied, noteArrival } from './nearby.ts';
import { isOpenGround } from './open-ground.ts';
import { enlist, holderOf, takeStock } from './platoon.ts';
import { nextSpawnSite } from './spawn-sites.ts';
import { spawnUnit } from './spawning.ts';
import { type BattleWorld, enemyOf } from './world.ts';

const PLACES_TRIED = 60;

function isFitToSpawn(world: BattleWorld, type: UnitType, x: number, z: number): boolean {
  const { field } = world;
  return (
    canStand(field, type.mobility, x, z) &&
    !isOnRoad(field, x, z) &&
    !isOccupied(world, x, z, type.length + type.width) &&
    isOpenGround(world, type.mobility, x, z, world.content.match.spawning.clearGround)
  );
}

export function findSpawn(
  world: BattleWorld,
  type: UnitType,
  centre: Place,
  least: number,
  most: number,
  out: Place,
): boolean {
  const { bots } = world.random;
  for (let tried = 0; tried < PLACES_TRIED; tried++) {
    const bearing = bots.between(0, TWO_PI);
    const metres = lerp(least, most, Math.sqrt(bots.next()));
    setPlace(out, centre.x + sin(bearing) * metres, centre.z + cos(bearing) * metres);
    if (isFitToSpawn(world, type, out.x, out.z)) return true;
  }
  return false;
}

/** Fills an empty place of a platoon. Where there is no room it stays empty, for the next wave. */
export function reinforce(world: BattleWorld, platoon: number, place: number): void {
  const { spawning } = world.content.match;
  const side = world.platoon.side[platoon];
  const type = world.content.unitTypes[world.platoon.memberTypes[platoon * PLATOON_PLACES + place]];
  const centre = nextSpawnSite(world, platoon, type);
  const least = type.men > 0 ? 0 : spawning.vehicleRing[0];
  const most = type.men > 0 ? centre.radius * spawning.shareOfRadius : spawning.vehicleRing[1];
  // A larger army needs more ground: the area grows with the scale.
  const room = Math.sqrt(world.spread.massing);
  const at = world.scratch.place;
  if (world.entities.room === 0 || !findSpawn(world, type, centre, least, most * room, at)) return;
  world.platoon.homeX[platoon] = centre.x;
  world.platoon.homeZ[platoon] = centre.z;
  const front = world.field.bases[enemyOf(side)];
  const unit = spawnUnit(world, type, side, at.x, at.z, headingOf(front.x - at.x, front.z - at.z));
  noteArrival(world, unit);
  enlist(world, platoon, place, unit);
  world.platoon.respawnTick[platoon * PLATOON_PLACES + place] = 0;
  takeStock(world, platoon);
}

export function isVacant(world: BattleWorld, platoon: number, place: number): boolean {
  return (
    world.platoon.memberTypes[platoon * PLATOON_PLACES + place] !== EMPTY_PLACE &&
    !holderOf(world, platoon, place)
  );
}
