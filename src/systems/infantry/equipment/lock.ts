import { NOBODY } from '../../../engine/entities.ts';
import { radians } from '../../../engine/maths.ts';
import { advanceShare } from '../../../rules/player/progress.ts';
import { enemyInSights, spot } from '../../../rules/player/sighting.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import type { EquipmentOf } from '../../../schema/equipment.ts';

/** One tick of holding the sights on a target. Another target, or none, starts it again. True once it is done. */
export function holdOn(world: BattleWorld, soldier: number, target: number, seconds: number): boolean {
  const { kit } = world;
  const ref = world.entities.refOf(target);
  if (kit.target[soldier] !== ref) kit.lockShare[soldier] = 0;
  kit.target[soldier] = ref;
  if (target !== NOBODY) kit.lockShare[soldier] = advanceShare(kit.lockShare[soldier], seconds);
  return kit.lockShare[soldier] === 1;
}

export function useBinoculars(world: BattleWorld, soldier: number, type: EquipmentOf<'binoculars'>): void {
  const areRaised = !type.sights || world.gun.aimShare[soldier] === 1;
  const enemy = areRaised ? enemyInSights(world, soldier, type.range, radians(type.cone)) : NOBODY;
  if (holdOn(world, soldier, enemy, type.spotsAfterSeconds)) spot(world, soldier, enemy);
}
