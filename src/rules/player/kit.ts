import { GUN_SLOT, Kit } from '../../components/equipment.ts';
import { NOBODY } from '../../engine/entities.ts';
import { EQUIPMENT_SLOTS, type EquipmentType, type Sights } from '../../schema/equipment.ts';
import type { BattleWorld } from '../world.ts';

/** The place of a slot, from 1 up, in the kit's wide fields. */
export function kitIndex(soldier: number, slot: number): number {
  return soldier * EQUIPMENT_SLOTS + slot - 1;
}

/** What his class carries, from slot 1 up. */
export function equipmentOf(world: BattleWorld, soldier: number): readonly EquipmentType[] {
  return world.content.classTypes[world.soldier.class[soldier]].equipmentTypes;
}

/** Undefined while he holds his gun. */
export function equipmentInHand(world: BattleWorld, soldier: number): EquipmentType | undefined {
  const slot = world.kit.slot[soldier];
  return slot === GUN_SLOT ? undefined : equipmentOf(world, soldier)[slot - 1];
}

/** Those of what is in his hands, which `Gun.aimShare` raises; undefined if it has none. */
export function sightsOf(world: BattleWorld, soldier: number): Sights | undefined {
  return (equipmentInHand(world, soldier) ?? world.content.gunTypes[world.gun.type[soldier]]).sights;
}

/** He is not reloading, changing what he holds, sprinting or vaulting. */
export function hasHandsFree({ gun, kit, gait, vault }: BattleWorld, soldier: number): boolean {
  const isBusy = gun.reloadShare[soldier] > 0 || kit.stowedShare[soldier] > 0;
  return !isBusy && !gait.isSprinting[soldier] && vault.ticksLeft[soldier] === 0;
}

export function issueKit(world: BattleWorld, soldier: number): void {
  world.entities.remove(soldier, Kit);
  world.entities.add(soldier, Kit);
  equipmentOf(world, soldier).forEach((type, i) => {
    if ('count' in type) world.kit.counts[kitIndex(soldier, i + 1)] = type.count;
  });
}

/** Takes up what is in a slot, if his class has one such. A reload is given up. */
export function equip(world: BattleWorld, soldier: number, slot: number): void {
  const { kit, gun } = world;
  if (slot === kit.slot[soldier] || slot > equipmentOf(world, soldier).length) return;
  lowerHands(world, soldier);
  gun.reloadShare[soldier] = 0;
  kit.slot[soldier] = slot;
  kit.stowedShare[soldier] = 1;
  world.events.emit('equipped', soldier, NOBODY, slot);
}

/** Ends whatever he was doing with the thing in his hands. */
export function lowerHands({ kit, gun }: BattleWorld, soldier: number): void {
  gun.aimShare[soldier] = gun.isHoldingBreath[soldier] = 0;
  kit.isWorking[soldier] = kit.target[soldier] = kit.lockShare[soldier] = 0;
}

/** Gives him a magazine, if he has room for any of it. */
export function drawMagazine(world: BattleWorld, soldier: number): void {
  const { gun } = world;
  const { magazine, spare } = world.content.gunTypes[gun.type[soldier]];
  if (gun.spare[soldier] >= spare) return;
  gun.spare[soldier] = Math.min(spare, gun.spare[soldier] + magazine);
  world.events.emit('resupplied', soldier, soldier);
}
