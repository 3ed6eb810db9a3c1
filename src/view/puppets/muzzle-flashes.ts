import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CARRIED_WEAPONS } from '../../schema/assets.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { glslVec3 } from '../kit/shaders.ts';
import { panel } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { boneAt } from './animation.ts';
import type { Crowd } from './crowd.ts';
import { weaponOfLook } from './figure.ts';
import { Field } from './instance-record.ts';
import { WEAPONS } from './soldier/weapons.ts';

export const FLASH_SECONDS = 0.06;

const RADIUS_METRES = 0.26;
/** Far off it keeps this angle, in radians, so that a firefight twinkles from across the map. */
const LEAST_ANGLE = 0.0022;
const MUZZLES = CARRIED_WEAPONS.map((id) =>
  new Vector3(0, 0, 0.08).addInPlaceFromFloats(...WEAPONS[id].muzzle),
);

/** It faces the camera, and the instance's heading spins it. */
const VERTEX_CODE = `
vAcross = position.xy;
vec3 toEye = normalize(cameraPosition - model[3].xyz);
vec3 right = normalize(cross(toEye, vec3(0.001, 1.0, 0.0)));
vec2 spun = (model * vec4(position.x, 0.0, position.y, 0.0)).xz;
localPosition = model[3].xyz + right * spun.x + cross(right, toEye) * spun.y;
model = mat4(1.0);`;

const FRAGMENT_CODE = `
float angle = atan(vAcross.y, vAcross.x + 1e-5);
float spikes = (1.0 - 0.5 * sqrt(abs(sin(3.5 * angle)))) * (0.85 + 0.15 * sin(2.0 * angle));
float heat = max(0.0, 1.0 - length(vAcross) / spikes);
colour = vec4(mix(${glslVec3(PALETTE.fire)}, ${glslVec3(PALETTE.flash)} * 1.6, heat), min(1.0, heat * 2.5));`;

/** The flashes of every band, in one draw call. */
export class MuzzleFlashes {
  readonly batch: InstanceBatch;
  private readonly weapon = new Matrix();
  private readonly muzzle = new Vector3();

  constructor(stage: Stage) {
    const surface = new Surface('puppets flash', stage, {
      varyings: { vAcross: 'vec2' },
      vertex: VERTEX_CODE,
      fragment: FRAGMENT_CODE,
      unlit: true,
      blend: 'alpha',
      twoSided: true,
    });
    this.batch = new InstanceBatch(new Model().add(panel(2, 2), PALETTE.white).toMesh(surface.name, surface));
  }

  /** At the muzzle of the soldier whose record starts at `at`. */
  add({ records, figure }: Crowd, at: number, apparentDistance: number, spin: number): void {
    const { muzzle } = this;
    boneAt(figure.animation, records[at + Field.row], figure.weaponBone, this.weapon);
    Vector3.TransformCoordinatesToRef(MUZZLES[weaponOfLook(records[at + Field.look])], this.weapon, muzzle);
    const sine = Math.sin(records[at + Field.heading]);
    const cosine = Math.cos(records[at + Field.heading]);
    const x = muzzle.x * cosine + muzzle.z * sine;
    const z = muzzle.z * cosine - muzzle.x * sine;
    const rise =
      records[at + Field.lying] * (x * records[at + Field.slopeX] + z * records[at + Field.slopeZ]);
    this.batch.add(
      records[at + Field.x] + x,
      records[at + Field.y] + muzzle.y + rise,
      records[at + Field.z] + z,
      spin,
      Math.max(RADIUS_METRES, apparentDistance * LEAST_ANGLE),
    );
  }

  dispose(): void {
    this.batch.mesh.dispose(false, true);
  }
}
