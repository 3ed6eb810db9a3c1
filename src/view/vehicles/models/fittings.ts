import { type Corner, drum, facing, tube } from '../../kit/forms.ts';
import { placed } from '../../kit/model.ts';
import { box, cylinder, type Point, prism, type Shape } from '../../kit/shapes.ts';
import { FINISH, Joint, type Section } from '../blueprint.ts';

export interface Tracks {
  /** Of the outer edge. */
  readonly x: number;
  readonly length: number;
  readonly height: number;
  readonly wheels: number;
}

const TRACK_WIDTH = 0.58;
const TRACK_THICKNESS = 0.09;

function trackOutline({ length, height }: Tracks, inset: number): Corner[] {
  const end = length / 2 - inset;
  const half: Corner[] = [
    [end - 0.25, height - inset],
    [end, height * 0.8 - inset / 2],
    [end - 0.06, height * 0.48],
    [end - 0.8 + inset / 2, inset],
  ];
  return [...half, ...half.map(([z, y]): Corner => [-z, y]).reverse()];
}

export function addTracks(hull: Section, tracks: Tracks): void {
  const { x, length, height, wheels } = tracks;
  const middle: Point = [x - TRACK_WIDTH / 2, 0, 0];
  hull.far.pair(box(TRACK_WIDTH, height, length - 0.5), FINISH.rubber, [middle[0], height / 2, 0]);
  hull.near.on(Joint.track).pair(prism(trackOutline(tracks, 0), TRACK_WIDTH), FINISH.track, middle);
  const hollow = facing(prism(trackOutline(tracks, TRACK_THICKNESS), TRACK_WIDTH + 0.01), 0);
  hull.near.pair(hollow, FINISH.rubber, middle);

  const pitch = (length - 2.1) / (wheels - 1);
  const radius = Math.min(pitch * 0.49, height * 0.4);
  for (let wheel = 0; wheel < wheels; wheel++) {
    addRoadWheel(hull, radius, [x, radius + TRACK_THICKNESS * 0.7, pitch * (wheel - (wheels - 1) / 2)]);
  }
  for (const end of [-1, 1]) addRoadWheel(hull, height * 0.24, [x, height * 0.66, end * (length / 2 - 0.38)]);
}

/** The x of a wheel's pivot holds the radius that it rolls on, since it turns about x anyway. */
function addRoadWheel(hull: Section, radius: number, at: Point): void {
  hull.near
    .on(Joint.wheel, [radius, at[1], at[2]])
    .pair(facing(drum(radius, 0.04, 8), 0), FINISH.dark, at)
    .pair(facing(drum(radius * 0.5, 0.14, 5, 0), 0), FINISH.pale, [at[0] + 0.08, at[1], at[2]]);
}

/** A pair of tyres, whose outer walls are at `x`. */
export function addAxle(
  hull: Section,
  x: number,
  z: number,
  radius: number,
  joint: number = Joint.wheel,
): void {
  const width = radius * 0.72;
  hull.far.add(drum(radius, x * 2, 5), FINISH.rubber, [0, radius, z]);
  hull.near.add(box(x * 2 - width, 0.16, 0.16), FINISH.rubber, [0, radius, z]);
  hull.near
    .on(joint, [joint === Joint.wheel ? radius : x - width / 2, radius, z])
    .pair(drum(radius * 1.03, width, 10), FINISH.rubber, [x - width / 2, radius, z])
    .pair(facing(drum(radius * 0.58, 0.02, 10), 0), FINISH.dark, [x, radius, z])
    .pair(facing(drum(radius * 0.36, 0.1, 5, 0), 0), FINISH.pale, [x + 0.06, radius, z]);
}

/** Flat pieces that look to the right, ahead, behind and up. */
export const sidePlate = (length: number, height: number): Shape => facing(box(0.02, height, length), 0);
export const frontPlate = (width: number, height: number): Shape => facing(box(width, height, 0.02), 2);
export const backPlate = (width: number, height: number): Shape => facing(box(width, height, 0.02), 2, -1);
export const topPlate = (width: number, length: number): Shape => facing(box(width, 0.02, length), 1);

/** The coalition's square or the VPA's triangle, on both flanks. `lean` tips it back onto a sloping plate. */
export function addBadges(section: Section, side: number, at: Point, size: number, lean = 0): void {
  const badge = (radius: number, depth: number): Shape =>
    placed(facing(drum(radius, depth, side === 0 ? 4 : 3), 0), { turn: [Math.PI / 2, 0, 0] });
  section.near
    .pair(badge(size, 0.04), FINISH.white, at, [0, 0, lean])
    .pair(badge(size * 0.7, 0.06), side === 0 ? FINISH.blue : FINISH.red, at, [0, 0, lean]);
}

export function addHatch(section: Section, at: Point, radius = 0.3): void {
  section.near.add(cylinder(radius, 0.14, 7, radius * 0.85), FINISH.pale, at);
}

export function addAerial(section: Section, [x, y, z]: Point, height = 1.5): void {
  section.near.add(cylinder(0.022, height, 3, 0.006), FINISH.gunmetal, [x, y + height / 2, z]);
}

export function addLamps(section: Section, [x, y, z]: Point): void {
  section.near
    .pair(box(0.26, 0.18, 0.2), FINISH.gunmetal, [x, y, z - 0.1])
    .pair(frontPlate(0.18, 0.11), FINISH.lamp, [x, y, z]);
}

export function addMachineGun(section: Section, [x, y, z]: Point): void {
  section.near
    .add(box(0.07, 0.3, 0.07), FINISH.gunmetal, [x, y - 0.15, z])
    .add(box(0.12, 0.13, 0.5), FINISH.gunmetal, [x, y, z])
    .add(tube(0.03, 0.25, 0.95, 4), FINISH.gunmetal, [x, y, z])
    .add(box(0.2, 0.16, 0.14), FINISH.canvas, [x - 0.16, y - 0.03, z + 0.05]);
}

/** Slats across a level deck. */
export function addGrille(section: Section, [x, y, z]: Point, width: number, slats: number): void {
  for (let slat = 0; slat < slats; slat++) {
    section.near.add(topPlate(width, 0.12), FINISH.rubber, [x, y, z + 0.22 * (slat - (slats - 1) / 2)]);
  }
}

/** Armour plates that hang over the upper run of the tracks. */
export function addSkirts(
  hull: Section,
  [x, y, z]: Point,
  height: number,
  length: number,
  plates: number,
): void {
  const pitch = length / plates;
  for (let plate = 0; plate < plates; plate++) {
    const at: Point = [x, y, z + pitch * (plate - (plates - 1) / 2)];
    hull.near.pair(box(0.1, height, pitch - 0.04), FINISH.paint, at);
  }
}
