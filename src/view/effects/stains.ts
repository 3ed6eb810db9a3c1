import { Matrix, type Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { panel } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE, rgb } from '../palette.ts';
import type { Stage } from '../stage.ts';

const DARKNESS = rgb(0x14161a);

/** Sliding along the line of sight leaves the picture alone, but clears the creases of the ground. */
const VERTEX = `
vAcross = position.xz;
vec3 onGround = (model * vec4(localPosition, 1.0)).xyz + vec3(0.0, 0.04, 0.0);
vec3 toEye = cameraPosition - onGround;
localPosition = onGround + toEye * min(0.3, 0.35 / length(toEye) + 0.006);
model = mat4(1.0);`;

const FRAGMENT = `
vec2 squared = vAcross * vAcross;
colour.a *= 1.0 - smoothstep(0.08, 0.95, length(squared));`;

/** Soft dark patches that lie on the ground, in one draw call. */
export class Stains {
  private readonly surface: Surface;
  private readonly batch: InstanceBatch;
  private readonly scale = new Vector3();
  private readonly matrix = new Matrix();

  constructor(stage: Stage, name: string) {
    this.surface = new Surface(name, stage, {
      varyings: { vAcross: 'vec2' },
      vertex: VERTEX,
      fragment: FRAGMENT,
      unlit: true,
      blend: 'alpha',
    });
    const patch = new Model().add(panel(2, 2), PALETTE.white, { turn: [Math.PI / 2, 0, 0] });
    this.batch = new InstanceBatch(patch.toMesh(name, this.surface));
    this.batch.mesh.alphaIndex = 0;
  }

  begin(): void {
    this.batch.begin();
  }

  add(middle: Vector3, rotation: Quaternion, halfWidth: number, halfLength: number, opacity: number): void {
    Matrix.ComposeToRef(this.scale.set(halfWidth, 1, halfLength), rotation, middle, this.matrix);
    this.batch.setColour(this.batch.addMatrix(this.matrix), DARKNESS, opacity);
  }

  end(): void {
    this.batch.end();
  }

  dispose(): void {
    this.batch.dispose();
    this.surface.dispose();
  }
}
