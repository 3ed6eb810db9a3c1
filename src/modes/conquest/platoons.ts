import { AirWing } from '../../components/aircraft.ts';
import { EMPTY_PLACE, Order, Platoon, PLATOON_PLACES, VEHICLE_PLACE } from '../../components/platoon.ts';
import type { Component } from '../../engine/tables.ts';
import { enlist } from '../../rules/platoon.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { UnitType } from '../../schema/unit-types.ts';

/** A place in an army. In a scenario the unit that fills it exists already. */
export interface Recruit {
  readonly type: UnitType;
  readonly unit?: number;
}

/** Each aircraft is a wing of its own. A fixed gun takes no orders: its platoon is there for the waves to refill. */
export function formPlatoons(world: BattleWorld, side: number, recruits: readonly Recruit[]): void {
  const goesAlone = ({ type }: Recruit): boolean => type.flies || type.moves === 'fixed';
  formGroundPlatoons(
    world,
    side,
    recruits.filter((recruit) => !goesAlone(recruit)),
  );
  for (const recruit of recruits.filter(goesAlone)) {
    assign(
      world,
      spawnPlatoon(world, side, recruit.type.flies ? [Order, AirWing] : []),
      VEHICLE_PLACE,
      recruit,
    );
  }
}

/** Two squads (a third where one is left over) and at most one vehicle each; spare vehicles go alone. */
function formGroundPlatoons(world: BattleWorld, side: number, recruits: readonly Recruit[]): void {
  const { vehicleOrder } = world.content.platoon;
  const rankOf = ({ type }: Recruit): number =>
    vehicleOrder.includes(type.id) ? vehicleOrder.indexOf(type.id) : vehicleOrder.length;
  const squads = recruits.filter(({ type }) => type.men > 0);
  const vehicles = recruits.filter(({ type }) => type.men === 0).sort((a, b) => rankOf(a) - rankOf(b));
  const withSquads = Math.max(Math.floor(squads.length / 2), Math.min(1, squads.length));
  const platoons = Array.from({ length: Math.max(withSquads, vehicles.length) }, () =>
    spawnPlatoon(world, side, [Order]),
  );

  // Dealt round like cards, which pairs a rifle squad with each specialist.
  squads.forEach((squad, i) => assign(world, platoons[i % withSquads], Math.floor(i / withSquads), squad));
  vehicles.forEach((vehicle, i) => assign(world, platoons[i], VEHICLE_PLACE, vehicle));
  if (platoons.length > 1)
    for (const last of platoons.slice(-world.setup.scale)) world.platoon.isReserve[last] = 1;
}

function spawnPlatoon(
  { entities, platoon, field }: BattleWorld,
  side: number,
  more: readonly Component[],
): number {
  const id = entities.spawn(Platoon, ...more);
  platoon.side[id] = side;
  platoon.homeX[id] = field.bases[side].x;
  platoon.homeZ[id] = field.bases[side].z;
  platoon.memberTypes.fill(EMPTY_PLACE, id * PLATOON_PLACES, (id + 1) * PLATOON_PLACES);
  return id;
}

function assign(world: BattleWorld, platoon: number, place: number, { type, unit }: Recruit): void {
  world.platoon.memberTypes[platoon * PLATOON_PLACES + place] = type.index;
  if (unit !== undefined) enlist(world, platoon, place, unit);
}
