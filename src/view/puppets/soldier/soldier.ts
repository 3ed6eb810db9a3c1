import { type ActionId, ACTIONS, type BandId, CARRIED_WEAPONS } from '../../../schema/assets.ts';
import { bakeAnimation, type BakedAnimation, type Movement } from '../animation.ts';
import { type Figure, LOOK_COUNT, type Outfit, sideOfLook, weaponOfLook } from '../figure.ts';
import { farBody, midBody, nearBody } from './bodies.ts';
import { type Routine, ROUTINES } from './movements.ts';
import { Bone, bonesIn } from './rig.ts';
import { type WeaponDesign, WEAPONS } from './weapons.ts';

/** Actions that share a routine share its rows. */
function movementsOfSoldier(): Record<ActionId, Movement> {
  const performed = new Map<Routine, Movement>();
  for (const routine of Object.values(ROUTINES)) {
    performed.set(routine, { ...routine, bonesAt: (share) => bonesIn(routine.postureAt(share)) });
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
  const animation: BakedAnimation = bakeAnimation(movementsOfSoldier());
  const common = { animation, weaponBone: Bone.weapon, skins: [] };
  return {
    near: { ...common, outfits: outfitsByLook(nearBody), isPainted: true },
    mid: { ...common, outfits: outfitsByLook(midBody), isPainted: false },
    far: { ...common, outfits: outfitsByLook(farBody), isPainted: false },
  };
}
