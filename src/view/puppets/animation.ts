import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { type ActionId, ACTIONS } from '../../schema/assets.ts';

/** Indexes into `ACTIONS`. */
export const Action = Object.fromEntries(ACTIONS.map((id, index) => [id, index])) as Readonly<
  Record<ActionId, number>
>;

export const FALL_SECONDS = 0.8;

/** A bone is stored as the three rows of an affine matrix, a texel each. */
export const TEXELS_PER_BONE = 3;
const FLOATS_PER_BONE = TEXELS_PER_BONE * 4;

/** One action, before it is baked. */
export interface Movement {
  readonly frames: number;
  readonly seconds: number;
  /** Metres covered in one cycle, for an action that is played by distance; otherwise 0. */
  readonly stride: number;
  /** For each bone, from the body at rest to the body at this share of the action. */
  bonesAt(share: number): readonly Matrix[];
}

export interface Clip {
  readonly firstRow: number;
  readonly frames: number;
  readonly seconds: number;
  readonly stride: number;
}

/** Every action of one figure, as the rows of a texture: a row is a frame, and holds every bone. */
export interface BakedAnimation {
  readonly boneCount: number;
  readonly rows: number;
  readonly texels: Float32Array;
  /** By action. */
  readonly clips: readonly Clip[];
}

export function bakeAnimation(movements: Readonly<Record<ActionId, Movement>>): BakedAnimation {
  return bakeClips(ACTIONS.map((id) => movements[id]));
}

/** The clips come in the order of the movements. One that is listed twice is stored once. */
export function bakeClips(movements: readonly Movement[]): BakedAnimation {
  const boneCount = movements[0].bonesAt(0).length;
  const clipOf = new Map<Movement, Clip>();
  let rows = 0;
  for (const movement of new Set(movements)) {
    const { frames, seconds, stride } = movement;
    clipOf.set(movement, { firstRow: rows, frames, seconds, stride });
    // Both ends are stored, so that a frame can always be mixed with the row after it.
    rows += frames + 1;
  }

  const texels = new Float32Array(rows * boneCount * FLOATS_PER_BONE);
  for (const [movement, { firstRow, frames }] of clipOf) {
    for (let frame = 0; frame <= frames; frame++) {
      movement.bonesAt(frame / frames).forEach((matrix, bone) => {
        const at = ((firstRow + frame) * boneCount + bone) * FLOATS_PER_BONE;
        texels.set(matrix.transpose().m.slice(0, FLOATS_PER_BONE), at);
      });
    }
  }
  return { boneCount, rows, texels, clips: movements.flatMap((movement) => clipOf.get(movement) ?? []) };
}

/** The fractional row at a share of an action. It stops a hair short of the last, which has none after it. */
export function rowAt({ firstRow, frames }: Clip, share: number): number {
  return firstRow + Math.min(share * frames, frames - 0.002);
}

/** Reads back what the shader reads, at the nearest frame. */
export function boneAt(animation: BakedAnimation, row: number, bone: number, out = new Matrix()): Matrix {
  const at = (Math.round(row) * animation.boneCount + bone) * FLOATS_PER_BONE;
  const { texels: t } = animation;
  // prettier-ignore
  return out.copyFromFloats(
    t[at], t[at + 4], t[at + 8], 0,
    t[at + 1], t[at + 5], t[at + 9], 0,
    t[at + 2], t[at + 6], t[at + 10], 0,
    t[at + 3], t[at + 7], t[at + 11], 1,
  );
}
