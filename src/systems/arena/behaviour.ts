import type { Batch } from '../../engine/entity-list.ts';
import type { ArenaLeaves } from '../../rules/arena/leaf-types.ts';
import { type ArenaWorld, monsterTypeOf } from '../../rules/arena/world.ts';
import { CONDITIONS } from './behaviour/conditions.ts';
import { FIGHTING_TASKS } from './behaviour/fighting-tasks.ts';
import { MOVING_TASKS } from './behaviour/moving-tasks.ts';

export const BUILT_IN_LEAVES: ArenaLeaves = {
  conditions: CONDITIONS,
  tasks: { ...MOVING_TASKS, ...FIGHTING_TASKS },
};

/** Each monster thinks. */
export function behaviourSystem(world: ArenaWorld, monsters: Readonly<Batch>): void {
  for (let i = 0; i < monsters.count; i++) {
    const id = monsters.ids[i];
    world.workshop.runner.think(world, id, monsterTypeOf(world, id).behaviour);
  }
}
