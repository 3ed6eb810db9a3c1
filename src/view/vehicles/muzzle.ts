import { setVector, type Vector } from '../../engine/vector.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import type { WeaponType } from '../../schema/unit-types.ts';
import { blueprintOf } from './catalogue.ts';

/** A machine gun beside a cannon ends this share of the way along its barrel. */
const COAXIAL_SHARE = 0.25;

/** The tip of the barrel that a vehicle fires a weapon from. `out` is left alone if its model has no gun. */
export function findMuzzle(world: BattleWorld, id: number, weapon: WeaponType, out: Vector): void {
  const { transform } = world;
  const type = typeOf(world, id);
  const { turret, size } = blueprintOf(type, world.unit.side[id]);
  if (!turret) return;
  const { ringZ, trunnion, muzzleZ } = turret;
  const aimHeading = world.weapon.aimHeading[id];
  const aimPitch = world.weapon.aimPitch[id];
  const isCoaxial = weapon.kind === 'bullet' && weapon !== type.weapons[0];
  const stretch = type.length / size[1];
  const barrel = (muzzleZ - trunnion[2]) * (isCoaxial ? COAXIAL_SHARE : 1) * stretch;
  const reach = (trunnion[2] - ringZ) * stretch + barrel * Math.cos(aimPitch);
  setVector(
    out,
    transform.x[id] + Math.sin(transform.heading[id]) * ringZ + Math.sin(aimHeading) * reach,
    transform.y[id] + (trunnion[1] * type.height) / size[2] + barrel * Math.sin(aimPitch),
    transform.z[id] + Math.cos(transform.heading[id]) * ringZ + Math.cos(aimHeading) * reach,
  );
}
