import { facing, lathed, tube } from '../../kit/forms.ts';
import { box, sphere } from '../../kit/shapes.ts';
import { type Blueprint, FINISH, type Rotor, type Section, type Turret } from '../blueprint.ts';
import {
  addBody,
  addChinGun,
  addFrame,
  addMissiles,
  addRocketPods,
  addRotor,
  addTailRotor,
  addWheels,
  addWings,
  rounded,
} from './airframe.ts';
import { addBadges } from './fittings.ts';

const { paint, pale, dark, gunmetal, rubber, glass, blue, red } = FINISH;
const SIZE = [3.4, 14, 3.8] as const;
const CHIN: Turret = { ringZ: 5.2, trunnion: [0, 0.36, 5.2], muzzleZ: 6.7 };
const SINGLE: Rotor = { hub: [0, 3.55, 1.5], radius: 6.6, blades: 4, sense: -1 };
const COAXIAL: readonly Rotor[] = [
  { hub: [0, 3.35, 1.2], radius: 6.4, blades: 3, sense: -1 },
  { hub: [0, 4.3, 1.2], radius: 6.4, blades: 3, sense: 1 },
];

function addStores(hull: Section, y: number, z: number): void {
  addRocketPods(hull, [1.3, y, z]);
  hull.near.pair(box(0.1, 0.4, 0.8), dark, [2.1, y + 0.1, z]);
  for (const x of [1.95, 2.25]) addMissiles(hull, [x, y - 0.05, z], 1.7);
  hull.far.pair(tube(0.4, -0.8, 0.8, 3), dark, [1.7, y, z]);
}

/** Thin and angular, with engines on its shoulders, a radar on its mast and a tall tail. */
const coalitionAttackHelicopter: Blueprint = {
  name: 'coalition attack helicopter',
  size: SIZE,
  turret: CHIN,
  rotors: [SINGLE],
  // prettier-ignore
  build(hull: Section): void {
    addBody(hull, [[6.9, 0.3, 0.95, 1.35], [5.8, 0.62, 0.62, 1.68], [2.6, 0.78, 0.55, 1.9], [-1.2, 0.62, 0.7, 2.1], [-6.9, 0.16, 1.2, 1.65]], paint);
    hull.near.add(rounded([[6.15, 0.42, 1.4, 1.6], [5.65, 0.56, 1.4, 2.42], [4.4, 0.58, 1.4, 2.55], [3.9, 0.58, 1.5, 2.85], [2.8, 0.58, 1.5, 2.88]]), glass)
      .add(rounded([[2.85, 0.6, 1.5, 2.92], [0.4, 0.6, 1.5, 2.95], [-1.8, 0.3, 1.5, 2.05]]), paint)
      .pair(rounded([[5.4, 0.1, 0.85, 1.15], [4.4, 0.36, 0.65, 1.4], [1.8, 0.36, 0.65, 1.4]]), dark, [0.72, 0, 0])
      .pair(tube(0.44, -0.9, 1.7, 7, 0.38), pale, [0.95, 2.35, 0])
      .pair(facing(tube(0.29, 1.7, 1.71, 7), 2), rubber, [0.95, 2.35, 0])
      .pair(tube(0.3, -1.5, -0.9, 6, 0.38), gunmetal, [0.98, 2.35, 0])
      .add(sphere(0.34, 7, 4), gunmetal, [0, 1.1, 6.85])
      .add(lathed([[0.3, 3.75], [0.68, 3.92], [0.6, 4.15], [0.2, 4.28]], 8), pale, [0, 0, 1.5])
      .add(rounded([[-3.6, 0.45, 0.89, 1.93], [-4.2, 0.4, 0.94, 1.88]]), blue);
    hull.far.add(box(1.1, 1.1, 2.8), glass, [0, 2.2, 4.2]).add(box(2.4, 1, 3.4), paint, [0, 2.45, 1.1]);
    addFrame(hull, [[0.42, 1.62, 6.15], [0.5, 2.15, 5.68], [0.29, 2.43, 5.66], [0.3, 2.56, 4.4], [0.3, 2.86, 3.9], [0.59, 2.42, 3.9], [0.6, 1.7, 4.1]], 0.016);
    addWings(hull, [0.6, 1.62, 2, 0.6], [2.4, 1.5, 1.7, 0.8], 0.24, paint);
    addWings(hull, [0, 1.5, -5.6, -6.9], [0, 3.6, -6.5, -7.2], 0.3, paint);
    hull.near.add(box(3, 0.08, 0.8), pale, [0, 1.4, -6.7]);
    addStores(hull, 1.15, 1.4);
    addWheels(hull, 1.1, 3.2, 0.3, [0.7, 0.9, 3.9]);
    addWheels(hull, 0.08, -6.2, 0.18, [0, 1.2, -5.6]);
    addBadges(hull, 0, [0.68, 1.4, -0.4], 0.34);
    addChinGun(hull, CHIN);
    addRotor(hull, SINGLE);
    addTailRotor(hull, [-0.26, 3.1, -6.7], 1.25);
  },
};

