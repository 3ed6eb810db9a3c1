import { cos, sin, TWO_PI } from '../../engine/maths.ts';
import { type Place, setPlace } from '../../engine/vector.ts';
import type { Base } from '../../space/battlefield.ts';
import { isOnRoad, isWayClear, nearestStanding, waterDepthAt } from '../../space/footing.ts';
import { unitsWithin } from '../nearby.ts';
import { type BattleWorld, distanceTo } from '../world.ts';
import { UNIT_REACH } from './hull.ts';
import type { SpawnChoice } from './spawn-choices.ts';

const ATTEMPTS = 40;

/** The place itself if he can stand there, else the nearest where he can. */
export function standingPlaceNear(world: BattleWorld, x: number, z: number): Place {
  const place = { x, z };
  nearestStanding(world.field, world.content.soldierMobility, x, z, place);
  return place;
}

/** Somewhere in a circle: by choice dry, out of the traffic, and with no wall in his face. */
export function spawnPlaceIn(world: BattleWorld, choice: SpawnChoice): Place {
  const area = choice.at === 'squad' ? behind(choice, world.content.soldier.redeploy.behindSquad) : choice;
  const { player: random } = world.random;
  const { place } = world.scratch.player;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const bearing = random.between(0, TWO_PI);
    const distance = area.radius * world.content.match.spawning.shareOfRadius * Math.sqrt(random.next());
    setPlace(place, area.x + sin(bearing) * distance, area.z + cos(bearing) * distance);
    if (isGoodStart(world, place, area.heading)) return { ...place };
  }
  return standingPlaceNear(world, area.x, area.z);
}

/** Not in its midst, where the men would march through him. */
function behind(area: Base, metres: number): Base {
  return { ...area, x: area.x - sin(area.heading) * metres, z: area.z - cos(area.heading) * metres };
}

function isGoodStart(world: BattleWorld, { x, z }: Place, heading: number): boolean {
  const { field, content } = world;
  const { clearGround } = content.match.spawning;
  const aheadX = x + sin(heading) * clearGround;
  const aheadZ = z + cos(heading) * clearGround;
  if (isOnRoad(field, x, z) || waterDepthAt(field, x, z) > 0) return false;
  return (
    isWayClear(field, content.soldierMobility, x, z, aheadX, aheadZ) &&
    !isVehicleWithin(world, x, z, clearGround)
  );
}

function isVehicleWithin(world: BattleWorld, x: number, z: number, range: number): boolean {
  const { nearby } = world.scratch.player;
  const count = unitsWithin(world, x, z, range + UNIT_REACH, nearby);
  return nearby.subarray(0, count).some((id) => world.vehicle.has[id] && distanceTo(world, id, x, z) < range);
}
