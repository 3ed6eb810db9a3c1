import { lerp, square } from '../../engine/maths.ts';
import type { WeaponType } from '../../schema/unit-types.ts';
import type { SmallArm } from '../../schema/soldier.ts';
import { steadinessOf } from '../steadiness.ts';
import type { BattleWorld } from '../world.ts';
import { Exposure } from './exposure.ts';
import { paceOf, stanceOf } from './presence.ts';

/** The figures that replace a weapon's own when a squad fires it at the player, if it has any. */
export function smallArmOf(world: BattleWorld, shooter: number, weapon: WeaponType): SmallArm | undefined {
  return world.squad.has[shooter] ? world.content.danger.smallArms[weapon.id] : undefined;
}

/** The chance against a player who stands still in the open. */
export function chanceAtRange(
  world: BattleWorld,
  shooter: number,
  weapon: WeaponType,
  distance: number,
): number {
  const { danger, difficulties } = world.content;
  const smallArm = smallArmOf(world, shooter, weapon);
  const falloff = weapon.kind === 'missile' ? 0 : square(distance / (smallArm ?? weapon).range);
  const closeness = lerp(danger.pointBlank.factor, 1, Math.min(1, distance / danger.pointBlank.within));
  const accuracy = (smallArm?.accuracy ?? weapon.accuracyAtPlayer) * Math.max(0, 1 - falloff);
  return accuracy * closeness * steadinessOf(world, shooter) * difficulties[world.setup.difficulty].accuracy;
}

/** The share of those hits that his stance, his pace and his cover let through. */
export function vulnerability(world: BattleWorld, soldier: number, exposure: number): number {
  const { stance, movement, partlyHidden } = world.content.danger;
  const cover = exposure === Exposure.open ? 1 : partlyHidden;
  return stance[stanceOf(world, soldier)] * movement[paceOf(world, soldier)] * cover;
}
