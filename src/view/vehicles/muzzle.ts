import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { setVector, type Vector } from '../../engine/vector.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { blueprintOf } from './catalogue.ts';
import { VehiclePoses } from './poses.ts';

/** A machine gun beside a cannon ends this share of the way along its barrel. */
const COAXIAL_SHARE = 0.25;

/** Finds the tips of vehicles' barrels, on their hulls as those are tilted. */
export class Muzzles {
  private readonly poses: VehiclePoses;
  private readonly point = new Vector3();

  constructor(private readonly world: BattleWorld) {
    this.poses = new VehiclePoses(world);
  }

  /** `out` is left alone if the vehicle's model has no gun. */
  find(id: number, isCoaxial: boolean, out: Vector): void {
    const { world, point } = this;
    const type = typeOf(world, id);
    const { turret, size } = blueprintOf(type, world.unit.side[id]);
    if (!turret) return;
    const { ringZ, trunnion, muzzleZ } = turret;
    const pose = this.poses.at(id, world.tick);
    const arm = trunnion[2] - ringZ;
    const stretch = type.length / size[1];
    point
      .set(
        Math.sin(pose.turretHeading) * arm * stretch,
        (trunnion[1] * type.height) / size[2],
        (ringZ + Math.cos(pose.turretHeading) * arm) * stretch,
      )
      .applyRotationQuaternionInPlace(pose.rotation)
      .addInPlace(pose.position);
    const barrel = (muzzleZ - trunnion[2]) * (isCoaxial ? COAXIAL_SHARE : 1) * stretch;
    const level = barrel * Math.cos(world.weapon.aimPitch[id]);
    setVector(
      out,
      point.x + Math.sin(world.weapon.aimHeading[id]) * level,
      point.y + Math.sin(world.weapon.aimPitch[id]) * barrel,
      point.z + Math.cos(world.weapon.aimHeading[id]) * level,
    );
  }
}
