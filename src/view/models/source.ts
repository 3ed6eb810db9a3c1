import { Matrix, type Quaternion, type Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Skin } from '../kit/skin.ts';

// A model file as plain data, in the game's left-handed axes but in the file's own units.

export interface Transform {
  position: Vector3;
  rotation: Quaternion;
  scaling: Vector3;
}

export interface SourceNode {
  readonly name: string;
  /** An earlier node, or -1. */
  readonly parent: number;
  readonly rest: Transform;
}

export interface SourceBone {
  readonly node: number;
  /** From a mesh's vertices to the node's own axes. */
  readonly fromMesh: Matrix;
}

/** Its `joints` are indexes into `bones`. A mesh that is not skinned has one bone: its own node. */
export interface SourceMesh extends Skin {
  readonly name: string;
  readonly node: number;
  readonly bones: readonly SourceBone[];
  readonly isSkinned: boolean;
}

export interface SourceClip {
  readonly name: string;
  readonly seconds: number;
  /** For each node. */
  transformsAt(seconds: number): Transform[];
}

export interface SourceModel {
  readonly file: string;
  readonly nodes: readonly SourceNode[];
  readonly meshes: readonly SourceMesh[];
  readonly clips: readonly SourceClip[];
}

function matrixOf({ position, rotation, scaling }: Transform): Matrix {
  return Matrix.Compose(scaling, rotation, position);
}

/** Each node's matrix in the model's space: at rest, unless given other transforms. */
export function placeNodes(
  nodes: readonly SourceNode[],
  transforms = nodes.map(({ rest }) => rest),
): Matrix[] {
  const placed: Matrix[] = [];
  nodes.forEach(({ parent }, node) => {
    const local = matrixOf(transforms[node]);
    placed.push(parent < 0 ? local : local.multiply(placed[parent]));
  });
  return placed;
}

/** A node, its parent, and so on to the root. */
export function lineageOf(nodes: readonly SourceNode[], node: number): number[] {
  return node < 0 ? [] : [node, ...lineageOf(nodes, nodes[node].parent)];
}

/** `mixamorig:LeftForeArm` is mixamorig, left, fore, arm; `2H_Aim01` is 2, h, aim, 01. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}
