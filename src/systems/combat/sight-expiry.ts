import { SightCache } from '../../components/combat.ts';
import { ticksIn } from '../../engine/time.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** Drops old answers from the sight cache, which keeps saves small. */
export function sightExpirySystem(world: BattleWorld): void {
  const { first, tick } = world.sightCache;
  const oldest = world.tick - ticksIn(world.content.combat.sight.dropSeconds);
  for (let row = 0; row < first.length; row++) {
    if (first[row] !== 0 && tick[row] <= oldest) world.stores.clearRow(SightCache, row);
  }
}
