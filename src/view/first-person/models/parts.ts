import { facing, tube } from '../../kit/forms.ts';
import type { Model } from '../../kit/model.ts';
import { box, type Point, type Shape } from '../../kit/shapes.ts';
import { type Colour, rgb } from '../../palette.ts';
import { type Action, Piece, type Pose, REST } from '../held-item.ts';

export const METAL = rgb(0x555a61);
export const DARK_METAL = rgb(0x363a40);
export const BRIGHT_METAL = rgb(0x858b92);
export const BRASS = rgb(0xd8ad4c);
export const OLIVE = rgb(0x66704a);
export const DARK_OLIVE = rgb(0x4b5438);
export const WOOD = rgb(0x8a5a34);
export const LENS = rgb(0x24465e);
export const STENCIL = rgb(0xd9c45a);

export const AT_HIP: Pose = [0.165, -0.07, 0.42, -0.02, -0.07, 0.02];
export const ACROSS_THE_CHEST: Pose = [0.14, -0.07, 0.42, -0.16, -0.8, 0.2];
/** Added to any pose, it takes the thing off the bottom of the screen. */
export const OUT_OF_SIGHT: Pose = [0.04, -0.42, -0.08, 0.6, 0, 0];

export type Add = (shape: Shape, colour: Colour, at?: Point, turn?: Point) => void;

export function onPiece(model: Model, piece: number = Piece.body): Add {
  return (shape, colour, at, turn): void => {
    model.add(shape, colour, { at, turn, tint: 0, attributes: { piece } });
  };
}

/** A glowing spot on the line of sight. */
export function addDot(model: Model, z: number, colour: Colour): void {
  model.add(facing(tube(0.0012, z, z + 0.001, 8), 2, -1), colour, { tint: 0, attributes: { shine: 1 } });
}

/** An open ring around the line of sight. */
export function addRing(add: Add, radius: number, z: number, length: number, sides = 12): void {
  const stave = box((radius + 0.0016) * 2 * Math.tan(Math.PI / sides), 0.0032, length);
  for (let side = 0; side < sides; side++) {
    const angle = (2 * Math.PI * side) / sides;
    add(stave, DARK_METAL, [-radius * Math.sin(angle), radius * Math.cos(angle), z], [0, 0, angle]);
  }
}

/** A post between two ears, standing on something `height` below, with its pale tip on the line of sight. */
export function addForesight(add: Add, z: number, height: number): void {
  add(box(0.014, height - 0.018, 0.02), DARK_METAL, [0, -(height + 0.018) / 2, z]);
  add(box(0.003, 0.016, 0.004), DARK_METAL, [0, -0.012, z]);
  add(box(0.0032, 0.004, 0.0042), STENCIL, [0, -0.002, z]);
  for (const side of [-1, 1])
    add(box(0.002, 0.026, 0.01), DARK_METAL, [side * 0.011, -0.009, z], [0, 0, -side * 0.3]);
}

/** With its trigger and guard, for a right hand at the same place. */
export function addGrip(add: Add, [x, y, z]: Point, colour: Colour): void {
  add(box(0.028, 0.105, 0.042), colour, [x, y - 0.002, z - 0.002], [0.35, 0, 0]);
  add(box(0.012, 0.004, 0.07), DARK_METAL, [x, y + 0.013, z + 0.058]);
  add(box(0.006, 0.024, 0.006), BRIGHT_METAL, [x, y + 0.034, z + 0.058]);
}

/** A toothed rail whose top is at `y`. */
export function addRail(add: Add, y: number, back: number, teeth: number): void {
  const pitch = 0.022;
  add(box(0.016, 0.007, teeth * pitch), DARK_METAL, [0, y - 0.006, back + ((teeth - 1) * pitch) / 2]);
  for (let tooth = 0; tooth < teeth; tooth++) {
    add(facing(box(0.021, 0.008, 0.011), 1), METAL, [0, y - 0.004, back + tooth * pitch]);
    add(facing(box(0.021, 0.006, 0.011), 2, -1), DARK_METAL, [0, y - 0.003, back + tooth * pitch]);
  }
}

export function pulled(drop: number): Pose {
  return [0, -drop, 0, 0, 0, 0];
}

const CANTED: Pose = [-0.01, 0.05, 0.04, -0.24, -0.38, -0.55];
const JOLTED: Pose = [-0.005, 0.068, 0.04, -0.3, -0.38, -0.6];

/** The left hand goes `back` and `down` to the magazine, changes it, and slaps the catch. */
export function magazineChange(back: number, down: number): Action {
  const onMagazine = (drop: number): Pose => [0, -down - drop, -back, -0.85, 0, 0];
  // prettier-ignore
  return {
    body: [[0, REST], [0.14, CANTED], [0.62, CANTED], [0.67, JOLTED], [0.73, CANTED], [0.78, CANTED], [0.82, JOLTED], [1, REST]],
    magazine: [[0.18, REST], [0.37, pulled(0.42)], [0.42, pulled(0.42)], [0.58, pulled(0.05)], [0.62, pulled(0.05)], [0.66, REST]],
    leftHand: [
      [0, REST], [0.15, onMagazine(0)], [0.18, onMagazine(0)], [0.37, onMagazine(0.42)], [0.42, onMagazine(0.42)],
      [0.58, onMagazine(0.05)], [0.62, onMagazine(0.05)], [0.66, onMagazine(0)],
      [0.76, [-0.06, -0.03, -back - 0.04, -0.75, 0, -0.1]], [0.81, [-0.015, -0.02, -back - 0.04, -0.75, 0, -0.1]], [0.96, REST],
    ],
  };
}
