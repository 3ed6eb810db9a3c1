import type { Batch } from '../../engine/entity-list.ts';
import { isSafeFor, pointAt } from '../../rules/points.ts';
import { restock } from '../../rules/supply.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** Once a second: a squad in a fight uses up ammunition, and one at a safe point of its own gets it back. */
export function ammunitionSystem(world: BattleWorld, { ids, count }: Batch): void {
  const { squad, weapon, transform } = world;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (weapon.target[id] !== 0 && weapon.lastShotTick[id] >= weapon.firstShotTick[id])
      squad.fightingSeconds[id]++;
    if (squad.fightingSeconds[id] === 0) continue;
    const isResting = isSafeFor(world, pointAt(world, transform.x[id], transform.z[id]), world.unit.side[id]);
    squad.restingSeconds[id] = isResting ? squad.restingSeconds[id] + 1 : 0;
    if (isResting && squad.restingSeconds[id] >= world.content.combat.ammunition.restockSeconds)
      restock(world, id);
  }
}
