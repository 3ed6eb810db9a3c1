import { tiered, tube } from '../../kit/forms.ts';
import { box, cylinder, type Point, prism, taperedBox } from '../../kit/shapes.ts';
import { type Blueprint, FINISH, Joint, type Section, type Turret } from '../blueprint.ts';
import { addAerial, addBadges, addGrille, addHatch, addLamps, addTracks, topPlate } from './fittings.ts';

const { paint, pale, dark, gunmetal, steel, white, blue, red } = FINISH;
const TWIN_TURRET: Turret = { ringZ: 0, trunnion: [0, 2.15, 0], muzzleZ: 3.7 };
const QUAD_TURRET: Turret = { ringZ: 0, trunnion: [0, 2, 0.9], muzzleZ: 3.1 };

function addBarrels(hull: Section, { trunnion, muzzleZ }: Turret, x: number, rise: number): void {
  const at: Point = [x, trunnion[1] + rise, 0];
  hull.near
    .on(Joint.barrel, trunnion)
    .pair(tube(0.07, trunnion[2], muzzleZ, 5, 0.04), gunmetal, at)
    .pair(tube(0.05, muzzleZ - 0.3, muzzleZ, 5, 0.085), steel, at);
}

/** A narrow tower between two long cannon, under a bar of a radar. */
const coalitionAirDefence: Blueprint = {
  name: 'coalition air defence',
  size: [3.2, 6.6, 3.1],
  turret: TWIN_TURRET,
  build(hull: Section): void {
    addTracks(hull, { x: 1.56, length: 6.4, height: 1, wheels: 7 });
    // prettier-ignore
    hull
      .add(prism([[3.3, 1.02], [2, 1.5], [-3.2, 1.56], [-3.3, 1.02]], 3.16), paint)
      .near.add(prism([[3.28, 1.02], [2.6, 0.42], [-2.9, 0.42], [-3.25, 1.02]], 2), dark);
    addGrille(hull, [0, 1.565, -2.5], 2, 4);
    addLamps(hull, [1.2, 1.28, 3.05]);
    addBadges(hull, 0, [1.58, 1.28, -0.4], 0.27);

    const turret = hull.on(Joint.turret);
    turret
      .add(taperedBox([1.7, 2.7], [1.5, 2.1], 1.15, [0, -0.2]), paint, [0, 2.08, -0.1])
      .near.add(tube(0.42, 1.05, 1.5, 8), dark, [0, 2.02, 0])
      .add(tube(0.4, 1.5, 1.75, 8, 0.16), white, [0, 2.02, 0])
      .add(cylinder(0.12, 0.4, 5), gunmetal, [0, 2.8, -1.05])
      .add(topPlate(1.3, 0.35), blue, [0, 2.66, 0.45]);
    addHatch(turret, [0, 2.7, -0.25], 0.36);
    addAerial(turret, [0.7, 2.6, 0.6], 1.1);
    // prettier-ignore
    const reflector = tiered([[0.95, 0.18], [0.45, -0.12]], [[-0.25, 0.85, 1], [0.25, 1, 1]]);
    hull.on(Joint.radar, [0, 0, -1.05]).add(reflector, pale, [0, 3.15, -1.05]);
    const gun = hull.on(Joint.gun, TWIN_TURRET.trunnion);
    gun.near.pair(box(0.42, 0.58, 1.7), dark, [1.05, 2.15, 0.1]);
    gun.far.pair(tube(0.3, -0.7, 3.7, 3, 0.06), gunmetal, [1.05, 2.15, 0]);
    addBarrels(hull, TWIN_TURRET, 1.05, 0);
  },
};

/** A broad, flat turret with four barrels, under a round dish. */
const vpaAirDefence: Blueprint = {
  name: 'vpa air defence',
  size: [3.2, 6.6, 3.1],
  turret: QUAD_TURRET,
  build(hull: Section): void {
    addTracks(hull, { x: 1.56, length: 6.3, height: 0.95, wheels: 6 });
    // prettier-ignore
    hull
      .add(prism([[3.3, 0.98], [2.6, 1.55], [-3.25, 1.55], [-3.25, 0.98]], 3.1), paint)
      .near.add(prism([[3.28, 0.98], [2.6, 0.4], [-3, 0.4], [-3.2, 0.98]], 2), dark)
      .add(box(0.7, 0.08, 0.55), pale, [-0.6, 1.3, 2.95], [0.68, 0, 0]);
    for (const z of [-2.2, -0.9, 1.5]) hull.near.pair(box(0.08, 0.36, 1), dark, [1.56, 1.27, z]);
    addGrille(hull, [0, 1.56, -2.6], 2.2, 4);
    addLamps(hull, [1.25, 1.4, 3.05]);

    const turret = hull.on(Joint.turret);
    // prettier-ignore
    turret
      .add(tiered([[0.9, 1.45], [1.5, 0.8], [1.5, -1.6]], [[1.58, 1, 1], [2.36, 0.92, 0.9, -0.1]]), paint)
      .near.add(cylinder(0.15, 0.5, 5), gunmetal, [0, 2.55, -1.15])
      .add(topPlate(2, 0.35), red, [0, 2.37, 0.5]);
    for (const x of [-0.8, 0.8]) addHatch(turret, [x, 2.4, -0.3]);
    addBadges(turret, 1, [1.45, 1.92, -0.3], 0.36, 0.15);
    hull
      .on(Joint.radar, [0, 0, -1.15])
      .add(tube(0.22, -0.15, 0.18, 8, 0.62), pale, [0, 3.05, -1.15], [-0.25, 0, 0])
      .near.add(tube(0.1, 0.18, 0.55, 4, 0.02), gunmetal, [0, 3.05, -1.15], [-0.25, 0, 0]);
    const gun = hull.on(Joint.gun, QUAD_TURRET.trunnion);
    gun.near.add(box(0.8, 0.56, 0.9), dark, [0, 2, 1.25]);
    gun.far.add(tube(0.34, 1, 3.1, 3, 0.2), gunmetal, [0, 2, 0]);
    for (const rise of [-0.14, 0.14]) addBarrels(hull, QUAD_TURRET, 0.2, rise);
  },
};

export const AIR_DEFENCES = [coalitionAirDefence, vpaAirDefence];
