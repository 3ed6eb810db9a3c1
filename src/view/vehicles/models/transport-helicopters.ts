import { drum, facing, tube } from '../../kit/forms.ts';
import { box } from '../../kit/shapes.ts';
import { type Blueprint, FINISH, type Rotor, type Section } from '../blueprint.ts';
import { addBody, addFrame, addRotor, addTailRotor, addWheels, addWings, rounded } from './airframe.ts';
import { addBadges, sidePlate } from './fittings.ts';

const { paint, pale, dark, gunmetal, rubber, glass, blue, red } = FINISH;
const SIZE = [3.4, 15, 4.2] as const;
const TANDEM: readonly Rotor[] = [
  { hub: [0, 4.05, 4.7], radius: 6.8, blades: 3, sense: -1 },
  { hub: [0, 5.15, -5.6], radius: 6.8, blades: 3, sense: 1 },
];
const SINGLE: Rotor = { hub: [0, 4.3, 2.4], radius: 8, blades: 5, sense: 1 };

function addCabinSides(
  hull: Section,
  x: number,
  y: number,
  portholes: readonly number[],
  doorZ: number,
): void {
  for (const z of portholes) hull.near.pair(facing(drum(0.24, 0.02, 8), 0), glass, [x, y, z]);
  hull.near
    .pair(sidePlate(0.9, 0.95), rubber, [x, y - 0.22, doorZ])
    .pair(tube(0.06, -0.2, 0.9, 4, 0.03), gunmetal, [x, y - 0.3, doorZ], [0.15, 0.9, 0]);
}

/** A long box under a rotor at each end. */
const coalitionTransportHelicopter: Blueprint = {
  name: 'coalition transport helicopter',
  size: SIZE,
  rotors: TANDEM,
  // prettier-ignore
  build(hull: Section): void {
    addBody(hull, [[5.7, 1.3, 0.5, 2.95], [-4.2, 1.3, 0.5, 2.95], [-7.4, 0.9, 2.1, 3]], paint);
    addBody(hull, [[7.5, 0.5, 0.95, 1.45], [7, 1.1, 0.6, 1.7], [5.7, 1.3, 0.5, 1.7]], paint);
    addBody(hull, [[7.15, 0.85, 1.4, 1.75], [6.75, 1.08, 1.2, 2.65], [5.7, 1.26, 1, 2.92]], glass);
    addBody(hull, [[-3.4, 0.3, 2.8, 3.1], [-4.6, 0.55, 2.8, 4.65], [-7.5, 0.16, 2.8, 4.5]], paint);
    hull.near
      .add(rounded([[6.2, 0.3, 2.7, 3], [5.3, 0.62, 2.7, 3.6], [3.9, 0.55, 2.7, 3.55], [2.6, 0.25, 2.7, 3.15], [-3.6, 0.25, 2.7, 3.15]]), pale)
      .pair(rounded([[4, 0.1, 0.75, 1.1], [3, 0.42, 0.5, 1.45], [-4, 0.42, 0.5, 1.45], [-4.9, 0.1, 0.9, 1.3]]), dark, [1.3, 0, 0])
      .pair(tube(0.4, -5.8, -3.9, 7), pale, [1.05, 3.3, 0])
      .pair(tube(0.36, -3.9, -3.3, 7, 0.08), gunmetal, [1.05, 3.3, 0])
      .pair(tube(0.26, -6.4, -5.8, 6, 0.34), gunmetal, [1.05, 3.3, 0])
      .add(rounded([[-2.6, 1.32, 0.48, 2.97], [-3.3, 1.32, 0.48, 2.97]]), blue);
    hull.far.add(box(1, 1, 2), paint, [0, 3.4, 4.7]);
    addFrame(hull, [[0.6, 1.72, 7.15], [0.55, 2.66, 6.76], [0, 2.67, 6.76]]);
    addFrame(hull, [[0.55, 2.66, 6.76], [1.09, 2.2, 6.75], [1.12, 1.65, 6.8]]);
    addCabinSides(hull, 1.31, 1.95, [2.9, 1.6, 0.3], 4.6);
    addWheels(hull, 1.45, 2.4, 0.3, [1.3, 0.8, 2.4]);
    addWheels(hull, 1.45, -3.8, 0.3, [1.3, 0.8, -3.6]);
    addBadges(hull, 0, [1.31, 1.85, -1.3], 0.46);
    for (const rotor of TANDEM) addRotor(hull, rotor);
  },
};

/** A fat cabin with a glass nose, and a thin boom to its tail rotor. */
const vpaTransportHelicopter: Blueprint = {
  name: 'vpa transport helicopter',
  size: SIZE,
  rotors: [SINGLE],
  // prettier-ignore
  build(hull: Section): void {
    addBody(hull, [[5.7, 1.25, 0.55, 2.85], [-0.4, 1.25, 0.55, 2.9], [-2.4, 0.45, 2, 3], [-7.6, 0.16, 2.6, 3]], paint);
    addBody(hull, [[7.5, 0.4, 1.1, 1.6], [6.85, 1, 0.8, 2.55], [5.7, 1.22, 0.6, 2.82]], glass);
    addBody(hull, [[5.2, 0.7, 2.7, 3.4], [1.4, 0.75, 2.7, 3.75], [-1.8, 0.25, 2.7, 3.05]], pale);
    hull.near
      .add(rounded([[7.55, 0.42, 1.05, 1.4], [6.87, 1.06, 0.74, 1.55], [5.7, 1.27, 0.54, 1.6]]), paint)
      .pair(tube(0.32, 5, 5.75, 7, 0.2), gunmetal, [0.38, 3.1, 0])
      .pair(tube(0.26, -0.4, 0.4, 6), rubber, [0.85, 3.2, 2.6], [0, -0.9, 0])
      .pair(rounded([[4, 0.05, 1, 1.1], [3.3, 0.4, 0.65, 1.45], [1.2, 0.4, 0.65, 1.45], [0.4, 0.05, 1, 1.1]]), dark, [1.35, 0, 0])
      .add(box(2.6, 0.07, 0.6), paint, [0, 2.75, -6])
      .add(rounded([[-3.4, 0.42, 2.09, 3.03], [-4.2, 0.38, 2.18, 3.03]]), red);
    addWings(hull, [0, 2.7, -6.7, -7.6], [0, 4.3, -7.7, -8.2], 0.3, paint);
    addFrame(hull, [[0.5, 1.5, 7.35], [0.51, 2.56, 6.86], [0, 2.57, 6.86]]);
    addFrame(hull, [[0.51, 2.56, 6.86], [1.01, 2, 6.85], [1.05, 1.4, 6.85]]);
    addCabinSides(hull, 1.26, 1.85, [3.6, 2.6, 1.6], 4.8);
    addWheels(hull, 1.75, 0.3, 0.38, [1.2, 1.9, 0.3]);
    addWheels(hull, 0.2, 5.6, 0.24, [0, 0.7, 5.6]);
    addBadges(hull, 1, [1.26, 1.6, 0.3], 0.55);
    addRotor(hull, SINGLE);
    addTailRotor(hull, [0.26, 4.1, -7.9], 1.5);
  },
};

export const TRANSPORT_HELICOPTERS = [coalitionTransportHelicopter, vpaTransportHelicopter];
