import { drum, lathed, rod, tube } from '../../kit/forms.ts';
import type { Model } from '../../kit/model.ts';
import { box, cylinder, type Point, taperedBox } from '../../kit/shapes.ts';
import { PALETTE, rgb } from '../../palette.ts';
import { type HeldItem, Optic, type Pose } from '../held-item.ts';
import {
  addGrip,
  BRASS,
  BRIGHT_METAL,
  DARK_METAL,
  DARK_OLIVE,
  LENS,
  METAL,
  OLIVE,
  onPiece,
  STENCIL,
} from './parts.ts';

const GAS_BOTTLE = rgb(0xc8452f);
const SAND = rgb(0xa39270);
const TORCH_GRIP: Point = [0, -0.07, -0.03];
const BEFORE_THE_CHEST: Pose = [0.07, -0.15, 0.4, 0.05, -0.15, 0];
const SWUNG_DOWN: Pose = [0.09, -0.22, 0.38, 0.3, -0.4, 0.1];

/** A gas torch. */
export const REPAIR_TOOL: HeldItem = {
  atHip: [0.14, -0.085, 0.42, -0.1, -0.25, 0.05],
  sprinting: SWUNG_DOWN,
  eyeRelief: 0.4,
  leftHandAt: [0, -0.11, 0.075, -0.3, 0, -0.3],
  rightHandAt: TORCH_GRIP,
  muzzle: { at: [0, 0.012, 0.27], flash: 0.4 },
  build(model: Model): void {
    const add = onPiece(model);
    add(tube(0.02, -0.06, 0.1, 8), DARK_METAL);
    add(tube(0.012, -0.085, -0.06, 8), GAS_BOTTLE);
    addGrip(add, TORCH_GRIP, DARK_METAL);
    add(rod([0, 0, 0.1], [0, 0.018, 0.19], 0.007, 0.007, 6), BRASS);
    add(tube(0.013, 0.185, 0.27, 8, 0.01), BRIGHT_METAL, [0, 0.016, 0]);
    add(cylinder(0.01, 0.03, 6), BRASS, [0, -0.025, 0.075]);
    // prettier-ignore
    add(lathed([[0.03, -0.19], [0.034, -0.18], [0.034, -0.065], [0.012, -0.035]], 10), GAS_BOTTLE, [0, 0, 0.075]);
    add(tube(0.018, 0.02, 0.034, 10), BRASS, [0, 0.036, 0]);
    add(tube(0.015, 0.019, 0.02, 10), PALETTE.white, [0, 0.036, 0]);
    add(box(0.002, 0.013, 0.002), GAS_BOTTLE, [0.003, 0.041, 0.018], [0, 0, -0.5]);
  },
};

export const BINOCULARS: HeldItem = {
  atHip: BEFORE_THE_CHEST,
  sprinting: SWUNG_DOWN,
  eyeRelief: 0.11,
  optic: Optic.binoculars,
  leftHandAt: [-0.056, 0, 0.035, 0, 0, -0.6],
  rightHandAt: [0.066, -0.012, 0.035, -0.2, -0.2, 0.3],
  build(model: Model): void {
    const add = onPiece(model);
    for (const side of [-1, 1]) {
      add(tube(0.019, -0.07, -0.03, 10, 0.016), DARK_METAL, [side * 0.033, 0.004, 0]);
      add(tube(0.014, -0.071, -0.07, 10), LENS, [side * 0.033, 0.004, 0]);
      add(tube(0.032, -0.03, 0.035, 8), OLIVE, [side * 0.046, 0, 0]);
      add(tube(0.026, 0.035, 0.1, 10, 0.03), OLIVE, [side * 0.056, 0, 0]);
      add(tube(0.032, 0.1, 0.118, 10), DARK_METAL, [side * 0.056, 0, 0]);
    }
    add(box(0.05, 0.012, 0.05), DARK_METAL, [0, 0.012, 0.004]);
    add(tube(0.011, -0.045, -0.015, 8), BRIGHT_METAL, [0, 0.022, 0]);
  },
};

export const LASER_DESIGNATOR: HeldItem = {
  atHip: [0.07, -0.16, 0.45, 0.05, -0.2, 0],
  sprinting: SWUNG_DOWN,
  eyeRelief: 0.14,
  optic: Optic.designator,
  leftHandAt: [-0.065, -0.02, 0.02, 0, 0, -0.6],
  rightHandAt: [0.085, -0.015, 0, 0.3, 0.2, 0],
  build(model: Model): void {
    const add = onPiece(model);
    add(box(0.16, 0.055, 0.18), SAND, [0, -0.012, 0.03]);
    add(taperedBox([0.16, 0.18], [0.13, 0.16], 0.02), SAND, [0, 0.0255, 0.03]);
    for (const z of [-0.06, 0.12]) add(box(0.168, 0.064, 0.014), DARK_OLIVE, [0, -0.01, z]);
    add(tube(0.024, -0.1, -0.06, 10, 0.017), DARK_METAL);
    add(tube(0.016, -0.101, -0.1, 10), LENS);
    for (const x of [-0.04, 0.04]) add(tube(0.03, 0.12, 0.155, 10), DARK_METAL, [x, 0, 0]);
    for (const y of [-0.025, 0]) add(box(0.026, 0.013, 0.004), METAL, [-0.055, y, -0.068]);
    add(box(0.026, 0.02, 0.004), STENCIL, [0.052, -0.012, -0.068]);
    add(cylinder(0.01, 0.008, 8), GAS_BOTTLE, [0.042, 0.039, 0]);
    add(box(0.02, 0.008, 0.12), DARK_METAL, [0, 0.039, 0.03]);
    add(drum(0.013, 0.18, 8), METAL, [0, 0.004, 0.085]);
  },
};
