import type { Effect } from '@babylonjs/core/Materials/effect.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Model } from '../kit/model.ts';
import { panel } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { Optic } from './held-item.ts';

const FUNCTIONS = `
float stroke(float away, float halfWidth) {
  float pixel = optic.w;
  return 1.0 - smoothstep(max(halfWidth, 0.4 * pixel), max(halfWidth, 0.4 * pixel) + 0.6 * pixel, abs(away));
}
float ticks(vec2 at, float pitch, float reach, float halfLength) {
  return stroke(at.x - pitch * floor(at.x / pitch + 0.5), 0.0012) * step(abs(at.x), reach) * step(abs(at.y), halfLength);
}`;

/** `at` is in half heights of the screen, from its middle. */
const FRAGMENT = `
vec2 at = vScreen * vec2(optic.z, 1.0);
vec2 far = abs(at);
float edge;
float ink;
vec4 glass = vec4(0.0);
vec3 inkColour = vec3(0.0);
if (optic.x < ${Optic.rifle}.5) {
  edge = length(at) / 0.94;
  float heavy = 0.001 + 0.007 * step(0.42, max(far.x, far.y));
  ink = max(stroke(min(far.x, far.y), heavy), max(ticks(at, 0.08, 0.36, 0.011), ticks(at.yx, 0.08, 0.36, 0.011)));
} else if (optic.x < ${Optic.binoculars}.5) {
  edge = length(vec2(far.x - 0.52, at.y)) / 0.92;
  ink = max(ticks(at, 0.1, 0.52, 0.018), ticks(at.yx, 0.1, 0.22, 0.018)) * 0.85;
} else {
  edge = length(max(far - vec2(0.95, 0.5), 0.0)) / 0.36;
  float corners = stroke(max(far.x, far.y) - 0.13, 0.003) * step(0.07, min(far.x, far.y));
  ink = max(corners, stroke(min(far.x, far.y), 0.0015) * step(0.03, length(at)) * step(length(at), 0.6));
  glass = vec4(0.1, 0.5, 0.25, 0.16);
  inkColour = vec3(1.0, 0.25, 0.15);
}
float rim = max(smoothstep(0.985, 1.0, edge), 0.55 * pow(min(edge, 1.0), 9.0));
colour = mix(mix(glass, vec4(inkColour, 1.0), ink), vec4(0.0, 0.0, 0.0, 1.0), max(rim, 1.0 - optic.y));
haze.a = 0.0;`;

/** What he sees with a scope or binoculars at his eye: their rim and their marks, over the whole picture. */
export class Optics {
  readonly mesh: Mesh;
  private readonly surface: Surface;
  private optic: number = Optic.none;
  private clearness = 0;

  constructor(stage: Stage) {
    const engine = stage.scene.getEngine();
    const bind = (effect: Effect): void => {
      effect.setMatrix('viewProjection', Matrix.IdentityReadOnly);
      effect.setFloat4(
        'optic',
        this.optic,
        this.clearness,
        engine.getAspectRatio(stage.camera),
        2 / engine.getRenderHeight(),
      );
    };
    this.surface = new Surface('optics', stage, {
      uniforms: { optic: 'vec4' },
      varyings: { vScreen: 'vec2' },
      vertex: 'vScreen = position.xy;',
      fragmentFunctions: FUNCTIONS,
      fragment: FRAGMENT,
      bind,
      unlit: true,
      blend: 'alpha',
      twoSided: true,
    });
    this.mesh = new Model().add(panel(2, 2), PALETTE.white).toMesh('optics', this.surface);
  }

  /** The picture comes out of the dark as `clearness` goes from 0 to 1. */
  show(optic: number, clearness: number): void {
    this.optic = optic;
    this.clearness = clearness;
    this.mesh.isVisible = true;
  }

  dispose(): void {
    this.mesh.dispose();
    this.surface.dispose();
  }
}
