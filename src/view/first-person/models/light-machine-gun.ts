import { drum, rod, tube } from '../../kit/forms.ts';
import type { Model } from '../../kit/model.ts';
import { box, type Point, prism, taperedBox } from '../../kit/shapes.ts';
import { type HeldItem, Piece, type Pose, REST } from '../held-item.ts';
import {
  type Add,
  addForesight,
  addGrip,
  addRing,
  BRASS,
  BRIGHT_METAL,
  DARK_METAL,
  DARK_OLIVE,
  METAL,
  OLIVE,
  onPiece,
  pulled,
  STENCIL,
} from './parts.ts';

const BORE_Y = -0.075;
const GRIP: Point = [0, -0.17, -0.07];
const HINGE: Point = [0, -0.046, 0.17];

function addBody(add: Add): void {
  add(box(0.056, 0.07, 0.34), DARK_METAL, [0, -0.088, 0.04]);
  add(box(0.05, 0.003, 0.09), BRIGHT_METAL, [0, -0.052, 0.1]);
  for (const z of [-0.11, -0.06, -0.01, 0.18]) add(drum(0.004, 0.06, 5), BRIGHT_METAL, [0, -0.105, z]);
  addGrip(add, GRIP, DARK_OLIVE);
  // prettier-ignore
  add(prism([[-0.13, -0.06], [-0.2, -0.085], [-0.38, -0.07], [-0.38, -0.2], [-0.13, -0.12]], 0.04), DARK_OLIVE);
  add(taperedBox([0.044, 0.17], [0.06, 0.19], 0.05), DARK_OLIVE, [0, -0.1, 0.3]);
  add(tube(0.021, 0.21, 0.44, 8), METAL, [0, BORE_Y + 0.004, 0]);
  for (let vent = 0; vent < 6; vent++)
    add(drum(0.006, 0.042, 6), DARK_METAL, [0, BORE_Y + 0.008, 0.235 + vent * 0.035]);
  add(tube(0.012, 0.44, 0.66, 7), DARK_METAL, [0, BORE_Y, 0]);
  add(tube(0.009, 0.39, 0.55, 6), METAL, [0, BORE_Y - 0.028, 0]);
  add(tube(0.014, 0.65, 0.71, 7, 0.02), METAL, [0, BORE_Y, 0]);
  addForesight(add, 0.54, 0.1);
  add(rod([0.015, -0.06, 0.24], [0.05, -0.025, 0.23], 0.005), METAL);
  add(tube(0.011, 0.13, 0.24, 6), DARK_OLIVE, [0.052, -0.022, 0]);
  for (const side of [-1, 1]) {
    add(rod([side * 0.012, -0.1, 0.52], [side * 0.07, -0.27, 0.58], 0.007, 0.005), METAL);
    add(box(0.026, 0.005, 0.03), DARK_METAL, [side * 0.072, -0.275, 0.58]);
  }
  add(taperedBox([0.026, 0.02], [0.006, 0.006], 0.045), DARK_METAL, [0, -0.034, -0.1]);
  addRing(add, 0.0105, -0.1, 0.005, 10);
}

function addFeedCover(add: Add): void {
  add(taperedBox([0.06, 0.25], [0.04, 0.235], 0.018), METAL, [0, 0.003, -0.125]);
  add(taperedBox([0.08, 0.08], [0.06, 0.07], 0.014), METAL, [0, 0.002, -0.07]);
  add(box(0.012, 0.003, 0.13), DARK_METAL, [0, 0.013, -0.16]);
  add(drum(0.007, 0.064, 6), BRIGHT_METAL);
}

/** The box, and the belt that climbs from it into the left side. */
function addAmmunition(add: Add): void {
  add(box(0.15, 0.115, 0.09), OLIVE, [-0.02, -0.185, 0.1]);
  add(box(0.154, 0.014, 0.094), DARK_OLIVE, [-0.02, -0.135, 0.1]);
  add(box(0.06, 0.01, 0.092), STENCIL, [-0.045, -0.175, 0.1]);
  for (let round = 0; round < 9; round++) {
    const angle = (round / 8) * 1.75;
    const at: Point = [-0.022 - 0.056 * Math.sin(angle), -0.116 + 0.06 * Math.cos(angle), 0];
    add(tube(0.0055, 0.066, 0.135, 5, 0.003), BRASS, at);
    add(tube(0.0065, 0.084, 0.098, 5), DARK_METAL, at);
  }
}

const TIPPED: Pose = [-0.03, 0.01, 0.08, -0.12, -0.42, -0.2];
const SLAPPED: Pose = [-0.03, -0.008, 0.08, -0.08, -0.42, -0.2];
const OPEN: Pose = [0, 0, 0, 1.15, 0, 0];
const ON_COVER: Pose = [-0.04, 0.075, -0.33, -0.5, 0.5, 0];
const ON_OPEN_COVER: Pose = [-0.04, 0.23, -0.21, -0.7, 0.4, 0];
const onBox = (drop: number): Pose => [-0.05, -0.11 - drop, -0.2, -0.3, 0, -0.4];

export const LIGHT_MACHINE_GUN: HeldItem = {
  atHip: [0.175, -0.075, 0.44, -0.02, -0.07, 0.02],
  sprinting: [0.14, -0.09, 0.44, -0.1, -0.8, 0.2],
  eyeRelief: 0.24,
  leftHandAt: [0, -0.1, 0.31],
  rightHandAt: GRIP,
  hinge: HINGE,
  muzzle: { at: [0, BORE_Y, 0.71], flash: 1.3 },
  kick: [0, 0.002, -0.028, -0.02, 0, 0.02],
  // prettier-ignore
  reload: {
    body: [[0, REST], [0.08, TIPPED], [0.8, TIPPED], [0.83, SLAPPED], [0.87, TIPPED], [1, REST]],
    lid: [[0.12, REST], [0.2, OPEN], [0.75, OPEN], [0.82, REST]],
    magazine: [[0.3, REST], [0.42, pulled(0.45)], [0.5, pulled(0.45)], [0.62, pulled(0.03)], [0.66, REST]],
    leftHand: [
      [0, REST], [0.1, ON_COVER], [0.12, ON_COVER], [0.2, ON_OPEN_COVER], [0.28, onBox(0)], [0.3, onBox(0)],
      [0.42, onBox(0.45)], [0.5, onBox(0.45)], [0.62, onBox(0.03)], [0.66, onBox(0)],
      [0.75, ON_OPEN_COVER], [0.82, ON_COVER], [0.85, ON_COVER], [0.96, REST],
    ],
  },
  build(model: Model): void {
    addBody(onPiece(model));
    addFeedCover(onPiece(model, Piece.lid));
    addAmmunition(onPiece(model, Piece.magazine));
  },
};
