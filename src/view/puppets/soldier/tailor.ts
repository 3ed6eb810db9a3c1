import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { areaNormal, type Point } from '../../kit/shapes.ts';
import type { Colour } from '../../palette.ts';
import type { Outfit, OutfitVertex } from '../figure.ts';
import { Bone, type BoneId, BONES } from './rig.ts';

export const PARTS = ['head', 'torso', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg', 'weapon'] as const;
export type PartId = (typeof PARTS)[number];

const RECOIL: Partial<Record<BoneId, number>> = {
  weapon: 1,
  leftHand: 1,
  rightHand: 1,
  leftElbow: 0.8,
  rightElbow: 0.8,
  rightShoulder: 0.6,
  chest: 0.35,
  head: 0.25,
};

/** A point of the body at rest, and the bone that carries it. */
export interface Corner {
  readonly at: Point;
  readonly bone: BoneId;
}

export function on(bone: BoneId, ...points: Point[]): Corner[] {
  return points.map((at) => ({ at, bone }));
}

/** Four level corners, clockwise from above, starting at the front left. */
export function hoop(bone: BoneId, [x, y, z]: Point, width: number, depth: number): Corner[] {
  const [right, front] = [width / 2, depth / 2];
  return on(
    bone,
    [x - right, y, z + front],
    [x + right, y, z + front],
    [x + right, y, z - front],
    [x - right, y, z - front],
  );
}

/** Sews one part from flat faces. Faces that never show are left out, since the budget is a few triangles. */
export class Tailor {
  private readonly vertices: OutfitVertex[] = [];

  constructor(private readonly part: PartId) {}

  get outfit(): Outfit {
    return this.vertices;
  }

  /** The corners run clockwise, seen from outside. */
  face(corners: readonly Corner[], colour: Colour): this {
    const normal = new Vector3(...areaNormal(corners.map(({ at }) => at))).normalize().asArray();
    const part = PARTS.indexOf(this.part);
    for (let last = 2; last < corners.length; last++) {
      for (const { at, bone } of [corners[0], corners[last], corners[last - 1]]) {
        this.vertices.push({
          position: at,
          normal,
          colour,
          bone: Bone[bone],
          part,
          recoil: RECOIL[bone] ?? 0,
        });
      }
    }
    return this;
  }

  /** Joins each ring to the next, going up. A ring of one corner is a tip. */
  tube(rings: readonly (readonly Corner[])[], colour: Colour): this {
    rings.slice(1).forEach((upper, level) => {
      const lower = rings[level];
      for (let side = 0; side < Math.max(lower.length, upper.length); side++) {
        const edge = (ring: readonly Corner[]): Corner[] =>
          ring.length === 1 ? [ring[0]] : [ring[side], ring[(side + 1) % ring.length]];
        this.face([...edge(lower), ...edge(upper).reverse()], colour);
      }
    });
    return this;
  }
}

/** The left limb that matches a right one. */
export function mirrored(outfit: Outfit): Outfit {
  const flipped = ([x, y, z]: Point): Point => [-x, y, z];
  return outfit.toReversed().map((vertex) => {
    const bone = BONES[vertex.bone].replace('right', 'left') as BoneId;
    return {
      ...vertex,
      position: flipped(vertex.position),
      normal: flipped(vertex.normal),
      bone: Bone[bone],
      part: PARTS.indexOf(PARTS[vertex.part].replace('right', 'left') as PartId),
      recoil: RECOIL[bone] ?? 0,
    };
  });
}
