import { drum, tube } from '../../kit/forms.ts';
import type { Model } from '../../kit/model.ts';
import { box, type Point, prism } from '../../kit/shapes.ts';
import { type HeldItem, Piece, type Pose, REST } from '../held-item.ts';
import {
  ACROSS_THE_CHEST,
  type Add,
  addGrip,
  addRing,
  AT_HIP,
  BRASS,
  BRIGHT_METAL,
  DARK_METAL,
  DARK_OLIVE,
  METAL,
  OLIVE,
  onPiece,
  OUT_OF_SIGHT,
  STENCIL,
  WOOD,
} from './parts.ts';

/** Far enough for a round that has been fired to be out of the picture. */
const GONE: Pose = [-0.25, -0.8, 0, 0, 0, 0];

/** Beside the tube, which would otherwise hide whatever he aims above. */
const SIGHT_AT = [-0.07, 0] as const;

/** An open frame on an arm. Its bright rung is on the line of sight, and those below are `pitch` apart. */
function addLadder(add: Add, z: number, pitch: number): void {
  const [x] = SIGHT_AT;
  for (const side of [-1, 1]) {
    add(box(0.002, 0.075, 0.003), DARK_METAL, [x + side * 0.02, -0.0225, z]);
    add(box(0.016, 0.0014, 0.002), STENCIL, [x + side * 0.011, 0, z]);
    for (const rung of [1, 2])
      add(box(0.012, 0.001, 0.002), DARK_METAL, [x + side * 0.013, -rung * pitch, z]);
  }
  add(box(0.042, 0.002, 0.003), DARK_METAL, [x, 0.015, z]);
  add(box(0.08, 0.006, 0.012), METAL, [x + 0.019, -0.063, z]);
}

const LAUNCHER_GRIP: Point = [0, -0.155, -0.06];
const BROKEN: Pose = [0, 0, 0, 0.6, 0, 0];
const HELD_OPEN: Pose = [-0.03, 0.01, 0.08, -0.3, -0.4, -0.15];
/** The round lies along the open barrel, so far short of home. */
const intoBreech = (short: number): Pose => [0, 0.043 + short * 0.565, 0.05 - short * 0.825, 0.6, 0, 0];
const handAtBreech = (short: number): Pose => [
  -0.02,
  0.03 + short * 0.565,
  -0.21 - short * 0.825,
  -0.7,
  0.5,
  0,
];

/** It breaks open like a shotgun, for one round at a time. */
export const GRENADE_LAUNCHER: HeldItem = {
  atHip: AT_HIP,
  sprinting: ACROSS_THE_CHEST,
  eyeRelief: 0.26,
  sightAt: SIGHT_AT,
  leftHandAt: [0, -0.095, 0.2],
  rightHandAt: LAUNCHER_GRIP,
  hinge: [0, -0.1, 0.08],
  muzzle: { at: [0, -0.06, 0.36], flash: 0.8 },
  kick: [0, 0.012, -0.07, -0.16, 0, 0.03],
  // prettier-ignore
  reload: {
    body: [[0.1, REST], [0.25, HELD_OPEN], [0.8, HELD_OPEN], [1, REST]],
    lid: [[0.16, REST], [0.28, BROKEN], [0.76, BROKEN], [0.85, REST]],
    magazine: [[0, GONE], [0.4, GONE], [0.58, intoBreech(0.09)], [0.7, intoBreech(0)], [0.76, intoBreech(0)], [0.85, REST]],
    leftHand: [[0.16, REST], [0.36, GONE], [0.4, GONE], [0.58, handAtBreech(0.09)], [0.7, handAtBreech(0)], [0.88, REST]],
  },
  build(model: Model): void {
    const add = onPiece(model);
    add(box(0.05, 0.075, 0.085), METAL, [0, -0.077, -0.022]);
    add(box(0.044, 0.022, 0.09), METAL, [0, -0.104, 0.05]);
    add(box(0.012, 0.006, 0.05), BRIGHT_METAL, [0, -0.037, -0.03], [0, 0.25, 0]);
    add(drum(0.007, 0.056, 6), BRIGHT_METAL, [0, -0.1, 0.08]);
    // prettier-ignore
    add(prism([[-0.064, -0.05], [-0.14, -0.075], [-0.36, -0.08], [-0.36, -0.2], [-0.064, -0.114]], 0.042), WOOD);
    addGrip(add, LAUNCHER_GRIP, WOOD);
    const addToBarrel = onPiece(model, Piece.lid);
    const addAboutHinge: Add = (shape, colour, [x, y, z] = [0, 0, 0], turn) =>
      addToBarrel(shape, colour, [x, y + 0.1, z - 0.08], turn);
    addAboutHinge(tube(0.028, 0.021, 0.36, 10), DARK_OLIVE, [0, -0.06, 0]);
    addAboutHinge(tube(0.021, 0.0205, 0.361, 10), DARK_METAL, [0, -0.06, 0]);
    addAboutHinge(tube(0.031, 0.33, 0.355, 10), METAL, [0, -0.06, 0]);
    addAboutHinge(box(0.05, 0.04, 0.17), WOOD, [0, -0.095, 0.185]);
    // A rung for each 50 m.
    addLadder(addAboutHinge, 0.06, 0.0207);
    const addToRound = onPiece(model, Piece.magazine);
    addToRound(tube(0.02, 0.019, 0.07, 8), BRASS, [0, -0.06, 0]);
    addToRound(tube(0.02, 0.07, 0.11, 8, 0.009), OLIVE, [0, -0.06, 0]);
  },
};

