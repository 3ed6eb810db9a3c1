import type { Battlefield } from '../../space/battlefield.ts';
import { heightAt } from '../../space/terrain.ts';
import { Model, type PartOptions } from '../kit/model.ts';
import { box, cylinder, loft, type Point, ring, type Shape, taperedBox } from '../kit/shapes.ts';
import { PALETTE, shade, SIDE_COLOURS } from '../palette.ts';
import { FINISH } from './masonry.ts';
import { beside } from './obstacle.ts';
import { isVacant } from './roadside.ts';
import type { Piece } from './scatter.ts';

const TINTED = FINISH.smooth;
const PLAIN = { ...FINISH.smooth, tint: 0 };
const ROOM_METRES = 6;
const { canvas, darkTimber, steel, timber, white } = PALETTE;

/** Metres to the right of a base's middle and ahead of it. Vehicles appear further out. */
const LAYOUT = {
  awning: [
    [-24, -6],
    [-24, 8],
    [-20, -21],
    [24, -6],
    [24, 8],
    [20, -21],
    [0, -28],
  ],
  tower: [
    [-17, 27],
    [17, 27],
  ],
  mast: [
    [-9, -15],
    [11, -13],
  ],
} as const;

/** Dressing for the bases. None of it is solid, so all of it is open underneath and hides nobody. */
export function assembleCamps(field: Battlefield, detail: number): Piece[] {
  const models = { awning: modelAwning(), tower: modelTower(), mast: modelMast() };
  return (['awning', 'tower', 'mast'] as const).flatMap((name) => {
    const prop = [{ model: models[name], until: 200 + 600 * detail }];
    return field.bases.flatMap((base, side) =>
      LAYOUT[name].flatMap(([right, ahead]): Piece[] => {
        const [x, , z] = beside(base, right, 0, ahead);
        if (!isVacant(field, { x, z }, ROOM_METRES)) return [];
        const at = [x, heightAt(field.terrain, x, z), z] as const;
        return [{ prop, at, heading: base.heading, scale: [1, 1, 1], colour: SIDE_COLOURS[side].uniform }];
      }),
    );
  });
}

function at(x: number, y: number, z: number, finish: PartOptions = PLAIN): PartOptions {
  return { ...finish, at: [x, y, z] };
}

function strut(from: Point, to: Point, radius: number): Shape {
  return loft(
    [from, to].map(([x, y, z]) =>
      ring(radius, y, 4).map((corner): Point => [corner[0] + x, y, corner[2] + z]),
    ),
  );
}

function modelAwning(): Model {
  const model = new Model()
    .add(taperedBox([7.4, 9.4], [0.1, 6], 1.7), canvas, at(0, 3.85, 0))
    .add(box(7.4, 0.35, 9.4), white, at(0, 2.83, 0, TINTED))
    .add(box(1.3, 0.08, 3.4), timber, at(0, 0.85, 0))
    .addPair(box(0.35, 0.06, 3.2), timber, at(1.15, 0.45, 0));
  for (const z of [-1.4, 1.4]) {
    model
      .add(box(0.9, 1.2, 0.08), darkTimber, at(0, 0.22, z))
      .addPair(box(0.25, 0.8, 0.08), darkTimber, at(1.15, 0.03, z));
  }
  for (const z of [-4.5, 0, 4.5]) model.addPair(box(0.13, 3.6, 0.13), darkTimber, at(3.5, 1, z));
  return model;
}

function modelTower(): Model {
  const side = new Model()
    .add(strut([1.9, -0.8, 1.9], [1.3, 6, 1.3], 0.14), darkTimber, PLAIN)
    .addPair(strut([1.6, 2.4, 1.6], [-1.3, 5.8, 1.3], 0.08), timber, PLAIN)
    .add(box(0.12, 2.4, 0.12), darkTimber, at(1.5, 7.2, 1.5))
    .add(box(3.3, 1.1, 0.08), timber, at(0, 6.5, 1.62, { ...FINISH.planks, tint: 0 }));
  const model = new Model()
    .add(box(3.2, 0.15, 3.2), darkTimber, at(0, 6, 0))
    .add(taperedBox([4.2, 4.2], [0.2, 0.2], 1.1), white, at(0, 8.9, 0, TINTED));
  for (let quarter = 0; quarter < 4; quarter++)
    model.include(side, { turn: [0, (quarter * Math.PI) / 2, 0] });
  return model;
}

function modelMast(): Model {
  const model = new Model()
    .add(cylinder(0.16, 20, 5, 0.05), steel, at(0, 9.5, 0))
    .add(cylinder(0.15, 0.3, 8, 0.85), PALETTE.neutral, { ...at(0, 11, 0.3), turn: [1.3, 0, 0] });
  for (const y of [15, 16.2, 17.4]) model.add(box(20 - y - 1.5, 0.07, 0.07), steel, at(0, y, 0));
  for (const [x, , z] of ring(2.2, 0, 3))
    model.add(strut([x, -0.5, z], [0, 7, 0], 0.06), shade(steel, 0.8), PLAIN);
  return model;
}
