import type { Batch } from '../../engine/entity-list.ts';
import { ticksIn } from '../../engine/time.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';

export function corpsesSystem(world: ArenaWorld, { ids, count }: Readonly<Batch>): void {
  const lifetime = ticksIn(world.arena.rules.corpseSeconds);
  for (let i = 0; i < count; i++) {
    if (world.tick - world.fallen.diedTick[ids[i]] >= lifetime) world.entities.retire(ids[i]);
  }
}