const ON_THE_SHOULDER: Pose = [0.19, -0.045, 0.36, -0.03, -0.08, 0.04];
const SHOULDERED_TO_RUN: Pose = [0.22, -0.1, 0.36, -0.5, -0.25, 0.1];
const ROCKET_Y = -0.07;
const ROCKET_GRIP: Point = [0, -0.15, 0.06];
const MUZZLE_UP: Pose = [0.06, -0.2, -0.02, -0.36, -0.5, 0];
const ahead = (metres: number): Pose => [0, 0, metres, 0, 0, 0];
const handOnRocket = (metres: number): Pose => [0, 0, 0.2 + metres, 0, 0, 0];

/** A plain tube, with the warhead standing out in front. */
export const ANTI_TANK_ROCKET: HeldItem = {
  atHip: ON_THE_SHOULDER,
  sprinting: SHOULDERED_TO_RUN,
  eyeRelief: 0.2,
  sightAt: SIGHT_AT,
  leftHandAt: [0, ROCKET_Y, 0.25],
  rightHandAt: ROCKET_GRIP,
  muzzle: { at: [0, ROCKET_Y, 0.42], flash: 2.4 },
  kick: [0, 0.015, -0.06, -0.08, 0, 0.04],
  // prettier-ignore
  reload: {
    body: [[0.1, REST], [0.28, MUZZLE_UP], [0.8, MUZZLE_UP], [1, REST]],
    magazine: [[0, GONE], [0.35, GONE], [0.55, ahead(0.2)], [0.6, ahead(0.2)], [0.74, REST]],
    leftHand: [[0.12, REST], [0.3, GONE], [0.35, GONE], [0.55, handOnRocket(0.2)], [0.6, handOnRocket(0.2)], [0.74, handOnRocket(0)], [0.9, REST]],
  },
  build(model: Model): void {
    const add = onPiece(model);
    const bore: Point = [0, ROCKET_Y, 0];
    add(tube(0.023, -0.5, 0.41, 10), DARK_METAL, bore);
    add(tube(0.027, 0.385, 0.41, 10), METAL, bore);
    add(tube(0.034, -0.28, 0, 10), WOOD, bore);
    add(tube(0.034, 0, 0.03, 10, 0.024), WOOD, bore);
    for (const z of [-0.15, -0.02]) add(tube(0.0355, z, z + 0.012, 10), METAL, bore);
    add(box(0.024, 0.03, 0.13), METAL, [0, -0.1, 0.09]);
    addGrip(add, ROCKET_GRIP, WOOD);
    // A rung for each 100 m.
    addLadder(add, 0.07, 0.0107);
    const addToRocket = onPiece(model, Piece.magazine);
    addToRocket(tube(0.019, 0.24, 0.49, 8), DARK_OLIVE, bore);
    addToRocket(tube(0.02, 0.49, 0.58, 10, 0.044), OLIVE, bore);
    addToRocket(tube(0.044, 0.58, 0.62, 10), OLIVE, bore);
    addToRocket(tube(0.0445, 0.585, 0.594, 10), STENCIL, bore);
    addToRocket(tube(0.044, 0.62, 0.76, 10, 0.012), OLIVE, bore);
    addToRocket(tube(0.01, 0.76, 0.79, 6, 0.007), BRIGHT_METAL, bore);
  },
};

const MISSILE_TUBE: Point = [0.085, -0.06, 0];
const MISSILE_GRIP: Point = [0.085, -0.175, 0.16];

/** A sealed tube beside a ring sight. He throws it down and shoulders the next. */
export const ANTI_AIR_MISSILE: HeldItem = {
  atHip: [0.13, -0.06, 0.33, -0.06, -0.08, 0.04],
  sprinting: SHOULDERED_TO_RUN,
  eyeRelief: 0.17,
  leftHandAt: [0.085, -0.125, 0.36],
  rightHandAt: MISSILE_GRIP,
  muzzle: { at: [0.085, -0.06, 0.66], flash: 2.4 },
  kick: [0, 0.01, -0.05, -0.06, 0, 0.03],
  // prettier-ignore
  reload: { body: [[0.15, REST], [0.35, OUT_OF_SIGHT], [0.75, OUT_OF_SIGHT], [1, REST]] },
  isUsedUp: true,
  build(model: Model): void {
    const add = onPiece(model);
    add(tube(0.038, -0.6, 0.6, 10), OLIVE, MISSILE_TUBE);
    add(tube(0.05, 0.58, 0.66, 10), DARK_OLIVE, MISSILE_TUBE);
    add(tube(0.039, 0.46, 0.485, 10), STENCIL, MISSILE_TUBE);
    for (const z of [0.03, 0.27]) add(tube(0.042, z, z + 0.025, 10), DARK_OLIVE, MISSILE_TUBE);
    add(box(0.046, 0.05, 0.32), DARK_OLIVE, [0.085, -0.115, 0.27]);
    addGrip(add, MISSILE_GRIP, DARK_METAL);
    for (let vane = 0; vane < 4; vane++)
      add(box(0.07, 0.004, 0.13), METAL, [0.135, -0.03 + vane * 0.025, 0.42]);
    for (const z of [0.357, 0.483]) add(box(0.07, 0.078, 0.004), DARK_METAL, [0.135, 0.0075, z]);
    add(box(0.012, 0.008, 0.24), DARK_METAL, [0, -0.036, 0.11]);
    for (const z of [0.04, 0.2]) add(box(0.06, 0.008, 0.016), METAL, [0.028, -0.042, z], [0, 0, -0.2]);
    addRing(add, 0.03, 0.22, 0.006, 14);
    add(box(0.002, 0.03, 0.002), STENCIL, [0, -0.015, 0.22]);
    addRing(add, 0.031, 0, 0.01, 4);
  },
};
