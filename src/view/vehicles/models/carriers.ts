import { drum, lathed, tiered, tube } from '../../kit/forms.ts';
import { box, cylinder, prism, taperedBox } from '../../kit/shapes.ts';
import { type Blueprint, FINISH, Joint, type Section, type Turret } from '../blueprint.ts';
import {
  addAerial,
  addBadges,
  addGrille,
  addHatch,
  addLamps,
  addSkirts,
  addTracks,
  backPlate,
  frontPlate,
  topPlate,
} from './fittings.ts';

const { paint, pale, dark, gunmetal, rubber, glass, canvas, blue, red } = FINISH;
const BOX_TURRET: Turret = { ringZ: 0, trunnion: [0, 2.36, 0.7], muzzleZ: 3.1 };
const CONE_TURRET: Turret = { ringZ: 0.1, trunnion: [0, 2.14, 0.8], muzzleZ: 3.5 };

function addAutocannon(hull: Section, { trunnion, muzzleZ }: Turret): void {
  const [, y, z] = trunnion;
  hull.near.on(Joint.gun, trunnion).add(box(0.4, 0.32, 0.7), dark, [0, y, z + 0.2]);
  const barrel = hull.on(Joint.barrel, trunnion);
  barrel.far.add(tube(0.1, z, muzzleZ, 3), gunmetal, [0, y, 0]);
  barrel.near
    .add(tube(0.07, z, muzzleZ, 6, 0.04), gunmetal, [0, y, 0])
    .add(tube(0.07, muzzleZ - 0.22, muzzleZ + 0.01, 6), gunmetal, [0, y, 0]);
}

/** A tall box with a ramp behind, and a missile bin beside its turret. */
const coalitionCarrier: Blueprint = {
  name: 'coalition carrier',
  size: [3.1, 6.6, 2.7],
  turret: BOX_TURRET,
  build(hull: Section): void {
    addTracks(hull, { x: 1.46, length: 6.2, height: 1, wheels: 6 });
    // prettier-ignore
    hull
      .add(prism([[3.3, 1.02], [3.25, 1.3], [1.5, 2], [-3.2, 2], [-3.2, 1.02]], 2.9), paint)
      .near.add(prism([[3.28, 1.02], [2.6, 0.42], [-3.2, 0.42], [-3.2, 1.02]], 1.8), dark)
      .add(box(1.6, 1.3, 0.1), dark, [0, 1.2, -3.22])
      .add(backPlate(0.6, 0.95), pale, [-0.3, 1.2, -3.28])
      .pair(box(0.5, 0.6, 0.3), pale, [1.15, 1.55, -3.25])
      .pair(drum(0.17, 0.3, 6), canvas, [1.5, 1.7, -2.5])
      .pair(box(0.22, 0.36, 0.7), canvas, [1.5, 1.68, -1.7])
      .add(box(1.3, 0.08, 1.1), pale, [0, 2.03, -1.9])
      .add(topPlate(2.2, 0.4), blue, [0, 2.01, -2.85])
      .add(topPlate(1.1, 0.9), rubber, [0.6, 1.67, 2.35], [0.38, 0, 0])
      .add(box(0.75, 0.12, 0.75), pale, [-0.75, 1.8, 2.05], [0.38, 0, 0]);
    addSkirts(hull, [1.5, 1.08, 0], 0.7, 6, 4);
    addLamps(hull, [1.15, 1.43, 3.22]);
    addBadges(hull, 0, [1.45, 1.7, 0.3], 0.3);

    const turret = hull.on(Joint.turret);
    turret
      .add(taperedBox([1.8, 2.1], [1.5, 1.5], 0.68, [0, -0.2]), paint, [0, 2.34, 0])
      .add(box(0.42, 0.5, 1.3), dark, [-1.1, 2.5, 0])
      .near.add(frontPlate(0.28, 0.38), rubber, [-1.1, 2.5, 0.65])
      .add(box(0.4, 0.24, 0.36), dark, [-0.35, 2.78, 0.3])
      .add(frontPlate(0.3, 0.13), glass, [-0.35, 2.8, 0.48])
      .add(box(1.4, 0.3, 0.35), canvas, [0, 2.4, -1.15]);
    addHatch(turret, [0.35, 2.72, -0.35]);
    addAerial(turret, [0.65, 2.66, -0.85]);
    addAutocannon(hull, BOX_TURRET);
  },
};

/** A boat of a hull with a sharp prow, and a cone of a turret that carries a missile. */
const vpaCarrier: Blueprint = {
  name: 'vpa carrier',
  size: [3.1, 6.6, 2.7],
  turret: CONE_TURRET,
  build(hull: Section): void {
    addTracks(hull, { x: 1.52, length: 5.9, height: 0.98, wheels: 6 });
    // prettier-ignore
    hull
      .add(tiered([[1.2, 3.4], [1.55, 2.3], [1.55, -3.1]], [[1, 1, 0.97], [1.2, 1, 1], [1.82, 0.8, 0.68, -0.9]]), paint)
      .near.add(prism([[3.3, 1], [2.2, 0.4], [-3, 0.4], [-3, 1]], 1.9), dark)
      .pair(taperedBox([0.8, 0.45], [0.7, 0.3], 1.05), dark, [0.45, 1.2, -3.1])
      .pair(box(0.75, 0.08, 1.2), pale, [0.55, 1.84, -1.75])
      .add(topPlate(2, 0.35), red, [0, 1.83, -2.7]);
    for (const share of [0.2, 0.4, 0.6, 0.8]) {
      hull.near.add(box(1.7, 0.05, 0.07), dark, [0, 1.22 + 0.62 * share, 3.4 - 1.99 * share]);
    }
    for (const z of [-2.4, -1.7, -1]) hull.near.pair(box(0.1, 0.12, 0.26), gunmetal, [1.36, 1.58, z]);
    addGrille(hull, [0.8, 1.83, 0.9], 0.5, 2);
    addLamps(hull, [1.15, 1.42, 2.6]);
    addBadges(hull, 1, [1.41, 1.47, 0.1], 0.32, 0.46);

    const turret = hull.on(Joint.turret);
    // prettier-ignore
    turret.near.add(lathed([[1, 1.8], [1.08, 1.92], [0.7, 2.42]], 9), paint, [0, 0, 0.1]);
    turret.far.add(cylinder(1.1, 0.62, 5, 0.7), paint, [0, 2.11, 0.1]);
    turret
      .add(tube(0.1, -0.45, 0.85, 5), canvas, [0, 2.68, 0])
      .near.add(box(0.12, 0.22, 0.25), gunmetal, [0, 2.5, 0.1])
      .add(tube(0.13, 0.7, 0.95, 6), gunmetal, [0.5, 2.36, 0]);
    for (const x of [-0.36, 0.36]) addHatch(turret, [x, 2.44, -0.05], 0.24);
    addAerial(hull, [-1.1, 1.8, -2.85], 1.9);
    addAutocannon(hull, CONE_TURRET);
  },
};

export const CARRIERS = [coalitionCarrier, vpaCarrier];
