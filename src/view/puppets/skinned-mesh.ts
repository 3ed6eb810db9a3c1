import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { glslVec3 } from '../kit/shaders.ts';
import { createSkinMesh, type Skin } from '../kit/skin.ts';
import { SIDE_COLOURS } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { POSING_CODE } from './instance-record.ts';

const UNIFORM_COLOUR = `vec3[](${SIDE_COLOURS.map(({ uniform }) => glslVec3(uniform)).join(', ')})[SIDE]`;

/** The body takes less than half of the weapon's kick. */
const VERTEX_CODE = `
mat3x4 bone = posedBone(int(joints.x)) * weights.x;
if (weights.y > 0.0) bone += posedBone(int(joints.y)) * weights.y;
if (weights.z > 0.0) bone += posedBone(int(joints.z)) * weights.z;
if (weights.w > 0.0) bone += posedBone(int(joints.w)) * weights.w;
pose(bone, 0.4, localPosition, localNormal, model);`;

/** A model's skin, moved by up to four baked bones a vertex. */
export function createSkinnedMesh(name: string, stage: Stage, skin: Skin, bones: RawTexture): Mesh {
  return createSkinMesh(name, stage, skin, UNIFORM_COLOUR, {
    attributes: { joints: 'vec4', weights: 'vec4' },
    uniforms: { bones: 'sampler2D' },
    bind: (effect) => effect.setTexture('bones', bones),
    vertexFunctions: POSING_CODE,
    vertex: VERTEX_CODE,
  });
}
