import { setVector } from '../../../engine/vector.ts';
import { unitsWithin } from '../../../rules/nearby.ts';
import { harmVehicle } from '../../../rules/player/harm.ts';
import { hullOf, UNIT_REACH } from '../../../rules/player/hull.ts';
import { removePlaced } from '../../../rules/player/placed.ts';
import { type BattleWorld, isFielded } from '../../../rules/world.ts';
import type { EquipmentOf } from '../../../schema/equipment.ts';
import { distanceToFootprint } from '../../../space/geometry.ts';

/** A hull further than this above or below it is on a bridge, under one, or in the air. */
const PRESSES_WITHIN_METRES = 2;
/** As it is shown and heard. It harms only the vehicle that set it off. */
const BURST_METRES = 4;

export function lieInWait(world: BattleWorld, row: number, type: EquipmentOf<'mine'>): void {
  const { placed } = world;
  const { nearby } = world.scratch.player;
  const count = unitsWithin(world, placed.x[row], placed.z[row], type.radius + UNIT_REACH, nearby);
  for (let i = 0; i < count; i++) {
    if (!setsOff(world, nearby[i], row, type.radius)) continue;
    const owner = world.entities.resolve(placed.owner[row]);
    const burst = world.events.emit('exploded', owner, nearby[i]);
    burst.amount = BURST_METRES;
    setVector(burst.at, placed.x[row], placed.y[row], placed.z[row]);
    removePlaced(world, row);
    return harmVehicle(world, owner, nearby[i], type.damage, type.penetration, burst.at);
  }
}

function setsOff(world: BattleWorld, unit: number, row: number, radius: number): boolean {
  const { x, y, z, side } = world.placed;
  if (!world.vehicle.has[unit] || !isFielded(world, unit) || world.unit.side[unit] === side[row])
    return false;
  const hull = hullOf(world, unit);
  return (
    Math.abs(hull.bottom - y[row]) <= PRESSES_WITHIN_METRES &&
    distanceToFootprint(hull, x[row], z[row]) <= radius
  );
}
