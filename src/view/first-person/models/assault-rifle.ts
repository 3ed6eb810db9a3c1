import { drum, facing, tube } from '../../kit/forms.ts';
import type { Model } from '../../kit/model.ts';
import { box, cylinder, type Point, prism, taperedBox } from '../../kit/shapes.ts';
import { rgb } from '../../palette.ts';
import { type HeldItem, Piece } from '../held-item.ts';
import {
  ACROSS_THE_CHEST,
  type Add,
  addDot,
  addGrip,
  addRail,
  addRing,
  AT_HIP,
  BRASS,
  BRIGHT_METAL,
  DARK_METAL,
  magazineChange,
  METAL,
  onPiece,
} from './parts.ts';

const POLYMER = rgb(0x9a8866);
const DARK_POLYMER = rgb(0x776a51);
const DOT = rgb(0xff2a18);
/** The bore lies this far under the line of sight. */
const BORE_Y = -0.07;
const GRIP: Point = [0, -0.16, -0.05];

function addReceiver(add: Add): void {
  add(taperedBox([0.036, 0.2], [0.024, 0.2], 0.016), METAL, [0, -0.05, 0.02]);
  add(box(0.036, 0.028, 0.2), METAL, [0, -0.072, 0.02]);
  // prettier-ignore
  add(prism([[-0.085, -0.086], [0.115, -0.086], [0.115, -0.135], [0.04, -0.145], [0.036, -0.116], [-0.06, -0.116]], 0.032), DARK_METAL);
  add(taperedBox([0.034, 0.012], [0.022, 0.008], 0.005), DARK_METAL, [0, -0.051, -0.083]);
  add(box(0.006, 0.022, 0.012), BRIGHT_METAL, [-0.018, -0.088, 0.036]);
  add(box(0.005, 0.006, 0.026), BRIGHT_METAL, [-0.018, -0.1, -0.035], [0.3, 0, 0]);
  for (const z of [-0.07, 0.104]) add(drum(0.0035, 0.036, 5), BRIGHT_METAL, [0, -0.094, z]);
  addGrip(add, GRIP, DARK_POLYMER);

  add(tube(0.016, -0.2, -0.08, 8), DARK_METAL, [0, BORE_Y, 0]);
  add(tube(0.023, -0.33, -0.16, 6), POLYMER, [0, BORE_Y - 0.003, 0]);
  // prettier-ignore
  add(prism([[-0.17, -0.08], [-0.34, -0.06], [-0.34, -0.18], [-0.3, -0.17]], 0.026), DARK_POLYMER);
}

function addBarrel(add: Add): void {
  add(tube(0.027, 0.12, 0.37, 8, 0.025), POLYMER, [0, BORE_Y, 0]);
  add(tube(0.029, 0.112, 0.128, 8), DARK_METAL, [0, BORE_Y, 0]);
  for (let vent = 0; vent < 5; vent++) {
    add(facing(box(0.051, 0.009, 0.028), 0, -1), DARK_METAL, [0, BORE_Y, 0.16 + vent * 0.044]);
  }
  addRail(add, -0.036, -0.066, 20);
  add(tube(0.0095, 0.37, 0.5, 7), DARK_METAL, [0, BORE_Y, 0]);
  add(tube(0.013, 0.49, 0.545, 7), METAL, [0, BORE_Y, 0]);
  // prettier-ignore
  add(prism([[0.375, -0.082], [0.425, -0.082], [0.42, -0.028], [0.405, -0.028]], 0.013), DARK_METAL);
}

/** A reflex sight: an open ring, with its dot on the line of sight. */
function addSight(add: Add): void {
  addRing(add, 0.021, 0.02, 0.034);
  add(taperedBox([0.028, 0.056], [0.018, 0.036], 0.016), DARK_METAL, [0, -0.029, 0.02]);
  add(cylinder(0.006, 0.006, 7), METAL, [0, 0.025, 0.02]);
  add(drum(0.006, 0.006, 7), METAL, [0.025, 0, 0.02]);
  add(drum(0.005, 0.036, 6), BRIGHT_METAL, [0, -0.033, 0.02]);
}

function addMagazine(add: Add): void {
  // prettier-ignore
  const curve = [[0.046, -0.1], [0.108, -0.1], [0.114, -0.19], [0.14, -0.268], [0.08, -0.288], [0.052, -0.2]] as const;
  add(prism(curve, 0.024), POLYMER);
  add(box(0.029, 0.01, 0.07), DARK_METAL, [0, -0.279, 0.11], [-0.32, 0, 0]);
  add(box(0.027, 0.005, 0.056), DARK_POLYMER, [0, -0.17, 0.081], [-0.1, 0, 0]);
  add(box(0.027, 0.005, 0.056), DARK_POLYMER, [0, -0.205, 0.087], [-0.2, 0, 0]);
  add(box(0.027, 0.005, 0.056), DARK_POLYMER, [0, -0.24, 0.098], [-0.3, 0, 0]);
  add(tube(0.0045, 0.05, 0.104, 5, 0.002), BRASS, [0, -0.097, 0]);
}

export const ASSAULT_RIFLE: HeldItem = {
  atHip: AT_HIP,
  sprinting: ACROSS_THE_CHEST,
  eyeRelief: 0.19,
  leftHandAt: [0, BORE_Y, 0.25],
  rightHandAt: GRIP,
  muzzle: { at: [0, BORE_Y, 0.545], flash: 1 },
  kick: [0, 0.002, -0.03, -0.03, 0, 0.012],
  reload: magazineChange(0.15, 0.16),
  build(model: Model): void {
    for (const addPart of [addReceiver, addBarrel, addSight]) addPart(onPiece(model));
    addMagazine(onPiece(model, Piece.magazine));
    addDot(model, 0.03, DOT);
  },
};
