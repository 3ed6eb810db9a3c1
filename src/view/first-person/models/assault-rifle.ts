import type { Model } from '../../kit/model.ts';
import { box, cylinder, type Point, prism, type Shape, taperedBox } from '../../kit/shapes.ts';
import { type Colour, rgb } from '../../palette.ts';
import { drum, facing, tube } from '../../vehicles/forms.ts';
import { rightHand } from '../hands.ts';
import { type HeldItem, Piece, type Pose, REST } from '../held-item.ts';

const METAL = rgb(0x555a61);
const DARK_METAL = rgb(0x363a40);
const BRIGHT_METAL = rgb(0x858b92);
const POLYMER = rgb(0x9a8866);
const DARK_POLYMER = rgb(0x776a51);
const DOT = rgb(0xff2a18);
/** The bore lies this far under the line of sight. */
const BORE_Y = -0.07;

type Add = (shape: Shape, colour: Colour, at?: Point, turn?: Point) => void;

function addReceiver(add: Add): void {
  add(taperedBox([0.036, 0.2], [0.024, 0.2], 0.016), METAL, [0, -0.05, 0.02]);
  add(box(0.036, 0.028, 0.2), METAL, [0, -0.072, 0.02]);
  // prettier-ignore
  add(prism([[-0.085, -0.086], [0.115, -0.086], [0.115, -0.135], [0.04, -0.145], [0.036, -0.116], [-0.06, -0.116]], 0.032), DARK_METAL);
  add(taperedBox([0.034, 0.012], [0.022, 0.008], 0.005), DARK_METAL, [0, -0.051, -0.083]);
  add(box(0.006, 0.022, 0.012), BRIGHT_METAL, [-0.018, -0.088, 0.036]);
  add(box(0.005, 0.006, 0.026), BRIGHT_METAL, [-0.018, -0.1, -0.035], [0.3, 0, 0]);
  for (const z of [-0.07, 0.104]) add(drum(0.0035, 0.036, 5), BRIGHT_METAL, [0, -0.094, z]);
  add(box(0.012, 0.004, 0.07), DARK_METAL, [0, -0.147, 0.008]);
  add(box(0.006, 0.024, 0.006), BRIGHT_METAL, [0, -0.126, 0.008]);
  add(box(0.028, 0.105, 0.042), DARK_POLYMER, [0, -0.162, -0.052], [0.35, 0, 0]);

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
  add(box(0.016, 0.007, 0.44), DARK_METAL, [0, -0.042, 0.145]);
  for (let tooth = 0; tooth < 20; tooth++) {
    add(facing(box(0.021, 0.008, 0.011), 1), METAL, [0, -0.04, -0.066 + tooth * 0.022]);
    add(facing(box(0.021, 0.006, 0.011), 2, -1), DARK_METAL, [0, -0.039, -0.066 + tooth * 0.022]);
  }
  add(tube(0.0095, 0.37, 0.5, 7), DARK_METAL, [0, BORE_Y, 0]);
  add(tube(0.013, 0.49, 0.545, 7), METAL, [0, BORE_Y, 0]);
  // prettier-ignore
  add(prism([[0.375, -0.082], [0.425, -0.082], [0.42, -0.028], [0.405, -0.028]], 0.013), DARK_METAL);
}

/** A reflex sight: an open ring, with its dot on the line of sight. */
function addSight(add: Add): void {
  const [sides, radius] = [12, 0.021];
  for (let side = 0; side < sides; side++) {
    const angle = (2 * Math.PI * side) / sides;
    const at: Point = [-radius * Math.sin(angle), radius * Math.cos(angle), 0.02];
    add(box(0.0122, 0.0032, 0.034), DARK_METAL, at, [0, 0, angle]);
  }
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
  add(tube(0.0045, 0.05, 0.104, 5, 0.002), rgb(0xd8ad4c), [0, -0.097, 0]);
}

/** The left hand around the magazine, which has been pulled down by so much. */
function onMagazine(drop: number): Pose {
  return [0, -0.16 - drop, -0.15, -0.85, 0, 0];
}

function pulled(drop: number): Pose {
  return [0, -drop, 0, 0, 0, 0];
}

const CANTED: Pose = [-0.01, 0.05, 0.04, -0.24, -0.38, -0.55];
const JOLTED: Pose = [-0.005, 0.068, 0.04, -0.3, -0.38, -0.6];

export const ASSAULT_RIFLE: HeldItem = {
  atHip: [0.165, -0.07, 0.42, -0.02, -0.07, 0.02],
  sprinting: [0.14, -0.07, 0.42, -0.16, -0.8, 0.2],
  eyeRelief: 0.19,
  leftHandAt: [0, BORE_Y, 0.25],
  muzzle: [0, BORE_Y, 0.545],
  kick: [0, 0.002, -0.03, -0.03, 0, 0.012],
  // prettier-ignore
  reload: {
    body: [[0, REST], [0.14, CANTED], [0.62, CANTED], [0.67, JOLTED], [0.73, CANTED], [0.78, CANTED], [0.82, JOLTED], [1, REST]],
    magazine: [[0.18, REST], [0.37, pulled(0.42)], [0.42, pulled(0.42)], [0.58, pulled(0.05)], [0.62, pulled(0.05)], [0.66, REST]],
    leftHand: [
      [0, REST], [0.15, onMagazine(0)], [0.18, onMagazine(0)], [0.37, onMagazine(0.42)], [0.42, onMagazine(0.42)],
      [0.58, onMagazine(0.05)], [0.62, onMagazine(0.05)], [0.66, onMagazine(0)],
      [0.76, [-0.06, -0.03, -0.19, -0.75, 0, -0.1]], [0.81, [-0.015, -0.02, -0.19, -0.75, 0, -0.1]], [0.96, REST],
    ],
  },
  build(model: Model): void {
    const onPiece =
      (piece: number): Add =>
      (shape, colour, at, turn): void => {
        model.add(shape, colour, { at, turn, tint: 0, attributes: { piece } });
      };
    for (const addPart of [addReceiver, addBarrel, addSight]) addPart(onPiece(Piece.body));
    addMagazine(onPiece(Piece.magazine));
    model.add(facing(tube(0.0012, 0.03, 0.031, 8), 2, -1), DOT, { tint: 0, attributes: { shine: 1 } });
    model.include(rightHand(), { at: [0, -0.16, -0.05] });
  },
};
