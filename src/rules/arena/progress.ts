import { ticksIn } from '../../engine/time.ts';
import { type ArenaWorld, monsterTypeOf, type Spawner } from './world.ts';

export const WINNERS = ['player', 'enemies'] as const;
export const Winner = { player: 0, enemies: 1 } as const;

/** A staged fight has one wave, no break before it, and no end. */
export function isStaged({ arena }: ArenaWorld): boolean {
  return arena.scenario?.spawners !== undefined;
}

/** How many of a spawner's monsters are due before so many ticks of its wave have run. */
export function dueBefore({ count, afterSeconds, everySeconds }: Spawner, clock: number): number {
  const since = clock - ticksIn(afterSeconds);
  return since <= 0 ? 0 : Math.min(count, Math.ceil(since / ticksIn(everySeconds)));
}

export function enemiesAlive(world: ArenaWorld): number {
  const { ids, count } = world.lists.monsters;
  let alive = 0;
  for (let i = 0; i < count; i++) {
    if (!world.fallen.has[ids[i]] && monsterTypeOf(world, ids[i]).team === 'enemies') alive++;
  }
  return alive;
}

/** In this wave. */
export function enemiesToCome({ arena, waves }: ArenaWorld): number {
  const { spawners } = arena.waves[waves.current[0]];
  let left = 0;
  for (let i = 0; i < spawners.length; i++) {
    if (spawners[i].type.team === 'enemies')
      left += spawners[i].count - dueBefore(spawners[i], waves.clock[0]);
  }
  return left;
}
