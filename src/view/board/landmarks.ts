import { Model } from '../kit/model.ts';
import { box, cone, cylinder, loft, panel, type Point, prism, ring, type Shape } from '../kit/shapes.ts';
import { type Colour, PALETTE, rgb, shade } from '../palette.ts';
import { HEX_RADIUS } from './relief.ts';

const { white, plaster, stone, concrete, rock, snow, glass, gunmetal, darkTimber } = PALETTE;
const SOIL = rgb(0x6f5a40);
/** For the parts that keep their own colour. The rest take the instance's. */
const PLAIN = { tint: 0 };

/** Level, with a corner toward +z as on the grid. */
export function hexagon(radius: number, y: number): Point[] {
  return ring(radius, y, 6, 0.5);
}

export function tileModel(): Model {
  const edge = HEX_RADIUS * 0.995;
  const shape = loft([hexagon(edge, -1.5), hexagon(edge, -0.09), hexagon(edge * 0.955, 0)]);
  const highest = (face: Shape[number]): number => Math.max(...face.map(([, y]) => y));
  const lowest = (face: Shape[number]): number => Math.min(...face.map(([, y]) => y));
  return new Model()
    .add(
      shape.filter((face) => lowest(face) === 0),
      white,
    )
    .add(
      shape.filter((face) => lowest(face) < 0 && highest(face) === 0),
      shade(white, 0.88),
    )
    .add(
      shape.filter((face) => highest(face) < 0 && highest(face) > -1),
      SOIL,
      PLAIN,
    );
}

/** A crag of unit size, with snow on its top third. */
export function peakModel(): Model {
  const rough = (radius: number, y: number, twist: number): Point[] =>
    ring(radius, y, 5, twist).map(([x, , z], corner) => [
      x * (1 + 0.2 * Math.sin(corner * 4 + y * 9)),
      y + (y > 0 ? 0.07 * Math.cos(corner * 5) : 0),
      z,
    ]);
  const [foot, shoulder] = [rough(1, 0, 0), rough(0.4, 0.62, 0)];
  const tip = shoulder.map((): Point => [0.06, 1, 0]);
  return new Model().add(loft([foot, shoulder]), rock, PLAIN).add(loft([shoulder, tip]), snow, PLAIN);
}

export function moundModel(): Model {
  return new Model().add(loft([ring(1, 0, 7), ring(0.72, 0.6, 7), ring(0.3, 1, 7)]), white);
}

/** Furrows, a unit square. */
export function fieldModel(): Model {
  const model = new Model();
  for (let row = -2; row <= 2; row++)
    model.add(
      prism(
        [
          [-0.1, 0],
          [0.1, 0],
          [0, 0.05],
        ],
        1,
      ),
      white,
      { at: [0, 0, row * 0.2] },
    );
  return model;
}

function addHouse(model: Model, [width, height, length]: Point, walls: Colour, at: Point = [0, 0, 0]): Model {
  const [x, , z] = at;
  const eaves = length * 0.58;
  model.add(box(width, height, length), walls, { ...PLAIN, at: [x, height / 2, z] }).add(
    prism(
      [
        [-eaves, 0],
        [eaves, 0],
        [0, length * 0.45],
      ],
      width * 1.12,
    ),
    white,
    { at: [x, height, z] },
  );
  for (const side of [-0.25, 0.25])
    model.add(box(width * 0.2, 0.16, length + 0.02), glass, {
      ...PLAIN,
      at: [x + side * width, height - 0.18, z],
    });
  return model;
}

/** Roofs take the owner's colour. */
export function houseModel(): Model {
  return addHouse(new Model(), [0.85, 0.55, 0.62], plaster);
}

export function churchModel(): Model {
  return addHouse(new Model(), [1, 0.65, 0.6], plaster, [0.25, 0, 0])
    .add(box(0.46, 1.35, 0.46), shade(plaster, 0.95), { ...PLAIN, at: [-0.42, 0.675, 0] })
    .add(box(0.16, 0.22, 0.48), glass, { ...PLAIN, at: [-0.42, 1.1, 0] })
    .add(cone(0.4, 0.7, 4), white, { at: [-0.42, 1.7, 0] });
}

/** A wall round the hex, with a tower on each corner. */
export function rampartModel(): Model {
  const model = new Model();
  const radius = HEX_RADIUS * 0.84;
  hexagon(radius, 0).forEach(([x, , z], corner, corners) => {
    const [nextX, , nextZ] = corners[(corner + 1) % corners.length];
    const turn: Point = [0, Math.atan2(nextX - x, nextZ - z), 0];
    model
      .add(box(0.18, 0.42, radius), concrete, {
        ...PLAIN,
        turn,
        at: [(x + nextX) / 2, 0.21, (z + nextZ) / 2],
      })
      .add(cylinder(0.29, 0.75, 6, 0.25), stone, { ...PLAIN, at: [x, 0.375, z] })
      .add(cone(0.36, 0.36, 6), white, { at: [x, 0.93, z] });
  });
  return model;
}

export function keepModel(): Model {
  return new Model()
    .add(box(1.6, 0.7, 1.2), concrete, { ...PLAIN, at: [0, 0.35, 0] })
    .add(box(1.7, 0.1, 1.3), white, { at: [0, 0.75, 0] })
    .add(box(0.9, 0.6, 0.75), shade(concrete, 1.1), { ...PLAIN, at: [0, 1.1, 0.1] })
    .add(box(0.94, 0.16, 0.79), glass, { ...PLAIN, at: [0, 1.2, 0.1] })
    .add(box(1.05, 0.1, 0.9), white, { at: [0, 1.45, 0.1] })
    .add(box(0.45, 0.45, 1.22), darkTimber, { ...PLAIN, at: [0, 0.23, 0] });
}

export function flagModel(): Model {
  const cloth = panel(0.95, 0.6);
  return new Model()
    .add(cylinder(0.035, 2.6, 4), gunmetal, { ...PLAIN, at: [0, 1.3, 0] })
    .add([...cloth, cloth[0].toReversed()], white, { at: [0.48, 2.28, 0], turn: [0.3, 0, 0] });
}
