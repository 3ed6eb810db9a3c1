import { Intent, LiftStage } from '../../components/aircraft.ts';
import { Driven } from '../../components/crew.ts';
import { OrderKind, PlatoonState } from '../../components/platoon.ts';
import { NOBODY } from '../../engine/entities.ts';
import { clamp } from '../../engine/maths.ts';
import { canStand } from '../../space/footing.ts';
import { findLandingGround, FLIGHT_HZ, flyTo, isAirborne } from '../aircraft.ts';
import { issueOrder } from '../orders.ts';
import { objectiveOf } from '../platoon.ts';
import { placeUnit } from '../spawning.ts';
import { nextPassenger, unload } from '../transport.ts';
import { type BattleWorld, isAlive, stop, typeOf } from '../world.ts';
import { dismissHailed, platoonOf } from './passengers.ts';

/** Returns the controls to the bot, with the vehicle in a state that it can carry on from. */
export function handBack(world: BattleWorld, vehicle: number): void {
  const { x, z, heading } = world.transform;
  world.entities.remove(vehicle, Driven);
  dismissHailed(world, vehicle);
  if (!isAlive(world, vehicle)) return;
  if (!isAirborne(world, vehicle) && hasStrangersAboard(world, vehicle)) unload(world, vehicle);
  if (world.aircraft.has[vehicle]) return resumeFlight(world, vehicle);
  // A bot steers only where it has looked, and never on slopes as steep as the player may have taken.
  stop(world, vehicle);
  if (!canStand(world.field, typeOf(world, vehicle).mobility, x[vehicle], z[vehicle]))
    placeUnit(world, vehicle, x[vehicle], z[vehicle], heading[vehicle]);
}

/** Only the player may fly beyond the edge, and it is a moment before the bot takes hold. */
function bringInside({ field, transform, motion }: BattleWorld, aircraft: number): void {
  const edge = field.size / 2 - 1;
  for (const axis of ['x', 'z'] as const) {
    const metres = (transform[axis][aircraft] = clamp(transform[axis][aircraft], -edge, edge));
    const speed = motion[axis][aircraft];
    motion[axis][aircraft] = clamp(speed, (-edge - metres) * FLIGHT_HZ, (edge - metres) * FLIGHT_HZ);
  }
}

/** It holds where it is until its next order, or with troops aboard flies them on to their objective. */
function resumeFlight(world: BattleWorld, aircraft: number): void {
  const { airWing, transform } = world;
  const { place } = world.scratch;
  bringInside(world, aircraft);
  const intent = isAirborne(world, aircraft) ? Intent.station : Intent.land;
  flyTo(world, aircraft, intent, transform.x[aircraft], transform.z[aircraft]);
  const wing = platoonOf(world, aircraft);
  const troops = platoonOf(world, nextPassenger(world, aircraft));
  if (wing === NOBODY || troops === NOBODY) return;
  const objective = objectiveOf(world, troops);
  if (!findLandingGround(world, aircraft, objective.x, objective.z, place)) return;
  issueOrder(world, wing, OrderKind.airAssault, world.order.point[troops]);
  airWing.liftStage[wing] = LiftStage.carrying;
  airWing.landingX[wing] = place.x;
  airWing.landingZ[wing] = place.z;
  flyTo(world, aircraft, Intent.land, place.x, place.z);
}

/** A bot would never set down any but its own platoon's squads, on their way to their staging point. */
function hasStrangersAboard(world: BattleWorld, vehicle: number): boolean {
  const { ids, count } = world.lists.passengers;
  const own = platoonOf(world, vehicle);
  for (let i = 0; i < count; i++) {
    if (world.embarked.vehicle[ids[i]] !== world.entities.refOf(vehicle)) continue;
    if (platoonOf(world, ids[i]) !== own || world.platoon.state[own] !== PlatoonState.move) return true;
  }
  return false;
}
