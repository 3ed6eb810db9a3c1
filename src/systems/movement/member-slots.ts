import type { Batch } from '../../engine/entity-list.ts';
import { layMemberSlots } from '../../rules/member-slots.ts';
import type { BattleWorld } from '../../rules/world.ts';

export function memberSlotsSystem(world: BattleWorld, { ids, count }: Batch): void {
  for (let i = 0; i < count; i++) layMemberSlots(world, ids[i]);
}
