import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Point } from '../../kit/shapes.ts';
import { placement, type Posture } from './rig.ts';

/** Where the left hand holds any weapon, from its grip. */
const FOREGRIP = new Vector3(-0.012, 0.025, 0.27);

type Hold = Pick<Posture, 'weapon' | 'weaponTurn' | 'leftHand' | 'rightHand'>;

export function inBothHands(weapon: Point, weaponTurn: Point = [0, 0, 0]): Hold {
  const leftHand = Vector3.TransformCoordinates(FOREGRIP, placement(weapon, weaponTurn)).asArray();
  return { weapon, weaponTurn, leftHand, rightHand: weapon };
}

// In each stance `head` is the centre of the sphere that bullets test.

export const STANDING: Posture = {
  hips: [0, 0.905, -0.06],
  neck: [0, 1.51, -0.025],
  twist: [0.4, 0.55],
  head: [0, 1.67, 0],
  headTurn: [0.08, 0.05, -0.08],
  ...inBothHands([0.125, 1.425, 0.22]),
  leftElbow: [-0.5, -1, 0],
  rightElbow: [1, -0.9, 0],
  leftKnee: [0.1, 0, 1],
  rightKnee: [0.6, 0, 1],
  leftAnkle: [-0.14, 0.1, 0.1],
  rightAnkle: [0.17, 0.1, -0.2],
  leftFootTurn: [0, 0.1, 0],
  rightFootTurn: [0, 0.8, 0],
  bodyTurn: [0, 0, 0],
  bodyShift: [0, 0, 0],
};

/** On the right knee. */
export const CROUCHED: Posture = {
  ...STANDING,
  hips: [0, 0.38, -0.17],
  neck: [0, 0.92, -0.045],
  twist: [0.3, 0.5],
  head: [0, 1.07, 0],
  ...inBothHands([0.125, 0.83, 0.2]),
  leftKnee: [-0.1, 1, 1],
  rightKnee: [0.18, -0.8, 1],
  leftAnkle: [-0.13, 0.1, 0.16],
  rightAnkle: [0.15, 0.2, -0.35],
  rightFootTurn: [1.25, 0.2, 0],
};

export const PRONE: Posture = {
  ...STANDING,
  hips: [0, 0.11, 0.03],
  neck: [0, 0.19, 0.61],
  twist: [0, 0.1],
  head: [0, 0.27, 0.77],
  headTurn: [0.2, 0.05, -0.08],
  ...inBothHands([0.135, 0.13, 0.86]),
  leftElbow: [-0.8, -0.6, 0],
  rightElbow: [1, -0.45, 0],
  leftKnee: [-0.5, -0.4, 0],
  rightKnee: [1, -0.25, 0],
  leftAnkle: [-0.16, 0.12, -0.79],
  rightAnkle: [0.17, 0.11, -0.75],
  leftFootTurn: [0.75, -Math.PI / 2 - 0.3, -Math.PI / 2],
  rightFootTurn: [0.55, Math.PI / 2 + 0.3, Math.PI / 2],
};

// The dead are posed upright, then laid down by `bodyTurn`.

export const ON_HIS_BACK: Posture = {
  hips: [0, 0.93, 0],
  neck: [0.04, 1.51, 0.02],
  twist: [0, 0],
  head: [0.06, 1.66, 0.01],
  headTurn: [-0.1, 0.7, -0.15],
  weapon: [0.72, 1.2, -0.08],
  weaponTurn: [1.2, Math.PI / 2, 0],
  leftHand: [-0.5, 1.75, -0.07],
  rightHand: [0.62, 1.08, -0.07],
  leftElbow: [-1, -0.6, -0.1],
  rightElbow: [0.6, 1, 0],
  leftKnee: [-1, 0, 0.7],
  rightKnee: [0.3, 0, 1],
  leftAnkle: [-0.15, 0.22, -0.02],
  rightAnkle: [0.25, 0.12, -0.03],
  leftFootTurn: [0.4, -1.1, 0],
  rightFootTurn: [0.35, 0.5, 0],
  bodyTurn: [-Math.PI / 2, 0, 0],
  bodyShift: [0, 0.11, 0.5],
};

export const ON_HIS_SIDE: Posture = {
  hips: [0, 0.8, -0.1],
  neck: [0, 1.36, 0.05],
  twist: [-0.4, -0.75],
  head: [-0.04, 1.49, 0.13],
  headTurn: [0.4, -0.4, 0.3],
  weapon: [-0.13, 1.15, 0.66],
  weaponTurn: [-1.1, 0, 0],
  leftHand: [-0.12, 1.85, 0.2],
  rightHand: [-0.12, 1.12, 0.5],
  leftElbow: [0, 0, 1],
  rightElbow: [0.2, -1, 0],
  leftKnee: [-0.05, 0, 1],
  rightKnee: [-0.4, 0, 1],
  leftAnkle: [-0.1, 0.07, -0.36],
  rightAnkle: [-0.08, 0.2, 0],
  leftFootTurn: [0.8, 0, 0],
  rightFootTurn: [0.5, -0.2, 0],
  bodyTurn: [0, 0, Math.PI / 2],
  bodyShift: [0.5, 0.17, 0],
};

export const ON_HIS_FACE: Posture = {
  ...PRONE,
  neck: [0, 0.11, 0.61],
  twist: [0, 0],
  head: [-0.03, 0.11, 0.77],
  headTurn: [0, -Math.PI / 2, -1.4],
  weapon: [0.36, 0.03, 0.95],
  weaponTurn: [0, 0.5, -Math.PI / 2],
  leftHand: [-0.45, 0.04, 0.1],
  rightHand: [0.36, 0.05, 0.93],
  leftElbow: [-1, -0.1, 0],
  rightElbow: [1, -0.1, 0],
};
