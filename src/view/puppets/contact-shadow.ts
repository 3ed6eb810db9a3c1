import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Model } from '../kit/model.ts';
import { panel } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import type { Stage } from '../stage.ts';
import { RECORD_CODE } from './instance-record.ts';

const VERTEX_CODE = `
vAcross = position.xy;
vec2 reach = mix(vec2(0.62, 0.68), vec2(0.75, 1.3), LYING);
vec3 onGround = (standingOnGround(1.0) * vec4(position.x * reach.x, 0.03, position.y * reach.y, 1.0)).xyz;
// Slid along the line of sight, it stays in its place in the picture but clears roads and coarse terrain.
localPosition = mix(onGround, cameraPosition, 0.008);
model = mat4(1.0);`;

/** A soft dark patch under each soldier, which keeps him on the ground where the sun's shadows do not reach. */
export function createContactShadow(name: string, stage: Stage): Mesh {
  const surface = new Surface(name, stage, {
    varyings: { vAcross: 'vec2' },
    vertexFunctions: RECORD_CODE,
    vertex: VERTEX_CODE,
    fragment: 'colour.a = 0.42 * (1.0 - smoothstep(0.15, 1.0, length(vAcross)));',
    unlit: true,
    blend: 'alpha',
    twoSided: true,
  });
  const mesh = new Model().add(panel(2, 2), [0.06, 0.08, 0.08]).toMesh(name, surface);
  // Before smoke and flashes, which are blended too.
  mesh.alphaIndex = 0;
  return mesh;
}
