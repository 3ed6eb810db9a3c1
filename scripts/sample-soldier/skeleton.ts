import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Point } from '../../src/view/kit/shapes.ts';
import type { Anatomy, Limb, Segment } from '../../src/view/models/soldiers/anatomy.ts';
import { takePosture } from '../../src/view/models/soldiers/take-posture.ts';
import { type Posture, REST } from '../../src/view/puppets/soldier/rig.ts';

export interface Joint {
  readonly name: string;
  readonly parent?: string;
  readonly at: Vector3;
  readonly segment: Segment;
}

function limbJoints(side: 'Left' | 'Right'): Joint[] {
  const at = ([x, y, z]: Point): Vector3 => new Vector3(side === 'Left' ? -x : x, y, z);
  const [arm, leg] =
    side === 'Left' ? (['leftArm', 'leftLeg'] as const) : (['rightArm', 'rightLeg'] as const);
  return [
    { name: `${side}Arm`, parent: 'Spine', at: at(REST.shoulder), segment: `${arm} upper` },
    { name: `${side}ForeArm`, parent: `${side}Arm`, at: at(REST.elbow), segment: `${arm} lower` },
    { name: `${side}Hand`, parent: `${side}ForeArm`, at: at([REST.hand[0], 0.92, 0]), segment: `${arm} end` },
    { name: `${side}UpLeg`, parent: 'Hips', at: at(REST.hip), segment: `${leg} upper` },
    { name: `${side}Leg`, parent: `${side}UpLeg`, at: at(REST.knee), segment: `${leg} lower` },
    { name: `${side}Foot`, parent: `${side}Leg`, at: at(REST.ankle), segment: `${leg} end` },
  ];
}

/** Named as Mixamo's are, parents first. */
export const JOINTS: readonly Joint[] = [
  { name: 'Hips', at: new Vector3(...REST.hips), segment: 'pelvis' },
  { name: 'Spine', parent: 'Hips', at: new Vector3(0, 1.1, 0), segment: 'chest' },
  { name: 'Head', parent: 'Spine', at: new Vector3(...REST.neck), segment: 'head' },
  ...limbJoints('Left'),
  ...limbJoints('Right'),
];

export function jointNumber(name: string | undefined): number {
  return JOINTS.findIndex((joint) => joint.name === name);
}

function limb(...names: string[]): Limb {
  const [root, middle, end] = names.map((name) => JOINTS[jointNumber(name)].at);
  return { root, middle, end };
}

const ANATOMY: Anatomy = {
  hips: new Vector3(...REST.hips),
  neck: new Vector3(...REST.neck),
  limbs: {
    leftArm: limb('LeftArm', 'LeftForeArm', 'LeftHand'),
    rightArm: limb('RightArm', 'RightForeArm', 'RightHand'),
    leftLeg: limb('LeftUpLeg', 'LeftLeg', 'LeftFoot'),
    rightLeg: limb('RightUpLeg', 'RightLeg', 'RightFoot'),
  },
  segments: new Map(),
};

/** Each joint in its parent's axes: in a posture, or at rest. */
export function localMatrices(posture?: Posture): Matrix[] {
  const segments = posture && takePosture(ANATOMY, posture).segments;
  const placed = JOINTS.map(({ at, segment }) =>
    Matrix.Translation(at.x, at.y, at.z).multiply(segments?.[segment] ?? Matrix.Identity()),
  );
  return JOINTS.map(({ parent }, joint) =>
    placed[joint].multiply(Matrix.Invert(placed[jointNumber(parent)] ?? Matrix.Identity())),
  );
}
