import { radians, TWO_PI } from '../../../engine/maths.ts';
import type { ActionId } from '../../../schema/assets.ts';
import type { Point } from '../../kit/shapes.ts';
import { FALL_SECONDS } from '../animation.ts';
import { mixPostures, type Posture } from './rig.ts';
import { CROUCHED, inBothHands, ON_HIS_BACK, ON_HIS_FACE, ON_HIS_SIDE, PRONE, STANDING } from './stances.ts';

const BREATH_SECONDS = 3.6;
const BREATH_SWAY = radians(0.5);
const LEG_LENGTH = 0.83;
const ANKLE_HEIGHT = 0.1;

/** One action of the built-in soldier, as postures: any body that can take a posture can perform it. */
export interface Routine {
  readonly frames: number;
  readonly seconds: number;
  readonly stride: number;
  postureAt(share: number): Posture;
}

interface Gait {
  /** Radians to either side of straight down. */
  readonly legSwing: number;
  readonly stride: number;
  /** How high a foot is drawn up on its way forward. */
  readonly lift: number;
  /** How far the body rises as the legs pass: a walker vaults over his leg, a runner sinks on it. */
  readonly bob: number;
  /** How far the hips trail the head. */
  readonly lean: number;
  readonly armSwing: number;
  readonly handHeight: number;
}

const WALK: Gait = {
  legSwing: radians(25),
  stride: 1.45,
  lift: 0.12,
  bob: 0.02,
  lean: 0.03,
  armSwing: 0.17,
  handHeight: 0.95,
};
const RUN: Gait = {
  legSwing: radians(40),
  stride: 3,
  lift: 0.36,
  bob: -0.018,
  lean: 0.13,
  armSwing: 0.23,
  handHeight: 1.1,
};

function moved([x, y, z]: Point, right: number, up: number, forward: number): Point {
  return [x + right, y + up, z + forward];
}

function breathing(stance: Posture): Routine {
  const postureAt = (share: number): Posture => {
    const breath = Math.sin(TWO_PI * share);
    const drift = Math.cos(TWO_PI * share);
    return {
      ...stance,
      neck: moved(stance.neck, 0, 0.005 * breath, 0),
      head: moved(stance.head, 0, 0.003 * breath, 0),
      ...inBothHands(moved(stance.weapon, 0, 0.004 * breath, 0), [
        -BREATH_SWAY * breath,
        BREATH_SWAY * drift * 0.5,
        0,
      ]),
    };
  };
  return { frames: 12, seconds: BREATH_SECONDS, stride: 0, postureAt };
}

/** The ankle and the foot's turn, for a leg that is farthest forward at a quarter of its cycle. */
function step(gait: Gait, hips: Point, side: number, angle: number): [Point, Point] {
  const swing = gait.legSwing * Math.sin(angle);
  const recovery = Math.max(0, Math.cos(angle + 0.55));
  const reach = LEG_LENGTH - gait.lift * recovery;
  const height = Math.max(ANKLE_HEIGHT, hips[1] - reach * Math.cos(swing));
  const toeDown = recovery * gait.lift * 2.2 - swing * (swing < 0 ? 1.1 : 0.5);
  return [
    [0.095 * side, height + Math.max(0, -swing) * 0.1, hips[2] + reach * Math.sin(swing)],
    [toeDown, 0.08 * side, 0],
  ];
}

/** The legs and spine of a gait, under a raised weapon. */
function striding(gait: Gait, share: number): Posture {
  const angle = TWO_PI * share;
  const bob = gait.bob * Math.cos(2 * angle);
  const hips: Point = [0, 0.9 + bob, -gait.lean];
  const [leftAnkle, leftFootTurn] = step(gait, hips, -1, angle);
  const [rightAnkle, rightFootTurn] = step(gait, hips, 1, angle + Math.PI);
  return {
    ...STANDING,
    hips,
    neck: [0, 1.5 + bob, -0.02],
    twist: [0.15 * Math.sin(angle), 0.5],
    head: [0, 1.66 + bob, 0.01],
    ...inBothHands(moved(STANDING.weapon, 0, bob * 0.6 - 0.01, 0)),
    leftKnee: [-0.05, 0, 1],
    rightKnee: [0.05, 0, 1],
    leftAnkle,
    rightAnkle,
    leftFootTurn,
    rightFootTurn,
  };
}

