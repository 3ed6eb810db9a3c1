import { type Corner, tube } from '../../kit/forms.ts';
import { placed } from '../../kit/model.ts';
import { box, cylinder, prism, type Shape, taperedBox } from '../../kit/shapes.ts';
import { type Blueprint, FINISH, Joint, type Section } from '../blueprint.ts';
import { addAxle, addBadges, addLamps, backPlate, frontPlate, sidePlate, topPlate } from './fittings.ts';

const { paint, pale, dark, gunmetal, rubber, glass, blue, red } = FINISH;
const TAIL_Z = -3.45;

/** The chassis, and a load bed that reaches forward to `frontZ` under a cover of the given `[x, y]` half section. */
function addChassis(hull: Section, frontZ: number, halfCover: readonly Corner[]): void {
  addAxle(hull, 1.22, 2.3, 0.56, Joint.steeredWheel);
  for (const z of [-1.1, -2.4]) addAxle(hull, 1.22, z, 0.56);
  const length = frontZ - TAIL_Z;
  const middle = (frontZ + TAIL_Z) / 2;
  const section = [...halfCover, ...halfCover.map(([x, y]): Corner => [-x, y]).reverse()];
  const cover = (depth: number, scale = 1): Shape =>
    placed(prism(section, depth), { turn: [0, Math.PI / 2, 0], scale: [1, scale, scale] });

  hull
    .add(box(2.46, 0.6, length), paint, [0, 1.52, middle])
    .near.add(box(1.1, 0.5, 6.6), rubber, [0, 0.95, 0])
    .pair(tube(0.27, -0.1, 0.9, 6), dark, [0.88, 0.88, 0])
    .pair(box(0.45, 0.55, 0.04), rubber, [1, 0.92, -3.12])
    .pair(backPlate(0.2, 0.1), red, [1, 1.32, TAIL_Z - 0.01])
    .add(box(2.4, 0.24, 0.2), gunmetal, [0, 0.85, 3.4]);
  const tilt = hull.on(Joint.canvas, [0, 1.5, middle]);
  tilt.add(cover(length - 0.1), pale, [0, 1.8, middle]);
  tilt.near.add(backPlate(1.5, 0.85), rubber, [0, 2.25, TAIL_Z + 0.04]);
  for (const share of [0.06, 0.35, 0.65, 0.94]) {
    const z = TAIL_Z + length * share;
    tilt.near.add(cover(0.08, 1.02), dark, [0, 1.8, z]);
    hull.near.pair(sidePlate(0.1, 0.6), dark, [1.235, 1.52, z]);
  }
}

/** A flat-fronted cab over the engine, and a square cover. */
const coalitionTruck: Blueprint = {
  name: 'coalition truck',
  size: [2.5, 7, 3],
  build(hull: Section): void {
    // prettier-ignore
    addChassis(hull, 1.2, [[1.2, 0], [1.2, 1.02], [1, 1.18]]);
    // prettier-ignore
    hull
      .add(prism([[3.4, 1.15], [3.45, 1.85], [3.2, 2.65], [1.6, 2.65], [1.6, 1.15]], 2.36), paint)
      .pair(frontPlate(1, 0.58), glass, [0.55, 2.25, 3.33], [-0.303, 0, 0])
      .near.pair(sidePlate(0.9, 0.52), glass, [1.18, 2.24, 2.6])
      .add(box(2.2, 0.3, 0.4), dark, [0, 1.05, 3.2])
      .add(frontPlate(1.2, 0.42), rubber, [0, 1.5, 3.43], [0.07, 0, 0])
      .pair(box(0.14, 0.4, 0.06), gunmetal, [1.3, 2.2, 3.15])
      .add(cylinder(0.09, 1.7, 5), gunmetal, [1, 2.05, 1.4])
      .add(topPlate(1.7, 0.5), blue, [0, 2.66, 2.4]);
    addLamps(hull, [0.9, 1.35, 3.48]);
    addBadges(hull, 0, [1.18, 1.6, 2.5], 0.33);
  },
};

/** A long bonnet between flat wings, and a round cover. */
const vpaTruck: Blueprint = {
  name: 'vpa truck',
  size: [2.5, 7, 3],
  build(hull: Section): void {
    // prettier-ignore
    addChassis(hull, 0.45, [[1.2, 0], [1.15, 0.65], [0.85, 1.03], [0.33, 1.2]]);
    // prettier-ignore
    hull
      .add(prism([[2, 1.1], [2, 1.92], [1.78, 2.55], [0.65, 2.55], [0.6, 1.1]], 2.1), paint)
      .add(taperedBox([1.5, 1.4], [1.2, 1.28], 0.85, [0, -0.06]), paint, [0, 1.45, 2.68])
      .pair(frontPlate(0.85, 0.46), glass, [0.48, 2.24, 1.89], [-0.336, 0, 0])
      .near.pair(sidePlate(0.75, 0.44), glass, [1.05, 2.2, 1.3])
      .pair(prism([[3.25, 1.05], [2.95, 1.36], [1.75, 1.36], [1.45, 0.9], [1.8, 1.26], [2.9, 1.26]], 0.55), dark, [0.97, 0, 0])
      .pair(box(0.14, 0.32, 0.06), gunmetal, [1.2, 2.15, 1.85])
      .add(topPlate(1.5, 0.45), red, [0, 2.56, 1.2]);
    for (const x of [0.08, 0.26, 0.44])
      hull.near.pair(frontPlate(0.1, 0.6), rubber, [x, 1.45, 3.325], [-0.14, 0, 0]);
    addLamps(hull, [0.95, 1.44, 3.05]);
    addBadges(hull, 1, [1.05, 1.5, 1.2], 0.36);
  },
};

export const TRUCKS = [coalitionTruck, vpaTruck];
