import type { Batch } from '../../engine/entity-list.ts';
import { drawMagazine, equipmentOf, kitIndex } from '../../rules/player/kit.ts';
import { isSafeFor, pointAt } from '../../rules/points.ts';
import { type BattleWorld, distanceTo } from '../../rules/world.ts';

/** In a safe own point, or at his base, the soldier draws a magazine and one of each thing he lacks each turn. */
export function restockSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  const { transform } = world;
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    const side = world.soldier.side[soldier];
    const base = world.field.bases[side];
    const isAtBase = distanceTo(world, soldier, base.x, base.z) <= base.radius;
    if (!isAtBase && !isSafeFor(world, pointAt(world, transform.x[soldier], transform.z[soldier]), side))
      continue;
    drawMagazine(world, soldier);
    drawEquipment(world, soldier);
  }
}

/** A box that comes back by itself is not hurried. */
function drawEquipment(world: BattleWorld, soldier: number): void {
  const { counts, returnTick } = world.kit;
  const carried = equipmentOf(world, soldier);
  for (let slot = 1; slot <= carried.length; slot++) {
    const type = carried[slot - 1];
    const at = kitIndex(soldier, slot);
    if ('count' in type && counts[at] < type.count && returnTick[at] === 0) counts[at]++;
  }
}
