import { Phase } from '../../components/arena.ts';
import { clamp } from '../../engine/maths.ts';
import { endOfUses, firstUseOf, NO_USE } from '../../rules/arena/abilities.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';

/** The ability that a fighter is seen to be using, if any. */
export function shownUseOf(world: ArenaWorld, id: number): number {
  for (let use = firstUseOf(id); use < endOfUses(world, id); use++) {
    if (world.abilities.phase[use] !== Phase.idle) return use;
  }
  return NO_USE;
}

/** How far through its present phase an ability is. */
export function phaseShareOf(
  { abilities: { fromTick, untilTick } }: ArenaWorld,
  use: number,
  moment: number,
): number {
  return clamp((moment - fromTick[use]) / Math.max(1, untilTick[use] - fromTick[use]), 0, 1);
}
