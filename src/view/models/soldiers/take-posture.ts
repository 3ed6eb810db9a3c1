import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Point } from '../../kit/shapes.ts';
import { Bone, type BoneId, bonesIn, type Posture, REST } from '../../puppets/soldier/rig.ts';
import { type Anatomy, type Limb, type LimbId, LIMBS, type Segment } from './anatomy.ts';

const DOWN = Vector3.Down();

/** The built-in soldier's bones for each limb, from the top. */
const LIMB_BONES: Readonly<Record<LimbId, readonly BoneId[]>> = {
  leftArm: ['leftShoulder', 'leftElbow', 'leftHand'],
  rightArm: ['rightShoulder', 'rightElbow', 'rightHand'],
  leftLeg: ['leftHip', 'leftKnee', 'leftFoot'],
  rightLeg: ['rightHip', 'rightKnee', 'rightFoot'],
};

/** The shortest turn from one direction to another. */
function arc(from: Vector3, to: Vector3): Matrix {
  const turn = Quaternion.FromUnitVectorsToRef(from.normalizeToNew(), to.normalizeToNew(), new Quaternion());
  return turn.toRotationMatrix(new Matrix());
}

/** Turns what is about `pivot`, and moves it to `place`. */
function hinged(pivot: Vector3, turn: Matrix, place: Vector3): Matrix {
  return Matrix.Translation(-pivot.x, -pivot.y, -pivot.z)
    .multiply(turn)
    .multiply(Matrix.Translation(place.x, place.y, place.z));
}

function jointsOf(limb: LimbId, bones: readonly Matrix[]): Vector3[] {
  const atRest: readonly Point[] = limb.endsWith('Arm')
    ? [REST.shoulder, REST.elbow, REST.hand]
    : [REST.hip, REST.knee, REST.ankle];
  const side = limb.startsWith('left') ? -1 : 1;
  return atRest.map(([x, y, z], step) =>
    Vector3.TransformCoordinates(new Vector3(x * side, y, z), bones[Bone[LIMB_BONES[limb][step]]]),
  );
}

/** Each piece points the way that the built-in soldier's does, whatever its length and however it hung at rest. */
function takeLimb(
  id: LimbId,
  { root, middle, end }: Limb,
  trunk: Matrix,
  bones: readonly Matrix[],
): Matrix[] {
  const isLeg = id.endsWith('Leg');
  const [top, bend, tip] = jointsOf(id, bones);
  const upperTurn = bones[Bone[LIMB_BONES[id][0]]].getRotationMatrix();
  const piece = (from: Vector3, to: Vector3, carrier: Matrix, way: Vector3, stretch = 1): Matrix => {
    const turn = arc(to.subtract(from), DOWN)
      .multiply(Matrix.Scaling(1, stretch, 1))
      .multiply(upperTurn)
      .multiply(arc(bend.subtract(top), way));
    return hinged(from, turn, Vector3.TransformCoordinates(from, carrier));
  };
  if (!middle) {
    // A leg with no knee folds by growing shorter.
    const stretch = isLeg ? Vector3.Distance(top, tip) / (REST.hip[1] - REST.ankle[1]) : 1;
    return Array<Matrix>(3).fill(piece(root, end, trunk, tip.subtract(top), stretch));
  }
  const upper = piece(root, middle, trunk, bend.subtract(top));
  const lower = piece(middle, end, upper, tip.subtract(bend));
  const footTurn = bones[Bone[LIMB_BONES[id][2]]].getRotationMatrix();
  return [upper, lower, isLeg ? hinged(end, footTurn, Vector3.TransformCoordinates(end, lower)) : lower];
}

/** A skeleton's hand is its wrist; what it holds is a little beyond. */
export function palmOf({ middle, end }: Limb): Vector3 {
  return middle ? end.add(end.subtract(middle).normalize().scale(0.08)) : end;
}

export interface TakenPosture {
  /** From the body at rest to the body in the posture. */
  readonly segments: Readonly<Record<Segment, Matrix>>;
  /** Places a weapon whose grip is its origin. */
  readonly weapon: Matrix;
}

/** Puts a body of any proportions, standing on the origin and facing +z, in a posture of the built-in soldier's. */
export function takePosture(
  { hips, neck, limbs, grip }: Anatomy,
  posture: Posture,
  headScale = 1,
): TakenPosture {
  const bones = bonesIn(posture);
  const turnOf = (bone: BoneId): Matrix => bones[Bone[bone]].getRotationMatrix();
  const seat = Vector3.TransformCoordinates(new Vector3(...REST.hips), bones[Bone.pelvis]).scale(
    hips.y / REST.hips[1],
  );
  const pelvis = hinged(hips, turnOf('pelvis'), seat);
  const chest = hinged(hips, turnOf('chest'), seat);
  const segments = {
    pelvis,
    chest,
    head: hinged(
      neck,
      Matrix.Scaling(headScale, headScale, headScale).multiply(turnOf('head')),
      Vector3.TransformCoordinates(neck, chest),
    ),
  } as Record<Segment, Matrix>;
  for (const limb of LIMBS) {
    [segments[`${limb} upper`], segments[`${limb} lower`], segments[`${limb} end`]] = takeLimb(
      limb,
      limbs[limb],
      limb.endsWith('Leg') ? pelvis : chest,
      bones,
    );
  }
  const palm = Vector3.TransformCoordinates(palmOf(limbs.rightArm), segments['rightArm end']);
  segments.weapon = hinged(grip ?? palm, turnOf('weapon'), palm);
  return { segments, weapon: hinged(Vector3.Zero(), turnOf('weapon'), palm) };
}