/** Each arm goes forward with the other side's leg. The right carries the weapon, and swings less. */
function swingingArms(gait: Gait, share: number): Posture {
  const legs = striding(gait, share);
  const swing = Math.sin(TWO_PI * share);
  const ahead = gait.lean * 0.7;
  const { armSwing, handHeight } = gait;
  const grip: Point = [0.26, handHeight + 0.03 * swing, ahead + 0.08 + armSwing * 0.6 * swing];
  return {
    ...legs,
    twist: [legs.twist[0], -0.22 * swing],
    headTurn: [0.05, 0, 0],
    weapon: grip,
    weaponTurn: [0.3 - gait.lean * 3.5 - 0.12 * swing, -0.12, 0],
    rightHand: grip,
    leftHand: [-0.23 - 0.05 * swing, handHeight - gait.lean * 0.7 * swing, ahead - armSwing * swing],
    leftElbow: [-0.35, -0.2, -1],
    rightElbow: [0.35, -0.2, -1],
  };
}

function sneaking(share: number): Posture {
  const foot = (side: number, angle: number): Point => [
    0.15 * side,
    ANKLE_HEIGHT + 0.08 * Math.max(0, Math.cos(angle)),
    -0.14 + 0.24 * Math.sin(angle),
  ];
  return {
    ...CROUCHED,
    hips: [0, 0.5, -0.3],
    neck: [0, 0.94, -0.07],
    twist: [0, 0.4],
    leftKnee: [-0.2, 0.3, 1],
    rightKnee: [0.2, 0.3, 1],
    leftAnkle: foot(-1, TWO_PI * share),
    rightAnkle: foot(1, TWO_PI * share + Math.PI),
    leftFootTurn: [0, -0.1, 0],
    rightFootTurn: [0, 0.1, 0],
  };
}

function crawling(share: number): Posture {
  const pull = Math.sin(TWO_PI * share);
  const grip: Point = [0.2, 0.11, 0.86 + 0.09 * pull];
  return {
    ...PRONE,
    hips: moved(PRONE.hips, -0.03 * pull, 0, 0),
    twist: [-0.15 * pull, 0.1 * pull],
    weapon: grip,
    rightHand: grip,
    leftHand: [-0.15, 0.06, 0.88 - 0.12 * pull],
    leftKnee: [-1, -0.15, 0],
    rightKnee: [1, -0.15, 0],
    leftAnkle: [-0.17, 0.11, -0.66 + 0.13 * pull],
    rightAnkle: [0.17, 0.11, -0.66 - 0.13 * pull],
  };
}

function cycle(stride: number, postureAt: (share: number) => Posture): Routine {
  return { frames: 24, seconds: 1, stride, postureAt };
}

/** The share of a fall at which the body meets the ground; it rebounds a little in the rest. */
const IMPACT = 0.82;

function falling(from: Posture, to: Posture): Routine {
  const postureAt = (share: number): Posture => {
    const dropped = Math.min(1, share / IMPACT);
    const rebound = 0.04 * Math.sin((Math.PI * Math.max(0, share - IMPACT)) / (1 - IMPACT));
    const toppled = mixPostures(from, to, dropped * dropped - rebound);
    // A man who is already low straightens only as he goes over; the knees of any give way first.
    const limp = mixPostures(from, to, from === STANDING ? dropped : dropped * dropped);
    const sag = -0.17 * from.hips[1] * Math.sin(Math.PI * dropped);
    return {
      ...limp,
      hips: moved(limp.hips, 0, sag, 0),
      neck: moved(limp.neck, 0, sag, 0),
      head: moved(limp.head, 0, sag, 0),
      bodyTurn: toppled.bodyTurn,
      bodyShift: toppled.bodyShift,
    };
  };
  return { frames: 20, seconds: FALL_SECONDS, stride: 0, postureAt };
}

const aiming = breathing(STANDING);

export const ROUTINES: Readonly<Record<ActionId, Routine>> = {
  idle: aiming,
  fire: aiming,
  walk: cycle(WALK.stride, (share) => swingingArms(WALK, share)),
  run: cycle(RUN.stride, (share) => swingingArms(RUN, share)),
  advance: cycle(RUN.stride, (share) => striding(RUN, share)),
  crouch: breathing(CROUCHED),
  sneak: cycle(1.2, sneaking),
  prone: breathing(PRONE),
  crawl: cycle(0.8, crawling),
  fall: falling(STANDING, ON_HIS_BACK),
  fallSideways: falling(STANDING, ON_HIS_SIDE),
  fallCrouched: falling(CROUCHED, ON_HIS_SIDE),
  fallProne: falling(PRONE, ON_HIS_FACE),
};
