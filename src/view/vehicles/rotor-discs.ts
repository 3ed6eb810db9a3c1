import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { panel } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { Rotor } from './blueprint.ts';

/** Darkest just behind each blade, with a pale ring where the tips run. */
const FRAGMENT = `
float reach = length(vDisc.xy);
float sweep = fract((atan(vDisc.x, vDisc.y) - vDisc.z) * vDisc.w / 6.2831853);
colour.a *= (0.1 + 0.3 * pow(sweep, 4.0)) * (1.0 - smoothstep(0.97, 1.0, reach));
colour.rgb += 0.5 * smoothstep(0.9, 0.93, reach) * sqrt(SKYLIGHT + SUNLIGHT * 0.5);`;

/** The blur of turning rotors, in one draw call. */
export class RotorDiscs {
  private readonly surface: Surface;
  private readonly batch: InstanceBatch;
  private readonly matrix = new Matrix();

  constructor(stage: Stage) {
    this.surface = new Surface('rotor discs', stage, {
      attributes: { blur: 'vec2' },
      varyings: { vDisc: 'vec4' },
      vertex: 'vDisc = vec4(position.xz, blur);',
      fragment: FRAGMENT,
      unlit: true,
      blend: 'alpha',
      twoSided: true,
    });
    const disc = new Model().add(panel(2, 2), PALETTE.white, { turn: [Math.PI / 2, 0, 0] });
    this.batch = new InstanceBatch(disc.toMesh('rotor discs', this.surface), 16, { blur: 2 });
  }

  begin(): void {
    this.batch.begin();
  }

  /** `power` runs from 0 for rotors at rest to 1. */
  add(rotors: readonly Rotor[], hull: Matrix, spin: number, power: number): void {
    const { batch, matrix } = this;
    if (power < 0.05) return;
    for (const { hub, radius, blades, sense } of rotors) {
      Matrix.ScalingToRef(radius, 1, radius, matrix).setTranslationFromFloats(0, hub[1], hub[2]);
      const index = batch.addMatrix(matrix.multiplyToRef(hull, matrix));
      batch.setColour(index, PALETTE.rubber, power);
      batch.set('blur', index, spin * sense, blades * sense);
    }
  }

  end(): void {
    this.batch.end();
  }

  dispose(): void {
    this.batch.dispose();
    this.surface.dispose();
  }
}
