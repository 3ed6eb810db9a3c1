import { PLAYER_CLASS } from '../schema/unit-types.ts';
import { canSeePlayer } from './player/exposure.ts';
import { playerOnFoot } from './player/presence.ts';
import { canSee } from './sight.ts';
import { type BattleWorld, isFielded, rangeBetween, typeOf } from './world.ts';

// A target is a unit, or else the player on foot.

export function classOf(world: BattleWorld, target: number): number {
  return world.unit.has[target] ? typeOf(world, target).targetClass : PLAYER_CLASS;
}

export function canBeShot(world: BattleWorld, target: number): boolean {
  return isFielded(world, target) || (target !== 0 && target === playerOnFoot(world));
}

export function isInSight(world: BattleWorld, observer: number, target: number): boolean {
  return world.unit.has[target] ? canSee(world, observer, target) : canSeePlayer(world, observer);
}

/** The place, among its type's weapons, of the first that suits the target and reaches it; or -1. */
export function weaponFor(world: BattleWorld, shooter: number, target: number): number {
  const { weapons } = typeOf(world, shooter);
  const targetClass = classOf(world, target);
  const metres = rangeBetween(world, shooter, target);
  for (let mount = 0; mount < weapons.length; mount++) {
    if (weapons[mount].suits[targetClass] && metres <= weapons[mount].range) return mount;
  }
  return -1;
}
