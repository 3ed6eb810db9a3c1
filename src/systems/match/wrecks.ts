import type { Batch } from '../../engine/entity-list.ts';
import { ticksIn } from '../../engine/time.ts';
import type { BattleWorld } from '../../rules/world.ts';

export function wrecksSystem(world: BattleWorld, { ids, count }: Batch): void {
  const lifetime = ticksIn(world.content.match.spawning.wreckSeconds);
  for (let i = 0; i < count; i++) {
    if (world.tick - world.wreck.diedTick[ids[i]] >= lifetime) world.entities.retire(ids[i]);
  }
}
