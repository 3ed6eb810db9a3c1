import type { Batch } from '../../engine/entity-list.ts';
import { isSafeFor, pointAt } from '../../rules/points.ts';
import { type BattleWorld, distanceTo } from '../../rules/world.ts';

/** In a safe own point, or at his base, the soldier draws a magazine each turn. */
export function restockSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  const { gun, transform } = world;
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    const side = world.soldier.side[soldier];
    const base = world.field.bases[side];
    const isAtBase = distanceTo(world, soldier, base.x, base.z) <= base.radius;
    if (!isAtBase && !isSafeFor(world, pointAt(world, transform.x[soldier], transform.z[soldier]), side))
      continue;
    const { magazine, spare } = world.content.gunTypes[gun.type[soldier]];
    gun.spare[soldier] = Math.min(spare, gun.spare[soldier] + magazine);
  }
}
