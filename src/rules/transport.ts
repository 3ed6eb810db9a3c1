import { Embarked } from '../components/unit.ts';
import { NOBODY } from '../engine/entities.ts';
import { cos, sin } from '../engine/maths.ts';
import { gatherMembers } from './member-slots.ts';
import { placeUnit } from './spawning.ts';
import { halt } from './travel.ts';
import { type BattleWorld, stop, typeOf } from './world.ts';

export function freeSeats(world: BattleWorld, vehicle: number): number {
  return typeOf(world, vehicle).seats - world.vehicle.passengers[vehicle];
}

export function embark(world: BattleWorld, squad: number, vehicle: number): void {
  world.entities.add(squad, Embarked);
  world.embarked.vehicle[squad] = world.entities.refOf(vehicle);
  world.vehicle.passengers[vehicle] += world.squad.members[squad];
  world.weapon.target[squad] = NOBODY;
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
