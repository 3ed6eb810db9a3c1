import { NOBODY } from '../../engine/entities.ts';
import { setVector } from '../../engine/vector.ts';
import { hurtVehicle } from '../damage.ts';
import { type BattleWorld, typeOf } from '../world.ts';

/** The player's vehicle has run into something at `speed`. Armour is no help. */
export function crash(world: BattleWorld, vehicle: number, speed: number): void {
  const { x, y, z } = world.transform;
  const { safeSpeed, damagePerSpeed, aircraftFactor } = world.content.crew.crash;
  if (speed <= safeSpeed) return;
  const event = world.events.emit('collided', vehicle);
  event.amount = (speed - safeSpeed) * damagePerSpeed * (world.aircraft.has[vehicle] ? aircraftFactor : 1);
  setVector(event.at, x[vehicle], y[vehicle], z[vehicle]);
  hurtVehicle(world, vehicle, event.amount, typeOf(world, vehicle).armour, NOBODY);
}
