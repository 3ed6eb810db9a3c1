import { Active, StartUp } from '../../components/arena.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { ticksIn } from '../../engine/time.ts';
import { initialize } from '../../rules/arena/start-up.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';

/** Takes each new monster through its states, one at a turn. Only in the last does it see, think or move. */
export function startUpSystem(world: ArenaWorld, monsters: Readonly<Batch>): void {
  const { state, spawnedTick } = world.monster;
  for (let i = 0; i < monsters.count; i++) {
    const id = monsters.ids[i];
    const isEarly = world.tick - spawnedTick[id] < ticksIn(world.arena.rules.arrivalSeconds);
    if (world.tick === spawnedTick[id] || (state[id] === StartUp.dataInitialized && isEarly)) continue;
    state[id]++;
    if (state[id] === StartUp.dataInitialized) initialize(world, id);
    if (state[id] === StartUp.ready) world.entities.add(id, Active);
  }
}
