import { PLATOON_PLACES } from '../../components/platoon.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { fillGrids } from '../../rules/nearby.ts';
import { isVacant, reinforce } from '../../rules/reinforcement.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** A wave lasts one second, in which each platoon has its turn to refill its empty places. */
export function wavesSystem(world: BattleWorld, { ids, count }: Batch): void {
  const { waveSeconds, livingUnitLimit } = world.content.match.spawning;
  const { platoon, setup } = world;
  const second = Math.floor(world.tick / TICKS_PER_SECOND);
  if (setup.scenario || second === 0 || second % waveSeconds !== 0) return;

  let arrivals = 0;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (world.armies.tickets[platoon.side[id]] === 0) continue;
    for (let place = 0; place < PLATOON_PLACES; place++) {
      const isDue =
        isVacant(world, id, place) && platoon.respawnTick[id * PLATOON_PLACES + place] <= world.tick;
      if (!isDue || world.lists.living.count + arrivals >= livingUnitLimit * setup.scale) continue;
      reinforce(world, id, place);
      arrivals++;
    }
  }
  // Back into id order, which is the order that a restore would give.
  if (arrivals > 0) fillGrids(world);
}
