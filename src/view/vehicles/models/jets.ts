import { facing, tube } from '../../kit/forms.ts';
import type { Point } from '../../kit/shapes.ts';
import { type Blueprint, FINISH, Joint, type Section } from '../blueprint.ts';
import { addBody, addFrame, addMissiles, addWings, rounded, wing } from './airframe.ts';
import { addBadges } from './fittings.ts';

const { paint, pale, dark, gunmetal, rubber, glass, flame, blue, red } = FINISH;
const SIZE = [10, 15, 3.6] as const;

function addNozzle(hull: Section, at: Point, radius: number): void {
  hull.near.add(tube(radius * 0.8, 0, 0.9, 8, radius), gunmetal, at);
  const burning = hull.on(Joint.flame, at);
  burning.near.add(tube(0, -4, 0, 6, radius * 0.72), flame, at);
  burning.far.add(tube(0, -4.5, 0, 3, radius * 1.3), flame, at);
}

// prettier-ignore
function addCanopy(hull: Section): void {
  hull.near.add(rounded([[6.1, 0.2, 1.4, 1.6], [5.35, 0.46, 1.4, 2.45], [4.2, 0.48, 1.4, 2.55], [2.4, 0.25, 1.4, 1.95]]), glass);
  hull.far.add(tube(0.75, 3, 6, 3, 0.3), glass, [0, 1.8, 0]);
  addFrame(hull, [[0.47, 1.65, 5.4], [0.47, 2.12, 5.36], [0.24, 2.46, 5.35], [0, 2.47, 5.35]], 0.014);
}

/** Two engines and two canted fins behind a swept wing. */
const coalitionJet: Blueprint = {
  name: 'coalition jet',
  size: SIZE,
  // prettier-ignore
  build(hull: Section): void {
    addBody(hull, [[8, 0, 1.15, 1.15], [6.2, 0.5, 0.75, 1.68], [2, 0.72, 0.55, 1.95], [-6.4, 0.9, 0.6, 1.5]], pale);
    addCanopy(hull);
    hull.near
      .pair(rounded([[2.2, 0.42, 0.15, 1.2], [-1.5, 0.56, 0, 1.45], [-6.4, 0.54, 0.45, 1.5]]), paint, [0.72, 0, 0])
      .pair(facing(rounded([[2.22, 0.34, 0.25, 1.1], [2.1, 0.34, 0.25, 1.1]]), 2), rubber, [0.72, 0, 0])
      .pair(wing([0.4, 1.4, 5, -1], [1.6, 1.36, 1.2, -1], 0.16), pale)
      .pair(wing([1.62, 3.1, -4.7, -6], [1.75, 3.6, -5.1, -6.05], 0.14), blue)
      .add(tube(0.3, 7, 8.05, 8, 0), dark, [0, 1.17, 0]);
    addWings(hull, [0.8, 1.35, 1.6, -3.4], [5, 1.25, -1.7, -3.2], 0.3, pale);
    addWings(hull, [0.9, 1.1, -4.6, -6.8], [3.2, 1, -6.6, -7.5], 0.16, paint);
    addWings(hull, [1, 1.4, -3, -5.8], [1.72, 3.5, -5.1, -6], 0.18, paint);
    addMissiles(hull, [5.02, 1.25, -2], 2.8);
    addMissiles(hull, [2.8, 0.95, -1.2], 3.2, 0.16);
    addBadges(hull, 0, [0.62, 1.15, 4.4], 0.3);
    for (const x of [-0.62, 0.62]) addNozzle(hull, [x, 0.98, -7.2], 0.52);
  },
};

/** A dart: a tube with a spike in its nose, a delta wing and one tall fin. */
const vpaJet: Blueprint = {
  name: 'vpa jet',
  size: SIZE,
  // prettier-ignore
  build(hull: Section): void {
    addBody(hull, [[7, 0.46, 0.6, 1.5], [4.5, 0.72, 0.3, 1.8], [-2.5, 0.82, 0.1, 1.85], [-6.6, 0.66, 0.35, 1.7]], pale);
    addCanopy(hull);
    hull.near
      .add(facing(rounded([[7.02, 0.4, 0.66, 1.44], [6.9, 0.4, 0.66, 1.44]]), 2), rubber)
      .add(tube(0.3, 7, 8.1, 8, 0), red, [0, 1.05, 0])
      .add(rounded([[3.6, 0.42, 1.4, 2.35], [-1, 0.36, 1.4, 2.2], [-5, 0.1, 1.4, 1.9]]), paint)
      .add(wing([0, 3.5, -5.55, -7], [0, 4.05, -6.4, -7.25], 0.2), red)
      .add(wing([0, 0.4, -3.6, -6], [0, 0, -5, -6], 0.1), dark);
    addWings(hull, [0.7, 0.95, 2.6, -5.4], [5, 0.8, -4.7, -5.4], 0.34, paint);
    addWings(hull, [0.6, 1.35, 4.3, 2.9], [1.9, 1.45, 3, 2.6], 0.1, paint);
    addWings(hull, [0, 1.7, -2.2, -6.5], [0, 4, -6.4, -7.2], 0.24, paint);
    addMissiles(hull, [3.3, 0.58, -3.2], 2.8);
    addMissiles(hull, [2, 0.55, -1.9], 3.4, 0.16);
    addBadges(hull, 1, [0.76, 1.02, 2.2], 0.42);
    addNozzle(hull, [0, 1.02, -7.4], 0.7);
  },
};

export const JETS = [coalitionJet, vpaJet];