/** A shark with two rotors, one over the other, and no tail rotor. */
const vpaAttackHelicopter: Blueprint = {
  name: 'vpa attack helicopter',
  size: SIZE,
  turret: CHIN,
  rotors: COAXIAL,
  // prettier-ignore
  build(hull: Section): void {
    addBody(hull, [[7.2, 0.1, 0.9, 1.05], [5.8, 0.72, 0.6, 1.68], [2.5, 0.92, 0.5, 2.1], [-1.6, 0.7, 0.75, 2.3], [-7, 0.14, 1.5, 1.95]], paint);
    hull.near.add(rounded([[6.2, 0.4, 1.3, 1.5], [5.65, 0.62, 1.3, 2.42], [4.2, 0.7, 1.4, 2.6]]), glass)
      .add(rounded([[4.25, 0.72, 1.4, 2.63], [1.2, 0.7, 1.5, 2.9], [-2.4, 0.3, 1.5, 2.25]]), paint)
      .pair(tube(0.4, -0.8, 2.7, 7, 0.46), pale, [0.92, 2.3, 0])
      .pair(tube(0.4, 2.7, 3.2, 7, 0.1), dark, [0.92, 2.3, 0])
      .pair(tube(0.28, -1.3, -0.8, 6, 0.34), gunmetal, [0.98, 2.3, 0])
      .pair(tube(0.15, 0.4, 2, 6, 0.1), dark, [2.9, 1.42, 0])
      .add(tube(0.02, 7.1, 8.1, 3), gunmetal, [0, 0.98, 0])
      .add(rounded([[-2.8, 0.6, 0.89, 2.25], [-3.4, 0.54, 0.97, 2.21]]), red);
    hull.far.add(box(1.2, 1, 1.8), glass, [0, 2, 4.9]).add(box(2.3, 0.9, 4.6), paint, [0, 2.4, 1.7]);
    addFrame(hull, [[0.4, 1.52, 6.2], [0.56, 2.1, 5.68], [0.32, 2.43, 5.66], [0.36, 2.62, 4.25]], 0.016);
    addWings(hull, [0.7, 1.6, 2, 0.3], [2.9, 1.42, 1.6, 0.6], 0.24, paint);
    addWings(hull, [0, 1.9, -4.6, -6.9], [0, 3.5, -6.3, -7.1], 0.24, paint);
    hull.near.add(box(3, 0.08, 0.8), paint, [0, 1.6, -4.4]).pair(box(0.07, 1.2, 0.9), pale, [1.5, 1.7, -4.5], [-0.25, 0, 0]);
    addStores(hull, 1.12, 1.3);
    addWheels(hull, 1.2, -0.2, 0.32, [0.6, 1, 0]);
    addWheels(hull, 0.16, 4.1, 0.2, [0, 0.7, 4.1]);
    addBadges(hull, 1, [0.86, 1.25, 3.6], 0.42);
    addChinGun(hull, CHIN);
    for (const rotor of COAXIAL) addRotor(hull, rotor);
  },
};

export const ATTACK_HELICOPTERS = [coalitionAttackHelicopter, vpaAttackHelicopter];
