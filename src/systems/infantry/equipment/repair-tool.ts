import { Button } from '../../../components/commands.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { setVector } from '../../../engine/vector.ts';
import { unitsWithin } from '../../../rules/nearby.ts';
import { isDown } from '../../../rules/player/controls.ts';
import { hullEntry, UNIT_REACH } from '../../../rules/player/hull.ts';
import { hasHandsFree } from '../../../rules/player/kit.ts';
import { soldierEye } from '../../../rules/player/presence.ts';
import { advanceShare } from '../../../rules/player/progress.ts';
import { lineOfSight } from '../../../rules/player/sighting.ts';
import { type BattleWorld, isAlive, typeOf } from '../../../rules/world.ts';
import type { EquipmentOf } from '../../../schema/equipment.ts';

type RepairTool = EquipmentOf<'repairTool'>;

export function repair(world: BattleWorld, soldier: number, type: RepairTool): void {
  const { kit, unit } = world;
  const vehicle = friendlyVehicleBefore(world, soldier, type.reach);
  const runs =
    isDown(world, soldier, Button.fire) && hasHandsFree(world, soldier) && !kit.isOverheated[soldier];
  kit.target[soldier] = world.entities.refOf(vehicle);
  kit.isWorking[soldier] = Number(runs);
  if (!runs) return;
  kit.heat[soldier] = advanceShare(kit.heat[soldier], type.overheatsAfterSeconds);
  if (kit.heat[soldier] === 1) {
    kit.isOverheated[soldier] = 1;
    world.events.emit('overheated', soldier);
  }
  const damage = vehicle === NOBODY ? 0 : typeOf(world, vehicle).hp - unit.hp[vehicle];
  const mended = Math.min(damage, type.hpPerSecond * TICK_SECONDS);
  if (mended <= 0) return;
  unit.hp[vehicle] += mended;
  world.events.emit('repaired', soldier, vehicle).amount = mended;
}

export function coolRepairTool({ kit }: BattleWorld, soldier: number, type: RepairTool): void {
  kit.heat[soldier] = 1 - advanceShare(1 - kit.heat[soldier], type.coolingSeconds);
  if (kit.heat[soldier] === 0) kit.isOverheated[soldier] = 0;
}

function friendlyVehicleBefore(world: BattleWorld, soldier: number, reach: number): number {
  const { from, to, nearby } = world.scratch.player;
  soldierEye(world, soldier, from);
  lineOfSight(world, soldier, to);
  setVector(to, from.x + to.x * reach, from.y + to.y * reach, from.z + to.z * reach);
  const count = unitsWithin(world, from.x, from.z, reach + UNIT_REACH, nearby);
  for (let i = 0; i < count; i++) {
    const unit = nearby[i];
    const isFriend = isAlive(world, unit) && world.unit.side[unit] === world.soldier.side[soldier];
    if (isFriend && world.vehicle.has[unit] && hullEntry(world, unit, from, to) <= 1) return unit;
  }
  return NOBODY;
}
