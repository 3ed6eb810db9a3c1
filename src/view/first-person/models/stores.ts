import { lathed, rod } from '../../kit/forms.ts';
import { Model } from '../../kit/model.ts';
import { box, cylinder, sphere } from '../../kit/shapes.ts';
import { PALETTE, rgb } from '../../palette.ts';
import { type HeldItem, Piece, type Pose, REST } from '../held-item.ts';
import {
  type Add,
  BRASS,
  BRIGHT_METAL,
  DARK_METAL,
  DARK_OLIVE,
  METAL,
  OLIVE,
  onPiece,
  OUT_OF_SIGHT,
  STENCIL,
} from './parts.ts';

// What he throws or sets down. Each stands on the origin, and is the same in his hands and on the ground.

const FIRST_AID_GREEN = rgb(0x2f9e55);
const LAMP = rgb(0x7fe0ff);

function standing(build: (add: Add) => void): () => Model {
  return () => {
    const model = new Model();
    build(onPiece(model));
    return model;
  };
}

function addCase(add: Add, colour: typeof OLIVE): void {
  add(box(0.3, 0.13, 0.19), colour, [0, 0.065, 0]);
  add(box(0.308, 0.012, 0.198), DARK_METAL, [0, 0.132, 0]);
  add(box(0.3, 0.03, 0.19), colour, [0, 0.153, 0]);
  for (const x of [-0.11, 0.11]) add(box(0.024, 0.04, 0.204), BRIGHT_METAL, [x, 0.128, 0]);
}

export const medicalBox = standing((add) => {
  addCase(add, FIRST_AID_GREEN);
  add(box(0.12, 0.002, 0.036), PALETTE.white, [0, 0.169, 0]);
  add(box(0.036, 0.002, 0.12), PALETTE.white, [0, 0.169, 0]);
  for (const [width, length] of [
    [0.302, 0.026],
    [0.026, 0.192],
  ])
    add(box(width, 0.085, length), PALETTE.white, [0, 0.066, 0]);
  for (const [width, length] of [
    [0.302, 0.085],
    [0.085, 0.192],
  ])
    add(box(width, 0.026, length), PALETTE.white, [0, 0.066, 0]);
});

export const ammunitionBox = standing((add) => {
  addCase(add, OLIVE);
  add(box(0.302, 0.012, 0.192), STENCIL, [0, 0.02, 0]);
  for (const x of [-0.04, 0, 0.04]) {
    add(box(0.02, 0.05, 0.193), BRASS, [x, 0.065, 0]);
    add(box(0.01, 0.02, 0.193), BRASS, [x, 0.1, 0]);
  }
  add(box(0.13, 0.008, 0.02), DARK_METAL, [0, 0.19, 0]);
  for (const x of [-0.06, 0.06]) add(box(0.01, 0.022, 0.02), DARK_METAL, [x, 0.178, 0]);
});

export const mine = standing((add) => {
  // prettier-ignore
  add(lathed([[0.15, 0], [0.155, 0.05], [0.14, 0.075], [0.085, 0.088]], 14), DARK_OLIVE);
  add(cylinder(0.157, 0.008, 14), STENCIL, [0, 0.045, 0]);
  add(cylinder(0.07, 0.02, 12, 0.062), METAL, [0, 0.097, 0]);
  add(cylinder(0.018, 0.012, 8), BRASS, [0, 0.112, 0]);
});

export const beacon = standing((add) => {
  add(box(0.2, 0.15, 0.1), DARK_OLIVE, [0, 0.085, 0]);
  add(box(0.24, 0.012, 0.16), DARK_METAL, [0, 0.006, 0]);
  add(box(0.09, 0.04, 0.102), LAMP, [-0.035, 0.118, 0]);
  for (const x of [-0.065, -0.035, -0.005]) add(box(0.018, 0.018, 0.108), BRIGHT_METAL, [x, 0.06, 0]);
  for (const y of [0.06, 0.08, 0.1, 0.12]) add(box(0.05, 0.007, 0.103), DARK_METAL, [0.058, y, 0]);
  add(cylinder(0.011, 0.04, 6), METAL, [0.07, 0.18, 0]);
  add(rod([0.07, 0.19, 0], [0.085, 0.46, 0], 0.004, 0.002), DARK_METAL);
  add(sphere(0.012), LAMP, [0.085, 0.465, 0]);
});

export const canister = standing((add) => {
  add(cylinder(0.027, 0.125, 10), OLIVE, [0, 0.0625, 0]);
  add(cylinder(0.0275, 0.02, 10), PALETTE.white, [0, 0.108, 0]);
  add(cylinder(0.011, 0.03, 7), METAL, [0, 0.138, 0]);
  add(box(0.012, 0.004, 0.045), BRIGHT_METAL, [0, 0.153, -0.01], [-0.3, 0, 0]);
  add(box(0.012, 0.09, 0.003), BRIGHT_METAL, [0, 0.102, -0.031]);
  add(cylinder(0.013, 0.002, 8), BRIGHT_METAL, [-0.02, 0.135, 0], [0, 0, 1.1]);
});

/** Carried low in both hands, `halfWidth` to either side. */
function carried(thing: () => Model, halfWidth: number): HeldItem {
  return {
    atHip: [0.06, -0.29, 0.58, -0.3, -0.12, 0],
    sprinting: [0.06, -0.36, 0.54, -0.2, -0.3, 0.1],
    eyeRelief: 0.5,
    leftHandAt: [0.015 - halfWidth, 0.03, -0.02, 0, 0, -0.7],
    rightHandAt: [halfWidth - 0.008, 0.05, -0.04, 0.3, 0.2, 0],
    // prettier-ignore
    reload: { body: [[0, OUT_OF_SIGHT], [0.4, OUT_OF_SIGHT], [1, REST]] },
    isUsedUp: true,
    build: (model) => model.include(thing()),
  };
}

export const MEDICAL_BOX = carried(medicalBox, 0.15);
export const AMMUNITION_BOX = carried(ammunitionBox, 0.15);
export const MINE = carried(mine, 0.15);
export const BEACON = carried(beacon, 0.1);

const FLUNG: Pose = [-0.06, 0.13, 0.14, 0.5, 0, 0];
const THROWN: Pose = [0, -2, 0, 0, 0, 0];

export const SMOKE_GRENADE: HeldItem = {
  atHip: [0.17, -0.135, 0.4, -0.1, -0.3, 0.1],
  sprinting: [0.19, -0.2, 0.38, 0.2, -0.5, 0.3],
  eyeRelief: 0.4,
  leftHandAt: THROWN,
  rightHandAt: [0.004, 0, -0.004],
  // prettier-ignore
  reload: {
    body: [[0, FLUNG], [0.4, OUT_OF_SIGHT], [0.55, OUT_OF_SIGHT], [1, REST]],
    magazine: [[0.4, THROWN], [0.55, REST]],
  },
  isUsedUp: true,
  build: (model) => model.include(canister(), { at: [0, -0.055, 0], attributes: { piece: Piece.magazine } }),
};
