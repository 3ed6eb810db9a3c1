import { drum, rod, tube } from '../../kit/forms.ts';
import type { Model } from '../../kit/model.ts';
import { box, type Point, prism, taperedBox } from '../../kit/shapes.ts';
import { rgb } from '../../palette.ts';
import { type HeldItem, Piece } from '../held-item.ts';
import {
  ACROSS_THE_CHEST,
  type Add,
  addDot,
  addGrip,
  addRail,
  AT_HIP,
  BRASS,
  BRIGHT_METAL,
  DARK_METAL,
  magazineChange,
  METAL,
  onPiece,
} from './parts.ts';

const POLYMER = rgb(0x454b48);
const SMOKED_PLASTIC = rgb(0x8a6a3a);
const DOT = rgb(0x40ff50);
const BORE_Y = -0.072;
const GRIP: Point = [0, -0.16, -0.05];

function addBody(add: Add): void {
  add(taperedBox([0.044, 0.39], [0.028, 0.37], 0.02), POLYMER, [0, -0.052, 0.095]);
  add(box(0.044, 0.036, 0.39), POLYMER, [0, -0.08, 0.095]);
  add(box(0.034, 0.03, 0.19), DARK_METAL, [0, -0.11, 0.02]);
  add(box(0.036, 0.03, 0.078), DARK_METAL, [0, -0.132, 0.08]);
  for (let vent = 0; vent < 4; vent++)
    add(box(0.046, 0.012, 0.02), DARK_METAL, [0, -0.076, 0.16 + vent * 0.033]);
  add(drum(0.006, 0.03, 6), BRIGHT_METAL, [-0.03, -0.06, 0.11]);
  add(box(0.046, 0.004, 0.12), DARK_METAL, [0, -0.064, 0.06]);
  for (const z of [-0.08, 0.02]) add(drum(0.004, 0.047, 5), BRIGHT_METAL, [0, -0.088, z]);
  addGrip(add, GRIP, POLYMER);
  addRail(add, -0.035, -0.07, 16);
  add(tube(0.01, 0.29, 0.34, 7), DARK_METAL, [0, BORE_Y, 0]);
  add(tube(0.016, 0.33, 0.385, 7, 0.019), METAL, [0, BORE_Y, 0]);
  add(rod([0, -0.066, -0.1], [0, -0.07, -0.3], 0.009), METAL);
  add(rod([0, -0.095, -0.1], [0, -0.16, -0.3], 0.008), METAL);
  add(box(0.03, 0.12, 0.016), POLYMER, [0, -0.115, -0.305]);
}

/** A square window under a hood. */
function addSight(add: Add): void {
  add(box(0.034, 0.018, 0.08), DARK_METAL, [0, -0.026, 0.035]);
  add(box(0.034, 0.003, 0.036), DARK_METAL, [0, 0.019, 0.02]);
  for (const side of [-1, 1]) {
    add(box(0.003, 0.036, 0.036), DARK_METAL, [side * 0.022, -0.004, 0.02]);
    add(box(0.009, 0.003, 0.036), DARK_METAL, [side * 0.0192, 0.0164, 0.02], [0, 0, -side * 0.78]);
    add(box(0.008, 0.005, 0.003), BRIGHT_METAL, [side * 0.008, -0.025, -0.006]);
  }
}

function addMagazine(add: Add): void {
  // prettier-ignore
  add(prism([[0.05, -0.11], [0.11, -0.11], [0.128, -0.255], [0.068, -0.265]], 0.026), SMOKED_PLASTIC);
  add(box(0.03, 0.012, 0.068), DARK_METAL, [0, -0.262, 0.098], [-0.16, 0, 0]);
  add(tube(0.0045, 0.054, 0.106, 5, 0.002), BRASS, [0, -0.107, 0]);
}

export const CARBINE: HeldItem = {
  atHip: AT_HIP,
  sprinting: ACROSS_THE_CHEST,
  eyeRelief: 0.19,
  leftHandAt: [0, BORE_Y - 0.004, 0.22],
  rightHandAt: GRIP,
  muzzle: { at: [0, BORE_Y, 0.385], flash: 1.1 },
  kick: [0, 0.002, -0.026, -0.035, 0, 0.015],
  reload: magazineChange(0.12, 0.15),
  build(model: Model): void {
    addBody(onPiece(model));
    addSight(onPiece(model));
    addMagazine(onPiece(model, Piece.magazine));
    addDot(model, 0.03, DOT);
  },
};
