import { Intent } from '../components/aircraft.ts';
import { cos, sin, TWO_PI } from '../engine/maths.ts';
import { type Place, setPlace } from '../engine/vector.ts';
import type { FlightData } from '../schema/air.ts';
import { canStand, isOnRoad, surfaceAt } from '../space/footing.ts';
import { isOccupied } from './nearby.ts';
import { isOpenGround } from './open-ground.ts';
import { type BattleWorld, typeOf } from './world.ts';

/** How often a bot pilot sets its course. */
export const FLIGHT_HZ = 10;

const LANDING_TRIES = 60;
/** Successive tries turn by this, which covers a disc evenly. */
const GOLDEN_ANGLE = TWO_PI * 0.381966;

export function isAirborne({ aircraft }: BattleWorld, id: number): boolean {
  return aircraft.has[id] === 1 && aircraft.isOnGround[id] === 0;
}

export function isJet(world: BattleWorld, id: number): boolean {
  return typeOf(world, id).moves === 'wing';
}

export function flightOf(world: BattleWorld, id: number): FlightData {
  return isJet(world, id) ? world.content.air.wing : world.content.air.rotor;
}

/** What an aircraft would hit: the ground, a bridge or the water. */
export function floorAt({ field }: BattleWorld, x: number, z: number): number {
  return Math.max(surfaceAt(field, x, z), field.waterLevel);
}

export function flyTo({ aircraft }: BattleWorld, id: number, intent: number, x: number, z: number): void {
  aircraft.intent[id] = intent;
  aircraft.goalX[id] = x;
  aircraft.goalZ[id] = z;
}

/** Puts an aircraft at its cruising height, where it stands; a jet at speed. */
export function putInFlight(world: BattleWorld, id: number): void {
  const { transform, motion } = world;
  const speed = isJet(world, id) ? typeOf(world, id).roadSpeed * flightOf(world, id).patrolSpeed : 0;
  world.aircraft.isOnGround[id] = 0;
  transform.y[id] = floorAt(world, transform.x[id], transform.z[id]) + flightOf(world, id).altitude;
  motion.x[id] = sin(transform.heading[id]) * speed;
  motion.z[id] = cos(transform.heading[id]) * speed;
  flyTo(world, id, Intent.station, transform.x[id], transform.z[id]);
}

/** The nearest level, dry and empty ground to a place. */
export function findLandingGround(world: BattleWorld, id: number, x: number, z: number, out: Place): boolean {
  const { mobility } = typeOf(world, id);
  const { landingRadius } = world.content.air.lift;
  for (let tried = 0; tried < LANDING_TRIES; tried++) {
    const metres = 2 * landingRadius * Math.sqrt(tried + 2);
    setPlace(out, x + sin(tried * GOLDEN_ANGLE) * metres, z + cos(tried * GOLDEN_ANGLE) * metres);
    const isClear = canStand(world.field, mobility, out.x, out.z) && !isOnRoad(world.field, out.x, out.z);
    if (
      isClear &&
      isOpenGround(world, mobility, out.x, out.z, landingRadius) &&
      !isOccupied(world, out.x, out.z, landingRadius)
    )
      return true;
  }
  return false;
}
