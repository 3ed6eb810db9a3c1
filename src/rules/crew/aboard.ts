import { NOBODY } from '../../engine/entities.ts';
import { cos, length3, sin } from '../../engine/maths.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import type { Armament, CrewType } from '../../schema/crew.ts';
import { WEAPONS_PER_UNIT } from '../../schema/units.ts';
import { floorAt } from '../aircraft.ts';
import { playerOf } from '../player/presence.ts';
import { type BattleWorld, typeOf } from '../world.ts';

/** The vehicle that a soldier is in, or nobody. */
export function vehicleOf(world: BattleWorld, soldier: number): number {
  return world.entities.resolve(world.seat.vehicle[soldier]);
}

/** What enemies can detect and shoot at: the player's vehicle, or himself on foot, or else nobody. */
export function playerBody(world: BattleWorld): number {
  const player = playerOf(world);
  return world.gait.has[player] ? player : vehicleOf(world, player);
}

export function crewTypeOf(world: BattleWorld, vehicle: number): CrewType {
  return world.content.crewTypes[typeOf(world, vehicle).id];
}

/** The one that he has selected; undefined in an unarmed vehicle. */
export function armamentOf(world: BattleWorld, soldier: number): Armament | undefined {
  const vehicle = vehicleOf(world, soldier);
  return vehicle === NOBODY ? undefined : crewTypeOf(world, vehicle).armaments[world.seat.armament[soldier]];
}

/** Where an armament's figures are, in the wide fields of `Armoury` and `Weapon`. */
export function mountOf(vehicle: number, armament: number): number {
  return vehicle * WEAPONS_PER_UNIT + armament;
}

export function roundsLeft(world: BattleWorld, vehicle: number, armament: number): number {
  const { rounds } = crewTypeOf(world, vehicle).armaments[armament];
  return rounds - world.armoury.roundsSpent[mountOf(vehicle, armament)];
}

/** Where the crew looks and shoots from. */
export function sightOf(world: BattleWorld, vehicle: number, out: Vector): Vector {
  const { x, y, z, heading, pitch } = world.transform;
  const { up, ahead } = crewTypeOf(world, vehicle).sight;
  const level = ahead * cos(pitch[vehicle]) - up * sin(pitch[vehicle]);
  return setVector(
    out,
    x[vehicle] + sin(heading[vehicle]) * level,
    y[vehicle] + up * cos(pitch[vehicle]) + ahead * sin(pitch[vehicle]),
    z[vehicle] + cos(heading[vehicle]) * level,
  );
}

export function heightOf(world: BattleWorld, id: number): number {
  const { x, y, z } = world.transform;
  return y[id] - floorAt(world, x[id], z[id]);
}

export function speedOf({ motion }: BattleWorld, id: number): number {
  return length3(motion.x[id], motion.y[id], motion.z[id]);
}
