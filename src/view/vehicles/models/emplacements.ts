import { facing, rod, tube } from '../../kit/forms.ts';
import { placed } from '../../kit/model.ts';
import { box, cylinder, type Point, prism, type Shape, taperedBox } from '../../kit/shapes.ts';
import { type Blueprint, FINISH, Joint, type Section, type Turret } from '../blueprint.ts';
import { wing } from './airframe.ts';
import { addAerial, addBadges, frontPlate } from './fittings.ts';

const { paint, pale, dark, gunmetal, steel, rubber, white, sandbag, concrete, timber, blue, red } = FINISH;
const TWIN: Turret = { ringZ: 0, trunnion: [0, 1.7, 0], muzzleZ: 3.6, restPitch: 0.6 };
const SINGLE: Turret = { ringZ: 0, trunnion: [0, 1.6, 0], muzzleZ: 4.6, restPitch: 0.75 };
const LAUNCHER: Turret = { ringZ: 0, trunnion: [0, 2.6, 0], muzzleZ: 2 };
/** A launcher's rails stay at one angle. */
const RAISED: Point = [-0.62, 0, 0];

function addOutriggers(hull: Section, reach: number): void {
  hull.add(cylinder(1.05, 0.7, 6, 0.85), dark, [0, 0.4, 0]);
  for (const z of [-reach, reach]) {
    hull.near
      .pair(rod([0.4, 0.5, z * 0.2], [reach, 0.22, z], 0.17, 0.11), paint)
      .pair(cylinder(0.3, 0.16, 6, 0.2), gunmetal, [reach, 0.08, z]);
    hull.far.add(box(0.3, 0.3, reach * 3), paint, [0, 0.15, 0], [0, Math.sign(z) * (Math.PI / 4), 0]);
  }
}

function addSandbags(hull: Section, radius: number): void {
  const bags = 12;
  hull.far.add(cylinder(radius, 0.7, 8, radius * 0.9), sandbag, [0, 0.35, 0]);
  for (let bag = 0; bag < bags * 2; bag++) {
    const course = bag % 2;
    const angle = (Math.PI * bag) / bags;
    const out = radius - 0.28 - course * 0.06;
    const at: Point = [Math.sin(angle) * out, 0.19 + course * 0.36, Math.cos(angle) * out];
    hull.near.add(taperedBox([radius * 0.49, 0.56], [radius * 0.42, 0.4], 0.38), sandbag, at, [0, angle, 0]);
  }
}

/** A boxy mount with a cannon on each cheek, on four legs. */
const coalitionFlakGun: Blueprint = {
  name: 'coalition flak gun',
  size: [4.4, 4.4, 2.8],
  turret: TWIN,
  build(hull: Section): void {
    addOutriggers(hull, 1.92);
    const turret = hull.on(Joint.turret);
    turret
      .add(taperedBox([1.3, 2], [1.1, 1.3], 1.5, [0, -0.2]), paint, [0, 1.5, -0.1])
      .near.add(box(0.6, 0.45, 0.6), pale, [0, 2.45, -0.3])
      .add(frontPlate(0.42, 0.25), rubber, [0, 2.47, 0.01])
      .add(box(1.14, 0.2, 0.3), blue, [0, 2.2, -0.85]);
    addAerial(turret, [0.45, 2.2, -0.8]);
    const gun = hull.on(Joint.gun, TWIN.trunnion);
    gun.pair(box(0.5, 0.7, 1.7), dark, [0.92, 1.7, -0.1]);
    addBadges(gun, 0, [1.17, 1.7, -0.3], 0.3);
    const barrels = hull.on(Joint.barrel, TWIN.trunnion);
    barrels.far.pair(tube(0.18, 0.7, 3.6, 3, 0.1), gunmetal, [0.92, 1.7, 0]);
    barrels.near
      .pair(tube(0.09, 0.7, 3.4, 6, 0.05), gunmetal, [0.92, 1.7, 0])
      .pair(tube(0.07, 3.25, 3.6, 6, 0.11), steel, [0.92, 1.7, 0]);
  },
};

