import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import { Bone } from '@babylonjs/core/Bones/bone.js';
import { Matrix, Quaternion, type Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Picture } from '../../kit/skin.ts';
import type { Colour } from '../../palette.ts';
import {
  placeNodes,
  type SourceBone,
  type SourceClip,
  type SourceModel,
  type SourceNode,
  type Transform,
} from '../source.ts';
import { skinOf } from './vertices.ts';

/** What the game keeps of a material. The last three are glTF's texture transform. */
export interface Paint {
  readonly linearColour: Colour;
  readonly picture?: Picture;
  readonly alphaCutoff: number;
  /** A `PrimitiveMode`; a list of triangles if left out. */
  readonly mode?: number;
  readonly uvSet?: number;
  readonly offset?: readonly number[];
  readonly scale?: readonly number[];
  readonly rotation?: number;
}

export type PaintOf = (mesh: AbstractMesh, materialIndex: number) => Promise<Paint>;

const FIELD_OF_PROPERTY: Readonly<Record<string, keyof Transform | undefined>> = {
  position: 'position',
  rotationQuaternion: 'rotation',
  scaling: 'scaling',
};

/** Parents before their children. */
function listNodes(scene: Scene): TransformNode[] {
  return scene.rootNodes
    .flatMap((root) => [root, ...root.getDescendants()])
    .filter((node) => node instanceof TransformNode);
}

function restOf({ position, rotationQuaternion, rotation, scaling }: TransformNode): Transform {
  return { position, rotation: rotationQuaternion ?? Quaternion.FromEulerVector(rotation), scaling };
}

/** Taken from where Babylon itself would draw the mesh, so that no format's conventions need be known here. */
function bonesOf(mesh: AbstractMesh, all: readonly TransformNode[], placed: readonly Matrix[]): SourceBone[] {
  const toModel = mesh.computeWorldMatrix(true);
  const own = all.indexOf(mesh);
  const boneOn = (node: number, skinning: Matrix): SourceBone => ({
    node,
    fromMesh: skinning.multiply(toModel).multiply(Matrix.Invert(placed[node])),
  });
  const { skeleton } = mesh;
  if (!skeleton || !mesh.isVerticesDataPresent('matricesIndices')) return [boneOn(own, Matrix.Identity())];
  skeleton.prepare(true);
  const matrices = skeleton.getTransformMatrices(mesh);
  const bones: SourceBone[] = [];
  for (const bone of skeleton.bones.filter((each) => each.getIndex() >= 0)) {
    const node = bone.getTransformNode();
    bones[bone.getIndex()] = boneOn(
      node ? all.indexOf(node) : own,
      Matrix.FromArray(matrices, bone.getIndex() * 16),
    );
  }
  return bones;
}

function clipOf(
  group: AnimationGroup,
  all: readonly TransformNode[],
  nodes: readonly SourceNode[],
): SourceClip[] {
  const tracks = group.targetedAnimations.flatMap(({ animation, target }) => {
    const node = all.indexOf((target instanceof Bone ? target.getTransformNode() : target) as TransformNode);
    const field = FIELD_OF_PROPERTY[animation.targetProperty];
    return node >= 0 && field ? [{ node, field, animation }] : [];
  });
  if (tracks.length === 0) return [];
  const { framePerSecond } = tracks[0].animation;
  const transformsAt = (seconds: number): Transform[] => {
    const transforms = nodes.map(({ rest }) => ({ ...rest }));
    for (const { node, field, animation } of tracks) {
      transforms[node][field] = animation.evaluate(group.from + seconds * framePerSecond) as Vector3 &
        Quaternion;
    }
    return transforms;
  };
  return [{ name: group.name, seconds: (group.to - group.from) / framePerSecond, transformsAt }];
}

/** Copies what a loader has put in a scene, which can then be disposed of. */
export async function extractModel(file: string, scene: Scene, paintOf: PaintOf): Promise<SourceModel> {
  const all = listNodes(scene);
  const nodes = all.map((node) => ({
    name: node.name.replace(/_primitive\d+$/, ''),
    parent: all.indexOf(node.parent as TransformNode),
    rest: restOf(node),
  }));
  const placed = placeNodes(nodes);
  const drawn = scene.meshes.filter(
    (mesh) => mesh.getTotalVertices() > 0 && mesh.isVisible && all.includes(mesh),
  );
  const meshes = drawn.flatMap((mesh) => {
    const node = all.indexOf(mesh);
    const bones = bonesOf(mesh, all, placed);
    const common = {
      name: nodes[node].name,
      node,
      bones,
      isSkinned: bones.some((bone) => bone.node !== node),
    };
    return mesh.subMeshes.map(async (part) => ({
      ...common,
      ...skinOf(part, await paintOf(mesh, part.materialIndex)),
    }));
  });
  const clips = scene.animationGroups.flatMap((group) => clipOf(group, all, nodes));
  return {
    file,
    nodes,
    meshes: (await Promise.all(meshes)).filter(({ indices }) => indices.length > 0),
    clips,
  };
}
