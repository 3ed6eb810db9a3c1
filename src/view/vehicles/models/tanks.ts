import { drum, lathed, tiered, tube } from '../../kit/forms.ts';
import { box, cylinder, prism, taperedBox } from '../../kit/shapes.ts';
import { type Blueprint, FINISH, Joint, type Section, type Turret } from '../blueprint.ts';
import {
  addAerial,
  addBadges,
  addGrille,
  addHatch,
  addLamps,
  addMachineGun,
  addSkirts,
  addTracks,
  backPlate,
  frontPlate,
  topPlate,
} from './fittings.ts';

const { paint, pale, dark, gunmetal, rubber, glass, canvas, timber, blue, red } = FINISH;
const WEDGE_TURRET: Turret = { ringZ: 0.1, trunnion: [0, 1.92, 1.35], muzzleZ: 5.7 };
const DOME_TURRET: Turret = { ringZ: 0.2, trunnion: [0, 1.78, 1.15], muzzleZ: 5.8 };

function addCannon(hull: Section, { trunnion, muzzleZ }: Turret): void {
  const [, y, z] = trunnion;
  const barrel = hull.on(Joint.barrel, trunnion);
  barrel.far.add(tube(0.16, z, muzzleZ, 3), dark, [0, y, 0]);
  barrel.near
    .add(tube(0.125, z, muzzleZ - 0.2, 8, 0.09), paint, [0, y, 0])
    .add(tube(0.165, z + 1.9, z + 2.6, 8), dark, [0, y, 0])
    .add(tube(0.115, muzzleZ - 0.25, muzzleZ, 8), gunmetal, [0, y, 0]);
}

function addWedgeTurret(hull: Section): void {
  const turret = hull.on(Joint.turret);
  // prettier-ignore
  const plan = [[0.4, 1.95], [1.5, 1.15], [1.5, -1.1], [1.2, -2.2]] as const;
  // prettier-ignore
  turret.near.add(tiered(plan, [[1.52, 0.86, 0.8], [1.76, 1, 1], [2.28, 0.84, 0.86, -0.2]]), paint);
  turret.far.add(taperedBox([3, 3.9], [2.4, 3.3], 0.8, [0, -0.25]), paint, [0, 1.9, -0.2]);
  turret.near
    .add(box(2.2, 0.36, 0.5), dark, [0, 1.98, -2.35])
    .add(drum(0.19, 1.1, 6), canvas, [-0.45, 2.26, -2.35])
    .add(box(0.6, 0.26, 0.38), timber, [0.6, 2.26, -2.35])
    .add(box(0.46, 0.26, 0.42), dark, [0.7, 2.38, 0.75])
    .add(frontPlate(0.36, 0.15), glass, [0.7, 2.4, 0.96])
    .add(cylinder(0.17, 0.36, 6), dark, [-0.65, 2.44, 0.6])
    .add(topPlate(1.7, 0.45), blue, [0, 2.29, -1.6])
    .pair(box(0.2, 0.3, 1.1), dark, [1.42, 1.95, -1.15], [0, 0.14, 0]);
  addHatch(turret, [0.55, 2.34, -0.3], 0.4);
  addHatch(turret, [-0.6, 2.3, -0.4]);
  addMachineGun(turret, [0.55, 2.66, 0.05]);
  for (const x of [-0.9, 0.9]) addAerial(turret, [x, 2.26, -1.95]);
  addBadges(turret, 0, [1.39, 2.01, 0.2], 0.27, 0.43);
  hull.near.on(Joint.gun, WEDGE_TURRET.trunnion).add(box(0.62, 0.48, 0.9), dark, [0, 1.92, 1.75]);
  addCannon(hull, WEDGE_TURRET);
}

