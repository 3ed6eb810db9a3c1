import { HALF_PI, smoothstep, TWO_PI } from '../../engine/maths.ts';
import { type MotionId, MOTIONS } from '../../schema/arena/abilities.ts';
import type { Point } from '../kit/shapes.ts';
import { type BakedAnimation, bakeClips } from '../puppets/animation.ts';
import { type Routine, ROUTINES } from '../puppets/soldier/movements.ts';
import { bonesIn, mixPostures, type Posture } from '../puppets/soldier/rig.ts';
import { inBothHands, STANDING } from '../puppets/soldier/stances.ts';

/** Indexes into a repertoire's clips. Those of `MOTIONS` follow `firstMotion` in their order. */
export const MonsterClip = { ready: 0, run: 1, crouch: 2, fall: 3, firstMotion: 4 } as const;

/** The shares of a motion at which its wind-up ends, and at which its recovery begins. */
export const [RELEASE, RECOVERY] = [0.5, 0.75];
/** A blow falls in this share of a motion. */
const STROKE = 0.1;

const UPRIGHT: Point = [-HALF_PI, 0, 0];

function holding(hand: Point, weaponTurn: Point): Partial<Posture> {
  return { rightHand: hand, weapon: hand, weaponTurn };
}

/** The head is that far ahead of the hips, and the shoulders are turned right side back. */
function leaning(ahead: number, twist: number, sink = 0): Partial<Posture> {
  const drop = sink + ahead * ahead;
  return {
    hips: [0, 0.89 - sink, -0.03],
    neck: [0, 1.47 - drop, ahead * 0.75],
    head: [0, 1.63 - drop, ahead],
    twist: [twist / 3, twist],
  };
}

const ONE_HANDED: Posture = {
  ...STANDING,
  ...leaning(0.08, 0),
  ...holding([0.4, 1.05, 0.27], [-1.3, 0.2, 0]),
  headTurn: [0, 0, 0],
  leftHand: [-0.42, 0.95, 0.14],
  leftElbow: [-1, -0.3, -0.7],
  rightElbow: [1, -0.3, -0.7],
  leftKnee: [-0.3, 0, 1],
  leftAnkle: [-0.22, 0.1, 0.1],
  rightAnkle: [0.22, 0.1, -0.12],
  leftFootTurn: [0, -0.2, 0],
  rightFootTurn: [0, 0.4, 0],
};

const RIFLE_LOWERED: Posture = { ...STANDING, ...inBothHands([0.16, 1.16, 0.2], [0.4, -0.6, 0]) };

/** The height of the wind-up, and the end of the stroke. */
const KEY_POSTURES: Readonly<Record<MotionId, readonly [Partial<Posture>, Partial<Posture>]>> = {
  swing: [
    { ...leaning(-0.1, 0.5), ...holding([0.36, 1.93, -0.16], [-2.1, 0.3, 0]), leftHand: [-0.4, 1.4, 0.42] },
    {
      ...leaning(0.3, -0.5, 0.1),
      ...holding([0.02, 0.9, 0.62], [0.45, -0.3, 0]),
      leftHand: [-0.45, 0.95, -0.1],
    },
  ],
  throw: [
    { ...leaning(-0.06, -0.5), leftHand: [-0.45, 1.85, -0.12] },
    { ...leaning(0.24, 0.55, 0.05), leftHand: [-0.08, 1.38, 0.8] },
  ],
  shoot: [STANDING, STANDING],
  smite: [
    {
      ...leaning(-0.08, 0),
      ...holding([0.1, 1.96, 0.06], UPRIGHT),
      leftHand: [-0.04, 1.9, 0.08],
      headTurn: [-0.4, 0, 0],
    },
    { ...leaning(0.3, 0, 0.14), ...holding([0.04, 0.95, 0.6], [0.1, 0, 0]), leftHand: [-0.06, 0.95, 0.5] },
  ],
  sweep: [
    { ...leaning(0, 0.15), ...holding([0.78, 1.42, 0], [0, HALF_PI, 0]), leftHand: [-0.78, 1.42, 0.05] },
    { ...leaning(0.15, -0.8, 0.1), ...holding([-0.2, 1.2, 0.6], [0, -1.2, 0]), leftHand: [-0.6, 1.2, -0.25] },
  ],
  vanish: [
    { ...leaning(0.2, 0, 0.15), ...holding([-0.05, 1.15, 0.36], UPRIGHT), leftHand: [0.08, 1.2, 0.32] },
    { ...leaning(0, 0), ...holding([0.62, 1.2, 0.1], [-1.2, 1, 0]), leftHand: [-0.65, 1.15, 0.1] },
  ],
  meditate: [
    { ...leaning(0.2, 0, 0.1), ...holding([0.06, 1.05, 0.42], UPRIGHT), leftHand: [-0.02, 1.15, 0.42] },
    {
      ...leaning(0.26, 0, 0.2),
      ...holding([0.06, 0.95, 0.5], UPRIGHT),
      leftHand: [-0.02, 1.05, 0.5],
      headTurn: [0.5, 0, 0],
    },
  ],
  shout: [
    { ...leaning(0.12, 0), leftHand: [-0.3, 1.5, 0.25] },
    { ...leaning(-0.08, 0), leftHand: [-0.3, 1.98, 0.05], headTurn: [-0.4, 0, 0] },
  ],
};

function performing(rest: Posture, motion: MotionId): Routine {
  const [poised, struck] = KEY_POSTURES[motion].map((change): Posture => ({ ...ONE_HANDED, ...change }));
  const postureAt = (share: number): Posture => {
    // It is poised well before the release, and holds that, so that the pose can be read.
    if (share <= RELEASE) return mixPostures(rest, poised, smoothstep(0, RELEASE * 0.6, share));
    if (share <= RECOVERY) return mixPostures(poised, struck, smoothstep(RELEASE, RELEASE + STROKE, share));
    return mixPostures(struck, rest, smoothstep(RECOVERY, 1, share));
  };
  return { frames: 20, seconds: 1, stride: 0, postureAt };
}

function breathing(rest: Posture): Routine {
  const drawn: Posture = { ...rest, neck: [0, rest.neck[1] + 0.02, rest.neck[2] - 0.02] };
  const postureAt = (share: number): Posture =>
    mixPostures(rest, drawn, 0.5 + 0.5 * Math.sin(TWO_PI * share));
  return { frames: 6, seconds: 2.4, stride: 0, postureAt };
}

export function bakeRepertoire(hasRifle: boolean): BakedAnimation {
  const rest = hasRifle ? RIFLE_LOWERED : ONE_HANDED;
  const routines = [breathing(rest), ROUTINES.run, ROUTINES.crouch, ROUTINES.fall];
  return bakeClips(
    [...routines, ...MOTIONS.map((motion) => performing(rest, motion))].map((routine) => ({
      ...routine,
      bonesAt: (share) => bonesIn(routine.postureAt(share)),
    })),
  );
}
