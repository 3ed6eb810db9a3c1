import { EFFECT_SLOTS } from '../../components/arena.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { secondsIn, TICKS_PER_SECOND } from '../../engine/time.ts';
import { applyAmount } from '../../rules/arena/harm.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';

export const EFFECTS_HZ = 10;

/** Timed effects do their work and run down. */
export function effectsSystem(world: ArenaWorld, fighters: Readonly<Batch>): void {
  const { effects, arena, entities } = world;
  for (let i = 0; i < fighters.count; i++) {
    const id = fighters.ids[i];
    for (let slot = id * EFFECT_SLOTS; slot < (id + 1) * EFFECT_SLOTS; slot++) {
      const ticks = Math.min(effects.ticksLeft[slot], TICKS_PER_SECOND / EFFECTS_HZ);
      if (ticks === 0) continue;
      const effect = arena.effects[effects.type[slot]];
      effects.ticksLeft[slot] -= ticks;
      applyAmount(
        world,
        id,
        effect,
        effect.perSecond * secondsIn(ticks),
        entities.resolve(effects.source[slot]),
      );
    }
  }
}