/** Long and flat, with skirts and a wedge of a turret that overhangs behind. */
const coalitionTank: Blueprint = {
  name: 'coalition tank',
  size: [3.6, 7, 2.5],
  turret: WEDGE_TURRET,
  build(hull: Section): void {
    addTracks(hull, { x: 1.7, length: 6.8, height: 1.05, wheels: 7 });
    // prettier-ignore
    hull
      .add(prism([[3.5, 1.08], [3.45, 1.2], [1.8, 1.5], [-3.45, 1.58], [-3.5, 1.08]], 3.44), paint)
      .near.add(prism([[3.48, 1.08], [2.7, 0.42], [-3, 0.42], [-3.45, 1.08]], 2.3), dark);
    addSkirts(hull, [1.75, 0.98, 0.15], 0.62, 6.3, 5);
    hull.near.add(backPlate(1.9, 0.3), rubber, [0, 1.3, -3.49]);
    addGrille(hull, [0, 1.585, -2.85], 2.2, 4);
    addHatch(hull, [0, 1.4, 2.45]);
    addLamps(hull, [1.2, 1.33, 3.3]);
    addWedgeTurret(hull);
  },
};

function addDomeTurret(hull: Section): void {
  const turret = hull.on(Joint.turret);
  // prettier-ignore
  const dome = [[1.15, 1.38], [1.36, 1.58], [1.2, 1.98], [0.7, 2.24]] as const;
  turret.near.add(lathed(dome, 10), paint, [0, 0, 0.2]);
  turret.far.add(cylinder(1.4, 0.85, 6, 0.8), paint, [0, 1.82, 0.2]);
  for (const angle of [0.5, 0.92]) {
    const at = [1.27 * Math.sin(angle), 1.84, 0.2 + 1.27 * Math.cos(angle)] as const;
    turret.near.pair(box(0.46, 0.14, 0.56), pale, at, [0.8, angle, 0]);
  }
  turret.near
    .add(box(1.5, 0.36, 0.45), dark, [0, 1.82, -1.2])
    .add(drum(0.1, 1.8, 5), gunmetal, [0, 2.08, -1.25])
    .add(cylinder(0.36, 0.3, 7), dark, [0.42, 2.3, 0])
    .add(tube(0.19, 1.25, 1.6, 7), gunmetal, [0.5, 2.08, 0]);
  addHatch(turret, [0.42, 2.48, 0], 0.32);
  addHatch(turret, [-0.38, 2.25, 0.15], 0.27);
  addMachineGun(turret, [0.42, 2.72, 0.35]);
  addAerial(turret, [-0.7, 2.05, -0.5], 1.9);
  addBadges(turret, 1, [1.27, 1.76, -0.05], 0.3, 0.38);
  hull.near.on(Joint.gun, DOME_TURRET.trunnion).add(tube(0.34, 1.2, 2, 6, 0.17), canvas, [0, 1.78, 0]);
  addCannon(hull, DOME_TURRET);
}

/** Squat, with bare wheels, a dome of a turret and fuel drums on its tail. */
const vpaTank: Blueprint = {
  name: 'vpa tank',
  size: [3.6, 7, 2.5],
  turret: DOME_TURRET,
  build(hull: Section): void {
    addTracks(hull, { x: 1.76, length: 6.6, height: 1.02, wheels: 6 });
    // prettier-ignore
    hull.add(prism([[3.4, 0.88], [2, 1.42], [-3.1, 1.42], [-3.2, 0.5], [2.7, 0.42]], 2.4), paint);
    // prettier-ignore
    hull.near.pair(prism([[3.5, 0.85], [3.15, 1.16], [-3.3, 1.16], [-3.3, 1.06], [3.1, 1.06]], 0.62), paint, [1.5, 0, 0]);
    hull.far.add(box(3.6, 0.3, 5.6), paint, [0, 1.2, -0.3]).add(drum(0.4, 2.4, 4), dark, [0, 1.55, -3.2]);
    for (const z of [1.6, 0.1, -1.9]) hull.near.pair(box(0.5, 0.26, 1.3), dark, [1.5, 1.29, z]);
    for (const x of [0.3, 0.85]) hull.near.pair(box(0.5, 0.1, 0.8), pale, [x, 1.17, 2.75], [0.37, 0, 0]);
    hull.near
      .pair(drum(0.35, 1.05, 8), dark, [0.62, 1.58, -3.2])
      .add(drum(0.12, 3, 5), timber, [0, 1.05, -3.38])
      .add(topPlate(1.8, 0.4), red, [0, 1.43, -1.65]);
    addGrille(hull, [0, 1.43, -2.35], 1.9, 4);
    addLamps(hull, [1.45, 1.27, 2.95]);
    addDomeTurret(hull);
  },
};

export const TANKS = [coalitionTank, vpaTank];
