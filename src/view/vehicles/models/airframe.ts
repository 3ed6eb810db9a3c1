import { drum, facing, rod, tube } from '../../kit/forms.ts';
import { placed } from '../../kit/model.ts';
import { box, cylinder, loft, type Point, type Shape } from '../../kit/shapes.ts';
import { type Finish, FINISH, Joint, type Rotor, type Section, type Turret } from '../blueprint.ts';

/** A slice across a body. */
export type Station = readonly [z: number, halfWidth: number, bottom: number, top: number];
/** A slice along a wing or a fin. */
export type Rib = readonly [x: number, y: number, leadingZ: number, trailingZ: number];

const { dark, gunmetal, rubber, steel, white, canvas } = FINISH;

// prettier-ignore
const ROUNDED = [[0.55, 0], [1, 0.25], [1, 0.68], [0.5, 1], [-0.5, 1], [-1, 0.68], [-1, 0.25], [-0.55, 0]];
// prettier-ignore
const SQUARE = [[0.9, 0], [0.9, 1], [-0.9, 1], [-0.9, 0]];

function skinOf(stations: readonly Station[], outline: readonly number[][]): Shape {
  return loft(
    stations.map(([z, halfWidth, bottom, top]) =>
      outline.map(([across, up]): Point => [across * halfWidth, bottom + up * (top - bottom), z]),
    ),
  );
}

export const rounded = (stations: readonly Station[]): Shape => skinOf(stations, ROUNDED);

/** Rounded when near, and square from afar. */
export function addBody(hull: Section, stations: readonly Station[], finish: Finish): void {
  hull.near.add(rounded(stations), finish);
  hull.far.add(skinOf(stations, SQUARE), finish);
}

/** A thin wedge from one rib to another, thickest a third of the way back. */
export function wing(root: Rib, tip: Rib, thickness: number): Shape {
  const isFin = Math.abs(tip[1] - root[1]) > Math.abs(tip[0] - root[0]);
  const sectionOf = ([x, y, leading, trailing]: Rib, half: number): Point[] => {
    const crest = leading + (trailing - leading) / 3;
    const [aside, up] = isFin ? [half, 0] : [0, half];
    // prettier-ignore
    return [[x, y, leading], [x + aside, y + up, crest], [x, y, trailing], [x - aside, y - up, crest]];
  };
  return loft([sectionOf(root, thickness / 2), sectionOf(tip, thickness / 5)]);
}

/** One face to each side, for a wing or a fin that is seen from afar. */
function sheet(root: Rib, tip: Rib): Shape {
  // prettier-ignore
  const face: Point[] = [[root[0], root[1], root[2]], [tip[0], tip[1], tip[2]], [tip[0], tip[1], tip[3]], [root[0], root[1], root[3]]];
  return [face, face.toReversed()];
}

export function addWings(hull: Section, root: Rib, tip: Rib, thickness: number, finish: Finish): void {
  const add = tip[0] === 0 ? 'add' : 'pair';
  hull.near[add](wing(root, tip, thickness), finish);
  hull.far[add](sheet(root, tip), finish);
}

/** The x of its pivot holds the way that it turns, since its hub is on the centre line anyway. */
export function addRotor(hull: Section, { hub, radius, blades, sense }: Rotor): void {
  const rotor = hull.on(Joint.rotor, [sense, hub[1], hub[2]]);
  const blade = placed(box(0.38, 0.05, radius - 0.3), { at: [0, 0, radius / 2 + 0.15] });
  hull.near.add(cylinder(0.14, 0.9, 6), gunmetal, [0, hub[1] - 0.45, hub[2]]);
  rotor.near.add(cylinder(0.45, 0.2, 6, 0.3), steel, hub);
  for (let index = 0; index < blades; index++) {
    const turn: Point = [0, (2 * Math.PI * index) / blades, 0];
    rotor.near.add(blade, rubber, hub, turn);
    rotor.far.add(sheet([-0.25, 0, radius, 0], [0.25, 0, radius, 0]), rubber, hub, turn);
  }
}

export function addTailRotor(hull: Section, at: Point, radius: number): void {
  hull.near
    .on(Joint.tailRotor, at)
    .add(box(0.04, radius * 2, 0.2), rubber, at)
    .add(box(0.04, 0.2, radius * 2), rubber, at)
    .add(drum(0.12, 0.4, 5), steel, at);
}

/** A pair of wheels on the ground, on legs that reach to `mount`. */
export function addWheels(hull: Section, x: number, z: number, radius: number, mount: Point): void {
  hull.near
    .pair(drum(radius * 1.08, radius * 0.7, 8), rubber, [x, radius, z])
    .pair(rod([x - radius * 0.4, radius, z], mount, 0.07), steel);
}

export function addRocketPods(hull: Section, at: Point): void {
  hull.near
    .pair(tube(0.26, -0.75, 0.75, 7), canvas, at)
    .pair(facing(tube(0.2, 0.75, 0.76, 7), 2), rubber, at);
}

export function addMissiles(hull: Section, at: Point, length: number, radius = 0.09): void {
  const tail: Point = [at[0], at[1], at[2] - length * 0.42];
  hull.near
    .pair(tube(radius, -length / 2, length * 0.38, 5), white, at)
    .pair(tube(radius, length * 0.38, length / 2, 5, 0), gunmetal, at)
    .pair(tube(radius * 2.6, -0.15, 0.25, 3, 0), steel, tail);
}

export function addChinGun(hull: Section, { trunnion, muzzleZ }: Turret): void {
  hull.near.on(Joint.turret).add(cylinder(0.2, 0.4, 6, 0.3), dark, [0, trunnion[1] + 0.1, trunnion[2]]);
  hull.near
    .on(Joint.gun, trunnion)
    .add(tube(0.07, trunnion[2] - 0.3, muzzleZ, 5, 0.04), gunmetal, [0, trunnion[1], 0]);
}

/** Bars along the given corners, and their mirror images. They are all of a canopy that its crew sees. */
export function addFrame(hull: Section, corners: readonly Point[], radius = 0.022): void {
  corners
    .slice(1)
    .forEach((corner, bar) => hull.near.pair(rod(corners[bar], corner, radius, radius, 3), gunmetal));
}