/** One long barrel through a shield, in a ring of sandbags. */
const vpaFlakGun: Blueprint = {
  name: 'vpa flak gun',
  size: [4.4, 4.4, 2.8],
  turret: SINGLE,
  build(hull: Section): void {
    addSandbags(hull, 2.25);
    hull.near.add(cylinder(0.9, 0.6, 8, 0.6), dark, [0, 0.3, 0]);
    const turret = hull.on(Joint.turret);
    turret
      .pair(box(1, 1.4, 0.08), paint, [0.78, 1.5, 0.55], [-0.25, 0.4, 0])
      .near.pair(taperedBox([0.14, 1.1], [0.14, 0.4], 1.3), paint, [0.34, 1.2, 0])
      .pair(box(0.4, 0.08, 0.4), timber, [0.85, 0.95, -0.4])
      .pair(box(0.9, 0.2, 0.12), red, [0.72, 2.05, 0.42], [-0.25, 0.4, 0]);
    hull.on(Joint.gun, SINGLE.trunnion).add(box(0.46, 0.5, 2), dark, [0, 1.6, 0]);
    const barrel = hull.on(Joint.barrel, SINGLE.trunnion);
    barrel.far.add(tube(0.22, 1, 4.6, 3, 0.12), gunmetal, [0, 1.6, 0]);
    barrel.near
      .add(tube(0.12, 1, 4.3, 7, 0.07), gunmetal, [0, 1.6, 0])
      .add(tube(0.13, 4.15, 4.6, 6), steel, [0, 1.6, 0]);
  },
};

/** Four square canisters, with a flat radar beside them. */
const coalitionSamSite: Blueprint = {
  name: 'coalition SAM site',
  size: [5, 5, 4],
  turret: LAUNCHER,
  build(hull: Section): void {
    addOutriggers(hull, 2.22);
    const turret = hull.on(Joint.turret);
    const middle: Point = [0, 2.55, 0];
    turret.add(taperedBox([1.7, 2.2], [1.2, 0.8], 1.3), dark, [0, 1.35, 0.1]);
    turret.far.add(box(2, 1.7, 4.2), paint, middle, RAISED);
    for (const y of [-0.44, 0.44]) {
      const canister = (shape: Shape, z: number): Shape => placed(shape, { at: [0.5, y, z] });
      turret.near
        .pair(canister(box(0.86, 0.76, 4.2), 0), paint, middle, RAISED)
        .pair(canister(frontPlate(0.66, 0.56), 2.11), white, middle, RAISED);
    }
    for (const z of [-1.5, 0, 1.5]) {
      turret.near.add(placed(box(1.98, 1.76, 0.18), { at: [0, 0, z] }), z > 0 ? blue : dark, middle, RAISED);
    }
    turret.near
      .add(rod([0.6, 1, -0.6], [1.7, 1.3, -0.9], 0.14), gunmetal)
      .add(cylinder(0.09, 1.4, 5), gunmetal, [1.7, 1.9, -0.9]);
    hull.on(Joint.radar, [1.7, 0, -0.9]).add(box(1.1, 1.2, 0.16), pale, [1.7, 3, -0.9], [-0.25, 0, 0]);
  },
};

/** Two bare white missiles on rails, on a drum of concrete. */
const vpaSamSite: Blueprint = {
  name: 'vpa SAM site',
  size: [5, 5, 4],
  turret: LAUNCHER,
  build(hull: Section): void {
    hull.add(cylinder(2.55, 0.35, 8, 2.3), concrete, [0, 0.17, 0]);
    const turret = hull.on(Joint.turret);
    const middle: Point = [0.85, 2.6, 0.2];
    // prettier-ignore
    turret.add(prism([[1.1, 0.35], [0.5, 2.3], [-0.3, 2], [-1.3, 0.35]], 1.1), paint)
      .near.add(cylinder(1.3, 0.3, 8), dark, [0, 0.5, 0])
      .add(box(2, 0.3, 0.5), dark, [0, 2, 0.2])
      .pair(placed(box(0.2, 0.25, 3.8), { at: [0, -0.42, -0.4] }), dark, middle, RAISED)
      .pair(tube(0.33, -2.7, -1, 7), pale, middle, RAISED)
      .pair(facing(tube(0.24, -2.72, -2.7, 7), 2, -1), rubber, middle, RAISED)
      .pair(tube(0.25, -1, 2.2, 7, 0.22), white, middle, RAISED)
      .pair(tube(0.22, 2.2, 3.2, 7, 0), red, middle, RAISED);
    turret.far.pair(tube(0.5, -2.7, 3.2, 3, 0.15), white, middle, RAISED);
    for (let fin = 0; fin < 4; fin++) {
      const turn: Point = [0, 0, (Math.PI * (fin + 0.5)) / 2];
      const fins = [
        wing([0.2, 0, -1.6, -2.6], [0.85, 0, -2.3, -2.65], 0.06),
        wing([0.2, 0, 1, 0], [0.6, 0, 0.2, 0], 0.05),
      ];
      turret.near.pair(placed(fins.flat(), { turn }), steel, middle, RAISED);
    }
    addBadges(turret, 1, [0.55, 1.15, 0], 0.45);
  },
};

export const FLAK_GUNS = [coalitionFlakGun, vpaFlakGun];
export const SAM_SITES = [coalitionSamSite, vpaSamSite];
