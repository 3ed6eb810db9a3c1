import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Point } from '../../kit/shapes.ts';

export const BONES = [
  'pelvis',
  'chest',
  'head',
  'weapon',
  /** From between the feet to the crown, for a body drawn in one piece. */
  'whole',
  'leftShoulder',
  'leftElbow',
  'leftHand',
  'rightShoulder',
  'rightElbow',
  'rightHand',
  'leftHip',
  'leftKnee',
  'leftFoot',
  'rightHip',
  'rightKnee',
  'rightFoot',
] as const;
export type BoneId = (typeof BONES)[number];

export const Bone = Object.fromEntries(BONES.map((id, index) => [id, index])) as Readonly<
  Record<BoneId, number>
>;

/** The joints of a man 1.8 m tall who faces +z with his arms hanging. Those of limbs are the right one's. */
export const REST = {
  hips: [0, 0.93, 0],
  neck: [0, 1.51, 0],
  head: [0, 1.67, 0],
  shoulder: [0.215, 1.43, 0],
  elbow: [0.215, 1.14, 0],
  hand: [0.215, 0.85, 0],
  hip: [0.1, 0.93, 0],
  knee: [0.1, 0.51, 0],
  ankle: [0.1, 0.1, 0],
} as const satisfies Record<string, Point>;

/** Where a body's ends are; elbows and knees follow. A `Turn` is radians about x, y and z. */
export interface Posture {
  readonly hips: Point;
  readonly neck: Point;
  /** About the spine, right side back: the hips, then the shoulders. */
  readonly twist: readonly [number, number];
  readonly head: Point;
  readonly headTurn: Point;
  readonly weapon: Point;
  readonly weaponTurn: Point;
  readonly leftHand: Point;
  readonly rightHand: Point;
  /** The ways in which elbows and knees point. */
  readonly leftElbow: Point;
  readonly rightElbow: Point;
  readonly leftKnee: Point;
  readonly rightKnee: Point;
  readonly leftAnkle: Point;
  readonly rightAnkle: Point;
  readonly leftFootTurn: Point;
  readonly rightFootTurn: Point;
  /** Applied last, to the whole body: a turn about the feet, then a shift. */
  readonly bodyTurn: Point;
  readonly bodyShift: Point;
}

export function mixPostures(from: Posture, to: Posture, share: number): Posture {
  const fields = Object.keys(from) as (keyof Posture)[];
  const mixed = fields.map((field) => [
    field,
    from[field].map((value, axis) => value + (to[field][axis] - value) * share),
  ]);
  return Object.fromEntries(mixed) as Posture;
}

export function vector(point: Point): Vector3 {
  return new Vector3(...point);
}

export function placement(at: Point, turn: Point): Matrix {
  return Matrix.Compose(Vector3.One(), Quaternion.FromEulerAngles(...turn), vector(at));
}

function fromRest([x, y, z]: Point, side = 1): Matrix {
  return Matrix.Translation(-x * side, -y, -z);
}

/** Axes at a place: y along `up`, and x as near to `right` as can be. */
function frame(at: Vector3, up: Vector3, right: Vector3): Matrix {
  const y = up.normalizeToNew();
  const z = right.cross(y).normalize();
  return Matrix.FromXYZAxesToRef(y.cross(z), y, z, new Matrix()).setTranslation(at);
}

/** The joint between two straight bones that reach from `root` to `end`, bent toward `pointing`. */
function middleJoint(root: Vector3, end: Vector3, upper: number, lower: number, pointing: Vector3): Vector3 {
  const span = Vector3.Distance(root, end);
  const along = end.subtract(root).normalize();
  const outward = pointing.subtract(along.scale(pointing.dot(along))).normalize();
  const reach =
    span >= upper + lower
      ? (span * upper) / (upper + lower)
      : (span * span + upper * upper - lower * lower) / (2 * span);
  const bulge = Math.sqrt(Math.max(0, upper * upper - reach * reach));
  return root.add(along.scale(reach)).add(outward.scale(bulge));
}

const THICKEST_MITRE = 1.9;

/** The three bones of a limb. `front` is 1 where the middle joint points forward at rest, else -1. */
function limb(
  [top, middle, bottom]: readonly Point[],
  side: number,
  root: Vector3,
  end: Vector3,
  pointing: Vector3,
  front: number,
): Matrix[] {
  const joint = middleJoint(root, end, top[1] - middle[1], middle[1] - bottom[1], pointing);
  const right = root.subtract(end).cross(pointing).scale(front);
  const upper = root.subtract(joint).normalize();
  const lower = joint.subtract(end).normalize();
  const between = upper.add(lower).normalize();
  // Cut on the slant like a picture frame's corner, so that a bent limb keeps its thickness.
  const mitre = Matrix.Scaling(1, 1, Math.min(THICKEST_MITRE, 1 / between.dot(upper)));
  return [
    fromRest(top, side).multiply(frame(root, upper, right)),
    fromRest(middle, side)
      .multiply(mitre)
      .multiply(frame(joint, between, right)),
    fromRest(bottom, side).multiply(frame(end, lower, right)),
  ];
}

function arm(side: number, chest: Matrix, hand: Point, elbow: Point): Matrix[] {
  const [x, y, z] = REST.shoulder;
  const shoulder = Vector3.TransformCoordinates(new Vector3(x * side, y, z), chest);
  return limb([REST.shoulder, REST.elbow, REST.hand], side, shoulder, vector(hand), vector(elbow), -1);
}

function leg(side: number, pelvis: Matrix, ankle: Point, knee: Point, footTurn: Point): Matrix[] {
  const [x, y, z] = REST.hip;
  const hip = Vector3.TransformCoordinates(new Vector3(x * side, y, z), pelvis);
  const [thigh, shin] = limb([REST.hip, REST.knee, REST.ankle], side, hip, vector(ankle), vector(knee), 1);
  return [thigh, shin, fromRest(REST.ankle, side).multiply(placement(ankle, footTurn))];
}

/** Upright it stands on the ground; lying, it runs from the feet to the head. */
function wholeBody({ head, neck, hips, leftAnkle, rightAnkle }: Posture): Matrix {
  const isLying = neck[1] - hips[1] < 0.2;
  const feet = isLying ? Vector3.Center(vector(leftAnkle), vector(rightAnkle)) : Vector3.Zero();
  const length = vector(head).subtract(feet);
  return Matrix.Scaling(1, length.length() / REST.head[1], 1).multiply(frame(feet, length, Vector3.Right()));
}

/** For each of `BONES`, from the body at rest to the body in this posture. */
export function bonesIn(posture: Posture): Matrix[] {
  const spine = vector(posture.neck).subtract(vector(posture.hips));
  const [pelvis, chest] = (['hips', 'neck'] as const).map((joint, index) =>
    fromRest(REST[joint])
      .multiply(Matrix.RotationY(posture.twist[index]))
      .multiply(frame(vector(posture[joint]), spine, Vector3.Right())),
  );
  const body = placement(posture.bodyShift, posture.bodyTurn);
  return [
    pelvis,
    chest,
    fromRest(REST.head).multiply(placement(posture.head, posture.headTurn)),
    placement(posture.weapon, posture.weaponTurn),
    wholeBody(posture),
    ...arm(-1, chest, posture.leftHand, posture.leftElbow),
    ...arm(1, chest, posture.rightHand, posture.rightElbow),
    ...leg(-1, pelvis, posture.leftAnkle, posture.leftKnee, posture.leftFootTurn),
    ...leg(1, pelvis, posture.rightAnkle, posture.rightKnee, posture.rightFootTurn),
  ].map((bone) => bone.multiply(body));
}
