import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { type BandId, CARRIED_WEAPONS } from '../../../schema/assets.ts';
import { type ActionId, ACTIONS, bakeAnimation, type BakedAnimation, type Movement } from '../animation.ts';
import { type Figure, LOOK_COUNT, type Outfit, sideOfLook, weaponOfLook } from '../figure.ts';
import { farBody, midBody, nearBody } from './bodies.ts';
import { type Routine, ROUTINES } from './movements.ts';
import { Bone, bonesIn, type Posture } from './rig.ts';
import { type WeaponDesign, WEAPONS } from './weapons.ts';

/** The built-in soldier's actions, for any body that can turn a posture into its own bones. */
export function movementsOf(bonesOf: (posture: Posture) => readonly Matrix[]): Record<ActionId, Movement> {
  const performed = new Map<Routine, Movement>();
  for (const routine of Object.values(ROUTINES)) {
    performed.set(routine, { ...routine, bonesAt: (share) => bonesOf(routine.postureAt(share)) });
  }
  const entries = ACTIONS.map((action) => [action, performed.get(ROUTINES[action])]);
  return Object.fromEntries(entries) as Record<ActionId, Movement>;
}

export function outfitsByLook(outfitOf: (side: number, weapon: WeaponDesign) => Outfit): Outfit[] {
  return Array.from({ length: LOOK_COUNT }, (_, look) =>
    outfitOf(sideOfLook(look), WEAPONS[CARRIED_WEAPONS[weaponOfLook(look)]]),
  );
}

/** The soldier that is built in code, for each band. */
export function buildSoldier(): Record<BandId, Figure> {
  const animation: BakedAnimation = bakeAnimation(movementsOf(bonesIn));
  const common = { animation, weaponBone: Bone.weapon };
  return {
    near: { ...common, outfits: outfitsByLook(nearBody), isPainted: true },
    mid: { ...common, outfits: outfitsByLook(midBody), isPainted: false },
    far: { ...common, outfits: outfitsByLook(farBody), isPainted: false },
  };
}
