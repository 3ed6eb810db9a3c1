import { Matrix, type Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp, lerp, TWO_PI } from '../../../engine/maths.ts';
import type { Routine } from '../../puppets/soldier/movements.ts';
import { placement } from '../../puppets/soldier/rig.ts';
import { extentOf } from '../skins.ts';
import type { SourceClip } from '../source.ts';
import type { Anatomy } from './anatomy.ts';
import { type Body, movedPose, type Pose } from './body.ts';

const FRAMES_PER_SECOND = 24;
/** Thirteen actions of this many fit the smallest texture that WebGL2 allows. */
const MOST_FRAMES = 120;
/** Less drift than this over a cycle is a sway, not root motion. */
const LEAST_ROOT_MOTION = 0.3;
/** A vertex this near to the lowest is on the ground. */
const SOLE_METRES = 0.03;
/** A lying body rests on its bulk: this share of it, a nose or a pack, may be in the ground. */
const SUNKEN_SHARE = 0.04;

/** One action of a model. */
export interface Performance {
  readonly frames: number;
  readonly seconds: number;
  /** Metres covered in a cycle; 0 if it is played by the clock. */
  readonly stride: number;
  poseAt(share: number): Pose;
}

export function altered(
  performance: Performance,
  moveAt: (share: number, pose: Pose) => Matrix,
): Performance {
  const poseAt = (share: number): Pose => {
    const pose = performance.poseAt(share);
    return movedPose(pose, moveAt(share, pose));
  };
  return { ...performance, poseAt };
}

export function playing(body: Body, clip: SourceClip | undefined, fromShare = 0): Performance {
  const whole = clip?.seconds ?? 0;
  const seconds = whole * (1 - fromShare);
  const poseAfter = body.inClip(clip);
  return {
    frames: clamp(Math.round(seconds * FRAMES_PER_SECOND), 1, MOST_FRAMES),
    seconds: seconds || 1,
    stride: 0,
    poseAt: (share) => poseAfter(whole * lerp(fromShare, 1, share)),
  };
}

export function imitating(body: Body, anatomy: Anatomy, routine: Routine, headScale?: number): Performance {
  return { ...routine, poseAt: (share) => body.inPosture(anatomy, routine.postureAt(share), headScale) };
}

function middleOf(points: readonly Vector3[]): Vector3 {
  return points.reduce((sum, point) => sum.add(point)).scale(1 / points.length);
}

/** How far the body goes over a cycle: ground speed alone decides that, so it is taken out. */
export function inPlace(body: Body, performance: Performance): Performance {
  const [start, end] = [0, 1].map((share) => middleOf(body.pointsIn(performance.poseAt(share))));
  const drift = end.subtract(start);
  const metres = Math.hypot(drift.x, drift.z);
  if (metres < LEAST_ROOT_MOTION) return performance;
  const still = altered(performance, (share) => Matrix.Translation(-drift.x * share, 0, -drift.z * share));
  return { ...still, stride: metres };
}

/** Keeps a cycle's bulk over the place where the standing body's is, however far it leans or wherever it starts. */
export function centred(body: Body, cycle: Performance, standing: Pose): Performance {
  const middle = middleOf([0, 0.25, 0.5, 0.75].flatMap((share) => body.pointsIn(cycle.poseAt(share))));
  const { x, z } = middleOf(body.pointsIn(standing)).subtract(middle);
  return altered(cycle, () => Matrix.Translation(x, 0, z));
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** For a cycle that stays in place: how far its planted feet slide back. */
function strideByFeet(body: Body, { frames, poseAt }: Performance): number {
  const poses = Array.from({ length: frames + 1 }, (_, frame) => body.pointsIn(poseAt(frame / frames)));
  const slides = poses.slice(1).flatMap((after, frame) => {
    const sole = extentOf(poses[frame]).least.y + SOLE_METRES;
    const planted = poses[frame].flatMap((point, index) =>
      point.y < sole ? [point.z - after[index].z] : [],
    );
    return median(planted) > 0 ? [median(planted)] : [];
  });
  return median(slides) * frames;
}

/** Played by distance. Very short legs slide a little rather than blur. */
export function paced(body: Body, performance: Performance, usualStride: number): Performance {
  const stride = performance.stride || strideByFeet(body, performance) || usualStride;
  return { ...performance, stride: Math.max(stride, usualStride * 0.6) };
}

/** A body with no legs to move gets along like a chess piece. */
export function waddling(standing: Performance, routine: Routine): Performance {
  const energy = routine.stride / 3;
  const rocked = altered(standing, (share) => {
    const swing = Math.sin(TWO_PI * share);
    return placement([0, 0.07 * energy * Math.abs(swing), 0], [0, 0.12 * swing, 0.04 * swing]);
  });
  return { ...routine, poseAt: rocked.poseAt };
}

/** Goes over in one piece, as the built-in soldier's whole body does in this routine. */
export function toppling(from: Performance, routine: Routine): Performance {
  const start = from.poseAt(0);
  const poseAt = (share: number): Pose => {
    const { bodyShift, bodyTurn } = routine.postureAt(share);
    return movedPose(start, placement(bodyShift, bodyTurn));
  };
  return { ...routine, poseAt };
}

export function floorOf(points: readonly Vector3[], isLying: boolean): number {
  const heights = points.map(({ y }) => y).sort((a, b) => a - b);
  return heights[isLying ? Math.floor(heights.length * SUNKEN_SHARE) : 0];
}

/** A fall that was made for other proportions is kept on the ground in every frame. */
export function grounded(body: Body, fall: Performance, startsLying: boolean): Performance {
  return altered(fall, (share, pose) => {
    const points = body.pointsIn(pose);
    return Matrix.Translation(0, -lerp(floorOf(points, startsLying), floorOf(points, true), share), 0);
  });
}
