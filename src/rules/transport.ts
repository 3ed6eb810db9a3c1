import { VEHICLE_PLACE } from '../components/platoon.ts';
import { Embarked } from '../components/unit.ts';
import { NOBODY } from '../engine/entities.ts';
import { cos, sin } from '../engine/maths.ts';
import { secondsIn } from '../engine/time.ts';
import { gatherMembers } from './member-slots.ts';
import { memberAt } from './platoon.ts';
import { placeUnit } from './spawning.ts';
import { halt } from './travel.ts';
import { type BattleWorld, distanceBetween, distanceTo, isAlive, stop, typeOf } from './world.ts';

export function freeSeats(world: BattleWorld, vehicle: number): number {
  return typeOf(world, vehicle).seats - world.vehicle.passengers[vehicle];
}

export function isAtTheDoor(world: BattleWorld, squad: number, vehicle: number): boolean {
  const reach = typeOf(world, vehicle).length / 2 + world.content.platoon.boarding.boardWithin;
  return distanceBetween(world, squad, vehicle) <= reach;
}

export function embark(world: BattleWorld, squad: number, vehicle: number): void {
  world.entities.add(squad, Embarked);
  world.embarked.vehicle[squad] = world.entities.refOf(vehicle);
  world.vehicle.passengers[vehicle] += world.squad.members[squad];
  world.weapon.target[squad] = world.squad.lift[squad] = NOBODY;
  halt(world, squad);
  stop(world, squad);
}

/** The squad climbs out at the tail. */
export function disembark(world: BattleWorld, squad: number): void {
  const { transform, entities } = world;
  const vehicle = entities.resolve(world.embarked.vehicle[squad]);
  entities.remove(squad, Embarked);
  world.vehicle.passengers[vehicle] -= world.squad.members[squad];
  const heading = transform.heading[vehicle];
  // Those still aboard need the room nearest the tail.
  const behind =
    (typeOf(world, vehicle).length + typeOf(world, squad).length) / 2 + world.vehicle.passengers[vehicle];
  placeUnit(
    world,
    squad,
    transform.x[vehicle] - sin(heading) * behind,
    transform.z[vehicle] - cos(heading) * behind,
    heading,
  );
  gatherMembers(world, squad);
}

/** A squad that is aboard, or `NOBODY`. */
export function nextPassenger(world: BattleWorld, vehicle: number): number {
  if (world.vehicle.passengers[vehicle] === 0) return NOBODY;
  return Math.max(NOBODY, world.embarked.vehicle.indexOf(world.entities.refOf(vehicle)));
}

export function unload(world: BattleWorld, vehicle: number): void {
  for (let squad = nextPassenger(world, vehicle); squad; squad = nextPassenger(world, vehicle))
    disembark(world, squad);
}

/** Whether a unit is out of its platoon's hands for now: riding, or on its way to a lift. */
export function isDetached(world: BattleWorld, unit: number): boolean {
  return world.embarked.has[unit] === 1 || isAlive(world, world.entities.resolve(world.squad.lift[unit]));
}

/** A squad waits for its vehicle if there are seats, the way is long and the wait is not. */
export function wantsRide(world: BattleWorld, id: number, squad: number): boolean {
  const { leastRide, fetchWithin, waitSeconds } = world.content.platoon.boarding;
  const vehicle = memberAt(world, id, VEHICLE_PLACE);
  return (
    vehicle !== NOBODY &&
    freeSeats(world, vehicle) >= world.squad.members[squad] &&
    secondsIn(world.tick - world.platoon.stateTick[id]) < waitSeconds &&
    distanceBetween(world, squad, vehicle) <= fetchWithin &&
    distanceTo(world, squad, world.platoon.gatherX[id], world.platoon.gatherZ[id]) > leastRide
  );
}
