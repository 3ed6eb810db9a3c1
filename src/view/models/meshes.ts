import { Matrix, type Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { InputError } from '../../engine/input-error.ts';
import { type Facing, FACINGS } from '../../schema/assets.ts';
import { skinnedVector, vertexCountOf } from './skins.ts';
import { lineageOf, type SourceMesh, type SourceModel } from './source.ts';

function patternOf(name: string): RegExp {
  return new RegExp(
    `^${name
      .trim()
      .replace(/[^\w*]/g, '\\$&')
      .replaceAll('*', '.*')}$`,
    'i',
  );
}

/** Its own name, then those of the nodes that it hangs from. */
export function namesAbove({ nodes }: SourceModel, mesh: SourceMesh): string[] {
  return lineageOf(nodes, mesh.node).map((node) => nodes[node].name);
}

/** A name hides the mesh of that name, and whatever hangs from a node of that name. */
export function withoutHidden(model: SourceModel, hide: readonly string[], faults: string[]): SourceModel {
  if (model.meshes.length === 0) throw new InputError(`${model.file}: there is no mesh in it`);
  const hidden = new Set(
    hide.flatMap((name) => {
      const pattern = patternOf(name);
      const matched = model.meshes.filter((mesh) =>
        namesAbove(model, mesh).some((each) => pattern.test(each)),
      );
      const names = [...new Set(model.meshes.map((mesh) => mesh.name))].join(', ');
      if (matched.length === 0)
        faults.push(`${model.file}: hide: no mesh is called "${name}"; it has ${names}`);
      return matched;
    }),
  );
  if (hidden.size === model.meshes.length) throw new InputError(`${model.file}: hide: every mesh is hidden`);
  return { ...model, meshes: model.meshes.filter((mesh) => !hidden.has(mesh)) };
}

export function bonesOfMesh({ bones }: SourceMesh, placed: readonly Matrix[]): Matrix[] {
  return bones.map(({ node, fromMesh }) => fromMesh.multiply(placed[node]));
}

/** The vertices of meshes in a pose: all of them, or an even sample of about `most`. */
export function pointsOf(
  meshes: readonly SourceMesh[],
  placed: readonly Matrix[],
  most = Infinity,
): Vector3[] {
  const step = Math.max(1, Math.floor(meshes.reduce((sum, mesh) => sum + vertexCountOf(mesh), 0) / most));
  return meshes.flatMap((mesh) => {
    const bones = bonesOfMesh(mesh, placed);
    const length = Math.ceil(vertexCountOf(mesh) / step);
    return Array.from({ length }, (_, index) => skinnedVector(mesh, 'position', index * step, bones));
  });
}

/** Turns a model that faces along an axis of its file to face +z. The file's +x is the game's -x. */
export function turnFrom(facing: Facing): Matrix {
  return Matrix.RotationY((FACINGS.indexOf(facing) * Math.PI) / 2);
}

export function checkHasSize(file: string, ...metres: number[]): void {
  if (metres.every((length) => length > 0 && length < Infinity)) return;
  throw new InputError(`${file}: it is flat, or its size is not a number`);
}
