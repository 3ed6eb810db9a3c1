import { GUN_SLOT } from '../../components/equipment.ts';
import { equipmentInHand, equipmentOf, kitIndex } from '../../rules/player/kit.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { iconFor, type IconName } from '../icon.tsx';

export interface Slot {
  readonly slot: number;
  readonly name: string;
  readonly icon: IconName;
  /** Of equipment that runs out. */
  readonly count?: number;
}

/** His gun, and then his equipment. */
export function slotsOf(world: BattleWorld, soldier: number): Slot[] {
  const equipment = equipmentOf(world, soldier).map((type, index) => ({
    slot: index + 1,
    name: type.name,
    icon: iconFor(type.id),
    count: 'count' in type ? world.kit.counts[kitIndex(soldier, index + 1)] : undefined,
  }));
  return [
    { slot: GUN_SLOT, name: world.content.gunTypes[world.gun.type[soldier]].name, icon: 'gun' },
    ...equipment,
  ];
}

export function isScoped(world: BattleWorld, soldier: number): boolean {
  const hasScope = world.content.gunTypes[world.gun.type[soldier]].scope !== undefined;
  return hasScope && world.gun.aimShare[soldier] > 0 && !equipmentInHand(world, soldier);
}
