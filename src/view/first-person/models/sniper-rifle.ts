import { drum, rod, tube } from '../../kit/forms.ts';
import type { Model } from '../../kit/model.ts';
import { box, cylinder, type Point, prism, sphere } from '../../kit/shapes.ts';
import { type HeldItem, Optic, Piece, type Pose, REST } from '../held-item.ts';
import {
  ACROSS_THE_CHEST,
  type Add,
  addGrip,
  BRASS,
  BRIGHT_METAL,
  DARK_METAL,
  DARK_OLIVE,
  LENS,
  magazineChange,
  METAL,
  OLIVE,
  onPiece,
} from './parts.ts';

const BORE_Y = -0.058;
const GRIP: Point = [0, -0.15, -0.09];

function addBody(add: Add): void {
  // prettier-ignore
  add(prism([[0.42, -0.066], [0.42, -0.09], [0.14, -0.112], [-0.06, -0.112], [-0.16, -0.11], [-0.2, -0.16], [-0.4, -0.19], [-0.4, -0.06], [-0.2, -0.06], [-0.15, -0.08], [-0.08, -0.066]], 0.046), OLIVE);
  add(box(0.05, 0.02, 0.13), DARK_OLIVE, [0, -0.056, -0.29]);
  for (let slot = 0; slot < 4; slot++)
    add(box(0.048, 0.008, 0.036), DARK_OLIVE, [0, -0.08, 0.21 + slot * 0.052]);
  add(tube(0.019, -0.05, 0.16, 8), DARK_METAL, [0, BORE_Y, 0]);
  add(tube(0.014, 0.16, 0.76, 8, 0.01), DARK_METAL, [0, BORE_Y, 0]);
  add(box(0.034, 0.022, 0.06), METAL, [0, BORE_Y, 0.78]);
  addGrip(add, GRIP, DARK_OLIVE);
  for (const side of [-1, 1]) add(rod([side * 0.014, -0.096, 0.4], [side * 0.02, -0.088, 0.6], 0.006), METAL);
}

function addScope(add: Add): void {
  add(tube(0.015, -0.04, 0.15, 10), DARK_METAL);
  add(tube(0.022, -0.11, -0.055, 10), DARK_METAL);
  add(tube(0.022, -0.055, -0.03, 10, 0.015), METAL);
  add(tube(0.015, 0.13, 0.18, 10, 0.028), DARK_METAL);
  add(tube(0.028, 0.18, 0.25, 10), DARK_METAL);
  add(tube(0.018, -0.111, -0.11, 10), LENS);
  add(cylinder(0.012, 0.02, 8), METAL, [0, 0.022, 0.045]);
  add(drum(0.012, 0.062, 8), METAL, [0, 0, 0.045]);
  for (const z of [-0.005, 0.1]) {
    add(tube(0.0185, z - 0.008, z + 0.008, 10), METAL);
    add(box(0.02, 0.03, 0.016), METAL, [0, -0.028, z]);
  }
}

function addBolt(add: Add): void {
  add(tube(0.012, -0.04, 0.09, 7), BRIGHT_METAL);
  add(rod([0, 0, -0.015], [0.052, -0.018, -0.022], 0.004), BRIGHT_METAL);
  add(sphere(0.011), DARK_METAL, [0.056, -0.02, -0.022]);
}

const LIFTED: Pose = [0, 0, 0, 0, 0, 1.1];
const DRAWN: Pose = [0, 0, -0.085, 0, 0, 1.1];
const ON_KNOB: Pose = [0.06, 0.065, -0.005, 0, 0, 0.2];
const onLiftedKnob = (back: number): Pose => [0.05, 0.125, -0.005 - back, 0, 0, 0.6];
const ROLLED: Pose = [-0.015, 0.005, 0.04, -0.06, -0.12, 0.3];

export const SNIPER_RIFLE: HeldItem = {
  atHip: [0.165, -0.085, 0.45, -0.02, -0.07, 0.02],
  sprinting: ACROSS_THE_CHEST,
  eyeRelief: 0.15,
  optic: Optic.rifle,
  leftHandAt: [0, -0.08, 0.27],
  rightHandAt: GRIP,
  hinge: [0, BORE_Y, -0.045],
  muzzle: { at: [0, BORE_Y, 0.81], flash: 1.5 },
  kick: [0, 0.01, -0.07, -0.1, 0, 0.03],
  reload: magazineChange(0.2, 0.09),
  // prettier-ignore
  cycle: {
    body: [[0.12, REST], [0.3, ROLLED], [0.75, ROLLED], [0.95, REST]],
    lid: [[0.28, REST], [0.38, LIFTED], [0.5, DRAWN], [0.55, DRAWN], [0.67, LIFTED], [0.75, REST]],
    rightHand: [
      [0.14, REST], [0.28, ON_KNOB], [0.38, onLiftedKnob(0)], [0.5, onLiftedKnob(0.085)], [0.55, onLiftedKnob(0.085)],
      [0.67, onLiftedKnob(0)], [0.75, ON_KNOB], [0.92, REST],
    ],
  },
  build(model: Model): void {
    addBody(onPiece(model));
    addScope(onPiece(model));
    addBolt(onPiece(model, Piece.lid));
    const addToMagazine = onPiece(model, Piece.magazine);
    addToMagazine(box(0.028, 0.08, 0.085), METAL, [0, -0.125, 0.065]);
    addToMagazine(tube(0.006, 0.027, 0.104, 5, 0.002), BRASS, [0, -0.082, 0]);
  },
};
