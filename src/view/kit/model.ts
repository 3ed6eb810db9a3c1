import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Colour } from '../palette.ts';
import { areaNormal, type Face, type Point, type Shape } from './shapes.ts';
import type { Surface } from './surface.ts';

/** Applied in the order scale, turn, at. */
export interface Placement {
  readonly at?: Point;
  /** Radians about x, y and z, as in Babylon's `rotation`. */
  readonly turn?: Point;
  /** A negative one mirrors. */
  readonly scale?: Point | number;
}

export interface PartOptions extends Placement {
  /** How far an instance's colour multiplies this part's, from 0 to 1 (the default). */
  readonly tint?: number;
  /** This part's values for vertex attributes of a surface's own. Parts that give none have zeros. */
  readonly attributes?: Readonly<Record<string, number | readonly number[]>>;
}

interface Part {
  readonly shape: Shape;
  readonly colour: Colour;
  readonly tint: number;
  readonly attributes: NonNullable<PartOptions['attributes']>;
}

export function placed(shape: Shape, { at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Placement): Shape {
  const scaling = typeof scale === 'number' ? new Vector3(scale, scale, scale) : new Vector3(...scale);
  const matrix = Matrix.Compose(scaling, Quaternion.FromEulerAngles(...turn), new Vector3(...at));
  const isMirrored = matrix.determinant() < 0;
  return shape.map((face) => {
    const moved = face.map((point) => Vector3.TransformCoordinates(new Vector3(...point), matrix).asArray());
    return isMirrored ? moved.reverse() : moved;
  });
}

/** Flat-shaded, coloured shapes that become one mesh. */
export class Model {
  private readonly parts: Part[] = [];

  add(shape: Shape, colour: Colour, options: PartOptions = {}): this {
    const { tint = 1, attributes = {} } = options;
    this.parts.push({ shape: placed(shape, options), colour, tint, attributes });
    return this;
  }

  /** Adds the part, and its mirror image on the other side of x = 0. */
  addPair(shape: Shape, colour: Colour, options: PartOptions = {}): this {
    const { tint, attributes } = options;
    this.add(shape, colour, options);
    return this.add(placed(shape, options), colour, { scale: [-1, 1, 1], tint, attributes });
  }

  /** Adds a copy of every part of another model. A tint or attributes given here replace theirs. */
  include(other: Model, options: PartOptions = {}): this {
    for (const { shape, colour, tint, attributes } of [...other.parts]) {
      this.add(shape, colour, { tint, ...options, attributes: { ...attributes, ...options.attributes } });
    }
    return this;
  }

  get triangles(): number {
    return this.faces.reduce((sum, face) => sum + face.length - 2, 0);
  }

  get faces(): Shape {
    return this.parts.flatMap((part) => part.shape);
  }

  toMesh(name: string, surface: Surface): Mesh {
    const mesh = new Mesh(name, surface.getScene());
    const fill = (
      kind: string,
      size: number,
      valuesOf: (part: Part, face: Face) => readonly number[],
    ): void => {
      const values = this.parts.flatMap((part) =>
        part.shape.flatMap((face) =>
          new Array<readonly number[]>(face.length).fill(valuesOf(part, face)).flat(),
        ),
      );
      mesh.setVerticesData(kind, new Float32Array(values), false, size);
    };
    const { faces } = this;
    mesh.setVerticesData('position', new Float32Array(faces.flat(2)));
    fill('normal', 3, (_, face) => new Vector3(...areaNormal(face)).normalize().asArray());
    fill('color', 4, ({ colour, tint }) => [...colour, tint]);
    for (const [kind, size] of this.attributeSizes()) {
      fill(kind, size, ({ attributes }) => [attributes[kind] ?? new Array<number>(size).fill(0)].flat());
    }
    mesh.setIndices(fanIndices(faces));
    mesh.material = surface;
    mesh.isPickable = false;
    return mesh;
  }

  private attributeSizes(): Map<string, number> {
    const all = this.parts.flatMap((part) => Object.entries(part.attributes));
    return new Map(all.map(([kind, value]) => [kind, [value].flat().length]));
  }
}

function fanIndices(faces: Shape): number[] {
  const indices: number[] = [];
  let first = 0;
  for (const face of faces) {
    // Babylon's front faces run the other way round.
    for (let corner = 2; corner < face.length; corner++)
      indices.push(first, first + corner, first + corner - 1);
    first += face.length;
  }
  return indices;
}
