import type { UnitType } from '../../schema/unit-types.ts';
import type { Blueprint } from './blueprint.ts';
import { AIR_DEFENCES } from './models/air-defences.ts';
import { ATTACK_HELICOPTERS } from './models/attack-helicopters.ts';
import { CARRIERS } from './models/carriers.ts';
import { CARS } from './models/cars.ts';
import { FLAK_GUNS, SAM_SITES } from './models/emplacements.ts';
import { JETS } from './models/jets.ts';
import { TANKS } from './models/tanks.ts';
import { TRANSPORT_HELICOPTERS } from './models/transport-helicopters.ts';
import { TRUCKS } from './models/trucks.ts';

/** By unit type's id, then by side. */
const BLUEPRINTS: ReadonlyMap<string, readonly Blueprint[]> = new Map([
  ['tank', TANKS],
  ['apc', CARRIERS],
  ['lightVehicle', CARS],
  ['truck', TRUCKS],
  ['airDefence', AIR_DEFENCES],
  ['attackHelicopter', ATTACK_HELICOPTERS],
  ['transportHelicopter', TRANSPORT_HELICOPTERS],
  ['jet', JETS],
  ['flakGun', FLAK_GUNS],
  ['samSite', SAM_SITES],
]);

/** A type with no model of its own borrows that of the vehicle that it is most like. */
function lookalikesOf(type: UnitType): readonly Blueprint[] {
  if (type.moves === 'wing') return JETS;
  if (type.moves === 'rotor') return type.seats > 0 ? TRANSPORT_HELICOPTERS : ATTACK_HELICOPTERS;
  if (type.moves === 'fixed') return type.weapons.at(0)?.kind === 'missile' ? SAM_SITES : FLAK_GUNS;
  if (type.weapons.length === 0) return TRUCKS;
  if (type.moves === 'wheels') return CARS;
  return type.seats > 0 ? CARRIERS : TANKS;
}

export function blueprintOf(type: UnitType, side: number): Blueprint {
  return (BLUEPRINTS.get(type.id) ?? lookalikesOf(type))[side];
}
