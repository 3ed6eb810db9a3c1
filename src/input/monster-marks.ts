import { createVector } from '../engine/vector.ts';
import { partOf } from '../rules/arena/fighters.ts';
import { type ArenaWorld, monsterTypeOf } from '../rules/arena/world.ts';
import { isInView } from '../rules/player/sighting.ts';
import type { Marks } from './aim-assist.ts';

const CHEST_SHARE = 0.72;

export function marksOnMonsters(world: ArenaWorld): Marks {
  const mark = createVector();
  return (eye, _cone, consider) => {
    const { ids, count } = world.lists.active;
    for (let i = 0; i < count; i++) {
      const isEnemy = monsterTypeOf(world, ids[i]).team === 'enemies';
      if (isEnemy && isInView(world, eye, partOf(world, ids[i], CHEST_SHARE, mark))) consider(mark);
    }
  };
}
