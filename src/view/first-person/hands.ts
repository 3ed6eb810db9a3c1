import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { rod } from '../kit/forms.ts';
import { Model } from '../kit/model.ts';
import type { Point, Shape } from '../kit/shapes.ts';
import { type Colour, PALETTE, rgb, shade } from '../palette.ts';

const GLOVE = rgb(0x5d5c4e);
/** Sleeves take the colour of the side's uniform. */
const SLEEVE = PALETTE.white;
const FINGER_RADIUS = 0.0098;
const FINGER_PITCH = 0.0195;

function limb(from: Point, to: Point, fromRadius: number, toRadius: number, sides = 7): Shape {
  return rod(from, to, fromRadius, toRadius, sides);
}

/** The glove has no fingertips. */
function addFinger(hand: Model, joints: readonly Point[], radius = FINGER_RADIUS): void {
  joints.slice(1).forEach((joint, bone) => {
    const colour: Colour = bone === 0 ? GLOVE : PALETTE.skin;
    const thickness = radius * (1.12 - bone * 0.14);
    hand.add(limb(joints[bone], joint, thickness, thickness * 0.86, 5), colour, { tint: 0 });
  });
}

function addArm(hand: Model, wrist: Point, elbow: Point): void {
  const along = (share: number): Point =>
    Vector3.Lerp(new Vector3(...wrist), new Vector3(...elbow), share).asArray();
  hand
    .add(limb(wrist, along(0.04), 0.028, 0.029), shade(GLOVE, 0.72), { tint: 0 })
    .add(limb(along(0.04), along(0.16), 0.025, 0.029), PALETTE.skin, { tint: 0 })
    .add(limb(along(0.15), along(0.2), 0.037, 0.039), shade(SLEEVE, 0.8))
    .add(limb(along(0.2), along(0.42), 0.035, 0.048), SLEEVE)
    .add(limb(along(0.42), elbow, 0.046, 0.058), shade(SLEEVE, 0.92));
}

/** Cupped under something about 5 cm thick that lies along the z axis, with the thumb up its left side. */
export function leftHand(): Model {
  const hand = new Model();
  const wrist: Point = [-0.036, -0.058, -0.062];
  hand
    .add(limb(wrist, [0.002, -0.036, 0.012], 0.026, 0.033), GLOVE, { tint: 0 })
    .add(limb(wrist, [-0.032, -0.02, -0.018], 0.023, 0.017), GLOVE, { tint: 0 });
  // prettier-ignore
  addFinger(hand, [[-0.033, -0.02, -0.02], [-0.035, 0.004, 0.012], [-0.029, 0.014, 0.042]], 0.0118);
  for (let finger = 0; finger < 4; finger++) {
    const z = 0.04 - finger * FINGER_PITCH;
    // prettier-ignore
    addFinger(hand, [[0.004, -0.038, z], [0.035, -0.018, z + 0.012], [0.036, 0.012, z + 0.018], [0.022, 0.028, z + 0.02]]);
  }
  addArm(hand, wrist, [-0.27, -0.33, -0.4]);
  return hand;
}

/** Around a pistol grip that stands on the y axis, with one finger reaching for the trigger. */
export function rightHand(): Model {
  const hand = new Model();
  const wrist: Point = [0.022, -0.018, -0.072];
  hand.add(limb(wrist, [0.018, 0.004, -0.004], 0.027, 0.036), GLOVE, { tint: 0 });
  // prettier-ignore
  addFinger(hand, [[0.004, 0.022, -0.045], [-0.022, 0.036, -0.014], [-0.024, 0.03, 0.02]], 0.0118);
  // prettier-ignore
  addFinger(hand, [[0.026, 0.03, 0.01], [0.022, 0.034, 0.052], [-0.002, 0.03, 0.062]]);
  for (let finger = 0; finger < 3; finger++) {
    const y = 0.008 - finger * FINGER_PITCH;
    const z = -finger * 0.007;
    // prettier-ignore
    addFinger(hand, [[0.028, y, z + 0.008], [0.008, y, z + 0.036], [-0.02, y, z + 0.028], [-0.024, y, z + 0.006]]);
  }
  addArm(hand, wrist, [0.2, -0.2, -0.42]);
  return hand;
}
