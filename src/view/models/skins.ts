import { type Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { type Skin, VERTEX_KINDS, VERTEX_SIZES, type VertexKind } from '../kit/skin.ts';

type Vertices = Skin['vertices'];

function byKind(valuesOf: (kind: VertexKind, size: number) => Float32Array): Vertices {
  return Object.fromEntries(
    VERTEX_KINDS.map((kind) => [kind, valuesOf(kind, VERTEX_SIZES[kind])]),
  ) as Vertices;
}

export function vertexCountOf({ vertices }: Skin): number {
  return vertices.position.length / VERTEX_SIZES.position;
}

/** Copies of the listed vertices, in that order. */
export function pickVertices(vertices: Vertices, picked: ArrayLike<number>): Vertices {
  return byKind((kind, size) =>
    new Float32Array(picked.length * size).map(
      (_, at) => vertices[kind][picked[Math.floor(at / size)] * size + (at % size)],
    ),
  );
}

/** Without the vertices that no triangle uses. */
export function compacted(skin: Skin): Skin {
  const used = [...new Set(skin.indices)];
  const renumbered = new Map(used.map((vertex, index) => [vertex, index]));
  const indices = skin.indices.map((vertex) => renumbered.get(vertex) ?? 0);
  return { ...skin, vertices: pickVertices(skin.vertices, used), indices };
}

function joined(skins: readonly Skin[]): Skin {
  const vertices = byKind(
    (_, size) => new Float32Array(skins.reduce((sum, skin) => sum + vertexCountOf(skin) * size, 0)),
  );
  let first = 0;
  const indices = skins.flatMap((skin) => {
    const offset = first;
    for (const kind of VERTEX_KINDS) vertices[kind].set(skin.vertices[kind], offset * VERTEX_SIZES[kind]);
    first += vertexCountOf(skin);
    return Array.from(skin.indices, (vertex) => vertex + offset);
  });
  const alphaCutoff = Math.max(...skins.map((skin) => skin.alphaCutoff));
  return { vertices, indices: Uint32Array.from(indices), picture: skins[0].picture, alphaCutoff };
}

/** One skin, and so one draw call, for each texture. */
export function mergedByPicture(skins: readonly Skin[]): Skin[] {
  const pictures = new Set(skins.map(({ picture }) => picture));
  return [...pictures].map((picture) => joined(skins.filter((skin) => skin.picture === picture)));
}

export function withVertices(skin: Skin, changed: Partial<Vertices>): Skin {
  return { ...skin, vertices: { ...skin.vertices, ...changed } };
}

export function withTint(skin: Skin, tint: number): Skin {
  return withVertices(skin, { color: skin.vertices.color.map((value, at) => (at % 4 === 3 ? tint : value)) });
}

/** What the vertex shader does, for measuring and for models that never move. */
export function skinnedVector(
  { vertices }: Skin,
  kind: 'position' | 'normal',
  vertex: number,
  bones: readonly Matrix[],
): Vector3 {
  const transform = kind === 'position' ? Vector3.TransformCoordinates : Vector3.TransformNormal;
  const atRest = Vector3.FromArray(vertices[kind], vertex * 3);
  const sum = Vector3.Zero();
  for (let at = vertex * 4; at < vertex * 4 + 4; at++) {
    const weight = vertices.weights[at];
    if (weight > 0) transform(atRest, bones[vertices.joints[at]]).scaleAndAddToRef(weight, sum);
  }
  return kind === 'position' ? sum : sum.normalize();
}

/** A skin with a pose written into its vertices. */
export function frozen(skin: Skin, bones: readonly Matrix[]): Skin {
  const [position, normal] = (['position', 'normal'] as const).map((kind) => {
    const values = new Float32Array(skin.vertices[kind].length);
    for (let vertex = 0; vertex < vertexCountOf(skin); vertex++) {
      skinnedVector(skin, kind, vertex, bones).toArray(values, vertex * 3);
    }
    return values;
  });
  return withVertices(skin, { position, normal });
}

export interface Extent {
  readonly least: Vector3;
  readonly most: Vector3;
  readonly centre: Vector3;
  readonly size: Vector3;
}

export function extentOf(points: readonly Vector3[]): Extent {
  const [least, most] = [Infinity, -Infinity].map((end) => new Vector3(end, end, end));
  for (const point of points) {
    least.minimizeInPlace(point);
    most.maximizeInPlace(point);
  }
  return { least, most, centre: Vector3.Center(least, most), size: most.subtract(least) };
}
