import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import { areaNormal, type Point } from '../../kit/shapes.ts';
import type { Skin } from '../../kit/skin.ts';
import { compacted, pickVertices } from '../skins.ts';
import type { Paint } from './extract.ts';
import { PrimitiveMode } from './gltf-file.ts';

const GAMMA = 2.2;

function trianglesOf(part: SubMesh, mode: number): Uint32Array {
  const mesh = part.getMesh();
  const listed = mesh.getIndices();
  const corners = listed?.length
    ? Uint32Array.from(listed).subarray(part.indexStart, part.indexStart + part.indexCount)
    : Uint32Array.from({ length: mesh.getTotalVertices() }, (_, vertex) => vertex);
  const fromThird = (triangleAt: (last: number) => number[]): Uint32Array =>
    Uint32Array.from([...corners.keys()].slice(2).flatMap(triangleAt), (corner) => corners[corner]);
  switch (mode) {
    case PrimitiveMode.list:
      return corners.subarray(0, corners.length - (corners.length % 3));
    case PrimitiveMode.strip:
      return fromThird((last) => (last % 2 ? [last - 1, last - 2, last] : [last - 2, last - 1, last]));
    case PrimitiveMode.fan:
      return fromThird((last) => [0, last - 1, last]);
    default:
      return new Uint32Array();
  }
}

/** One kind of vertex data, mapped to `size` floats a vertex. A mesh that lacks it gives `convert` nothing. */
function mapped(
  mesh: AbstractMesh,
  kind: string,
  size: number,
  convert: (values: number[]) => readonly number[] = (values) => values,
): Float32Array {
  const count = mesh.getTotalVertices();
  const given = Array.from(mesh.getVerticesData(kind) ?? []);
  const stride = given.length / count;
  const result = new Float32Array(count * size);
  for (let vertex = 0; vertex < count; vertex++) {
    result.set(convert(given.slice(vertex * stride, (vertex + 1) * stride)), vertex * size);
  }
  return result;
}

function placeOnPicture(
  [u = 0, v = 0]: number[],
  { offset = [0, 0], scale = [1, 1], rotation = 0 }: Paint,
): number[] {
  const [x, y, sine, cosine] = [u * scale[0], v * scale[1], Math.sin(rotation), Math.cos(rotation)];
  return [offset[0] + x * cosine + y * sine, offset[1] + y * cosine - x * sine];
}

/** They must sum to 1, which they do not in a file with more than four to a vertex, or with none. */
function wholeWeights(weights: number[]): number[] {
  const sum = weights.reduce((total, weight) => total + weight, 0);
  return sum > 0 ? weights.map((weight) => weight / sum) : [1];
}

/** What glTF asks for where a mesh has no normals. */
function flatShaded(skin: Skin): Skin {
  const vertices = pickVertices(skin.vertices, skin.indices);
  const corner = (vertex: number): Point =>
    [...vertices.position.subarray(vertex * 3, vertex * 3 + 3)] as [number, number, number];
  for (let first = 0; first < skin.indices.length; first += 3) {
    const normal = areaNormal([corner(first), corner(first + 1), corner(first + 2)]);
    const unit = normal.map((value) => value / (Math.hypot(...normal) || 1));
    vertices.normal.set([...unit, ...unit, ...unit], first * 3);
  }
  return { ...skin, vertices, indices: skin.indices.map((_, index) => index) };
}

export function skinOf(part: SubMesh, paint: Paint): Skin {
  const mesh = part.getMesh();
  const { linearColour, picture, alphaCutoff, uvSet = 0, mode = PrimitiveMode.list } = paint;
  const indices = trianglesOf(part, mode);
  if (indices.some((vertex) => vertex >= mesh.getTotalVertices())) {
    throw new RangeError(`${mesh.name} has triangles on vertices that it lacks`);
  }
  const vertices = {
    position: mapped(mesh, 'position', 3),
    normal: mapped(mesh, 'normal', 3),
    uv: mapped(mesh, uvSet === 0 ? 'uv' : `uv${uvSet + 1}`, 2, (uv) => placeOnPicture(uv, paint)),
    color: mapped(mesh, 'color', 4, (own) =>
      linearColour.map((channel, index) => (channel * (own[index] ?? 1)) ** (1 / GAMMA)),
    ),
    joints: mapped(mesh, 'matricesIndices', 4, (joints) => (mesh.skeleton ? joints : [])),
    weights: mapped(mesh, 'matricesWeights', 4, wholeWeights),
  };
  const skin = { vertices, indices, picture, alphaCutoff };
  return mesh.isVerticesDataPresent('normal') ? compacted(skin) : flatShaded(skin);
}
