import { Button } from '../../components/commands.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { wasPressed } from '../../rules/player/controls.ts';
import { equipmentInHand, equipmentOf, kitIndex } from '../../rules/player/kit.ts';
import { advanceShare } from '../../rules/player/progress.ts';
import { spotByEye } from '../../rules/player/sighting.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { designate } from './equipment/designator.ts';
import { useBinoculars } from './equipment/lock.ts';
import { coolRepairTool, repair } from './equipment/repair-tool.ts';
import { useLauncher, usePlaceable } from './equipment/stores.ts';

/** Whatever the soldier holds in place of his gun, and spotting by eye. */
export function equipmentSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  const { stowedShare } = world.kit;
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    stowedShare[soldier] = 1 - advanceShare(1 - stowedShare[soldier], world.content.soldier.drawSeconds);
    use(world, soldier);
    tend(world, soldier);
    if (wasPressed(world, soldier, Button.spot)) spotByEye(world, soldier);
  }
}

function use(world: BattleWorld, soldier: number): void {
  const type = equipmentInHand(world, soldier);
  if (!type) return;
  switch (type.kind) {
    case 'launcher':
      return useLauncher(world, soldier, type);
    case 'repairTool':
      return repair(world, soldier, type);
    case 'binoculars':
      return useBinoculars(world, soldier, type);
    case 'designator':
      return designate(world, soldier, type);
    default:
      return usePlaceable(world, soldier, type);
  }
}

/** In his hands or not, a hot tool cools and a used box comes back. */
function tend(world: BattleWorld, soldier: number): void {
  const { counts, returnTick, isWorking, slot: slotInHand } = world.kit;
  const carried = equipmentOf(world, soldier);
  for (let slot = 1; slot <= carried.length; slot++) {
    const type = carried[slot - 1];
    const at = kitIndex(soldier, slot);
    const isRunning = slotInHand[soldier] === slot && isWorking[soldier];
    if (type.kind === 'repairTool' && !isRunning) coolRepairTool(world, soldier, type);
    if (returnTick[at] === 0 || world.tick < returnTick[at] || !('count' in type)) continue;
    counts[at] = type.count;
    returnTick[at] = 0;
  }
}
