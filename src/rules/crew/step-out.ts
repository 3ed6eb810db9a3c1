import { Parachute } from '../../components/crew.ts';
import { Gait, Vault } from '../../components/soldier.ts';
import { type Place, setPlace } from '../../engine/vector.ts';
import { canStand, surfaceAt } from '../../space/footing.ts';
import { xOn, zOn } from '../../space/geometry.ts';
import { isAirborne } from '../aircraft.ts';
import { hullOf } from '../player/hull.ts';
import { standingPlaceNear } from '../player/spawn-place.ts';
import { type BattleWorld, stop } from '../world.ts';

/** Enough that a hull which swings as it drives off misses him. */
const CLEAR_OF_HULL = 2;
/** To the right and ahead, in halves of the hull: the left side, the right side, the tail, the nose. */
const DOORS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** Puts him on his feet beside the vehicle; from the air, under a parachute over ground that he can stand on. */
export function stepOut(world: BattleWorld, soldier: number, vehicle: number): void {
  const { entities, transform, gait } = world;
  const { x, z } = placeBeside(world, vehicle);
  const ground = surfaceAt(world.field, x, z);
  entities.add(soldier, Gait);
  entities.add(soldier, Vault);
  gait.stamina[soldier] = world.content.soldier.sprint.staminaSeconds;
  stop(world, soldier);
  transform.x[soldier] = x;
  transform.y[soldier] = ground;
  transform.z[soldier] = z;
  if (!isAirborne(world, vehicle)) return;
  entities.add(soldier, Parachute);
  gait.isAirborne[soldier] = 1;
  // Under it, where it cannot run into him.
  transform.y[soldier] = Math.max(ground, transform.y[vehicle] - 2 * hullOf(world, vehicle).halfLength);
}

function placeBeside(world: BattleWorld, vehicle: number): Place {
  const hull = hullOf(world, vehicle);
  const { place } = world.scratch.player;
  for (const [right, ahead] of DOORS) {
    const across = right * (hull.halfWidth + CLEAR_OF_HULL);
    const along = ahead * (hull.halfLength + CLEAR_OF_HULL);
    setPlace(place, xOn(hull, across, along), zOn(hull, across, along));
    if (canStand(world.field, world.content.soldierMobility, place.x, place.z)) return place;
  }
  return standingPlaceNear(world, hull.x, hull.z);
}
