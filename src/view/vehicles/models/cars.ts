import { tiered, tube } from '../../kit/forms.ts';
import { box, cylinder, prism, taperedBox } from '../../kit/shapes.ts';
import { type Blueprint, FINISH, Joint, type Section, type Turret } from '../blueprint.ts';
import {
  addAerial,
  addAxle,
  addBadges,
  addGrille,
  addLamps,
  frontPlate,
  sidePlate,
  topPlate,
} from './fittings.ts';

const { paint, pale, dark, gunmetal, rubber, glass, canvas, blue, red } = FINISH;
const SHIELDED_GUN: Turret = { ringZ: -0.3, trunnion: [0, 2.16, 0], muzzleZ: 1.45 };
const SMALL_TURRET: Turret = { ringZ: -0.2, trunnion: [0, 2.04, 0.2], muzzleZ: 1.7 };

function addHeavyMachineGun(hull: Section, { trunnion, muzzleZ }: Turret): void {
  const [, y, z] = trunnion;
  hull.near.on(Joint.gun, trunnion).add(box(0.18, 0.18, 0.7), gunmetal, [0, y, z + 0.1]);
  const barrel = hull.on(Joint.barrel, trunnion);
  barrel.far.add(tube(0.08, z, muzzleZ, 3), gunmetal, [0, y, 0]);
  barrel.near
    .add(tube(0.055, z, muzzleZ - 0.1, 5, 0.03), gunmetal, [0, y, 0])
    .add(tube(0.03, muzzleZ - 0.16, muzzleZ, 5, 0.055), gunmetal, [0, y, 0]);
}

/** A wide jeep: bonnet, cabin, sloping tail, and a shielded gun on the roof. */
const coalitionCar: Blueprint = {
  name: 'coalition car',
  size: [2.2, 4.7, 2.3],
  turret: SHIELDED_GUN,
  build(hull: Section): void {
    addAxle(hull, 1.1, 1.55, 0.46, Joint.steeredWheel);
    addAxle(hull, 1.1, -1.5, 0.46);
    // prettier-ignore
    hull.near.add(prism([
      [2.25, 0.75], [2.25, 1.12], [0.85, 1.28], [-2.3, 1.28], [-2.3, 0.7], [-2.08, 0.7], [-1.85, 1], [-1.15, 1],
      [-0.88, 0.48], [0.92, 0.48], [1.2, 1], [1.9, 1],
    ], 2.1), paint);
    hull.far.add(box(2.1, 0.7, 4.6), paint, [0, 0.92, 0]).add(frontPlate(1.7, 0.36), glass, [0, 1.56, 0.85]);
    hull
      .add(taperedBox([2.06, 3.1], [1.86, 1.95], 0.58, [0, 0.42]), paint, [0, 1.57, -0.7])
      .near.add(box(1.4, 0.6, 4.3), rubber, [0, 0.72, 0])
      .pair(frontPlate(0.78, 0.38), glass, [0.45, 1.58, 0.775], [-0.26, 0, 0])
      .pair(sidePlate(0.68, 0.34), glass, [0.98, 1.58, 0.27], [0, 0, 0.17])
      .pair(sidePlate(0.68, 0.34), glass, [0.98, 1.58, -0.62], [0, 0, 0.17])
      .pair(box(0.14, 0.22, 0.05), gunmetal, [1.14, 1.48, 0.8])
      .add(frontPlate(0.9, 0.26), rubber, [0, 0.95, 2.25])
      .add(box(2, 0.14, 0.16), gunmetal, [0, 0.68, 2.28])
      .add(topPlate(1.2, 0.4), blue, [0, 1.22, 1.45], [0.114, 0, 0])
      .add(box(1.1, 0.25, 0.45), canvas, [0, 1.56, -1.9], [-0.5, 0, 0]);
    addLamps(hull, [0.72, 0.97, 2.29]);
    addAerial(hull, [-0.92, 1.3, -2.2], 1.7);
    addBadges(hull, 0, [1.05, 0.9, 0.1], 0.3);
    hull
      .on(Joint.turret)
      .add(cylinder(0.6, 0.36, 6, 0.54), dark, [0, 2.02, -0.3])
      .near.pair(box(0.34, 0.42, 0.05), pale, [0.28, 2.14, 0.36], [-0.12, 0.3, 0]);
    addHeavyMachineGun(hull, SHIELDED_GUN);
  },
};

/** An armoured scout car, shaped like a boat, with a small cone of a turret. */
const vpaCar: Blueprint = {
  name: 'vpa car',
  size: [2.2, 4.7, 2.3],
  turret: SMALL_TURRET,
  build(hull: Section): void {
    addAxle(hull, 1.1, 1.25, 0.5, Joint.steeredWheel);
    addAxle(hull, 1.1, -1.4, 0.5);
    // prettier-ignore
    hull
      .add(tiered([[0.75, 2.35], [1.08, 1.6], [1.08, -2.3]], [[0.45, 0.68, 0.74, -0.2], [1.1, 1, 1], [1.42, 0.94, 0.86, -0.25]]), paint)
      .add(taperedBox([1.9, 2.5], [1.45, 1.9], 0.42, [0, -0.08]), paint, [0, 1.62, -0.05])
      .near.pair(frontPlate(0.56, 0.3), glass, [0.36, 1.63, 1.01], [-0.735, 0, 0])
      .pair(box(0.12, 0.1, 0.3), glass, [0.82, 1.66, 0.3])
      .pair(box(0.3, 0.07, 1.25), dark, [0.98, 1.1, 1.2])
      .pair(box(0.3, 0.07, 1.25), dark, [0.98, 1.1, -1.4])
      .pair(tube(0.09, -2.2, -1.4, 5), gunmetal, [0.85, 1.5, 0])
      .add(topPlate(1.2, 0.34), red, [0, 1.43, 1.48]);
    addGrille(hull, [0, 1.43, -1.75], 1.2, 3);
    addLamps(hull, [0.68, 1.36, 2.12]);
    addAerial(hull, [0.85, 1.45, 0.9], 1.7);
    addBadges(hull, 1, [0.96, 0.86, -0.08], 0.3, -0.49);
    hull.on(Joint.turret).add(cylinder(0.64, 0.46, 7, 0.36), pale, [0, 2.05, -0.2]);
    addHeavyMachineGun(hull, SMALL_TURRET);
  },
};

export const CARS = [coalitionCar, vpaCar];
