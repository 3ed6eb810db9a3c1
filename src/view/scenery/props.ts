import { Random } from '../../engine/random.ts';
import { Model, type PartOptions, placed } from '../kit/model.ts';
import {
  areaNormal,
  box,
  loft,
  panel,
  type Point,
  prism,
  ring,
  type Shape,
  taperedBox,
} from '../kit/shapes.ts';
import { PALETTE, shade } from '../palette.ts';
import { FINISH } from './masonry.ts';
import type { Prop } from './scatter.ts';

const { white } = PALETTE;
const SMOOTH = FINISH.smooth;
const UNTINTED = { ...SMOOTH, tint: 0 };
const CUBE = placed(box(1, 1, 1), { at: [0, 0.5, 0] });

type PropName =
  | 'plasterWalls'
  | 'timberWalls'
  | 'gables'
  | 'roof'
  | 'stonework'
  | 'stoneTrim'
  | 'paving'
  | 'smoothTrim'
  | 'window'
  | 'door'
  | 'sandbags'
  | 'crate'
  | 'rock';

export type Props = Readonly<Record<PropName, Prop>>;

/**
 * What buildings and cover are assembled from. Solid ones fill a unit cube, to be stretched to their boxes, and are
 * drawn as far at every quality; only trimmings go by `detail`.
 */
export function createProps(detail: number): Props {
  const stone = new Model().add(CUBE, white, FINISH.stone);
  const timber = new Model().add(CUBE, white, FINISH.planks);
  const smooth = new Model().add(CUBE, white, SMOOTH);
  const trimming = (fine: Model, plain: Model): Prop => [
    { model: fine, until: 10 + 150 * detail, castsShadows: false },
    { model: plain, until: 100 + 700 * detail, castsShadows: false },
  ];
  const pane = new Model().add(panel(0.8, 0.9), PALETTE.glass, { ...UNTINTED, at: [0, 0.5, -0.04] });
  return {
    plasterWalls: [
      {
        model: new Model().add(
          CUBE.filter((face) => areaNormal(face)[1] === 0),
          white,
          FINISH.plaster,
        ),
        until: Infinity,
      },
    ],
    timberWalls: [{ model: timber, until: Infinity }],
    gables: [{ model: modelGables(), until: Infinity }],
    roof: [
      { model: modelRoof(), until: 500 * detail },
      { model: modelPlainRoof(), until: Infinity },
    ],
    stonework: [{ model: stone, until: 1000, isCover: true }],
    stoneTrim: [{ model: stone, until: 50 + 500 * detail }],
    paving: [{ model: new Model().add(CUBE, white, FINISH.flagstones), until: Infinity }],
    smoothTrim: [{ model: smooth, until: 30 + 350 * detail }],
    window: trimming(modelWindow(), pane),
    door: trimming(modelDoor(), pane),
    sandbags: [
      { model: modelSandbags(), until: 10 + 55 * detail },
      {
        model: new Model().add(
          withoutUnderside(placed(taperedBox([1, 1], [0.8, 1], 1), { at: [0, 0.5, 0] })),
          white,
          FINISH.bags,
        ),
        until: 700,
        isCover: true,
      },
    ],
    crate: [
      { model: modelCrate(), until: 90 * detail },
      { model: timber, until: 700, isCover: true },
    ],
    rock: [{ model: modelRock(), until: 1100, isCover: true }],
  };
}

function withoutUnderside(shape: Shape): Shape {
  return shape.filter((face) => areaNormal(face)[1] > -1e-6);
}

function at(x: number, y: number, z: number, finish: PartOptions = SMOOTH): PartOptions {
  return { ...finish, at: [x, y, z] };
}

function modelGables(): Model {
  const end: Point[] = [
    [0.5, 0, 0.5],
    [0, 1, 0.5],
    [-0.5, 0, 0.5],
  ];
  return new Model()
    .add([end], white, FINISH.plaster)
    .add([end], white, { ...FINISH.plaster, scale: [1, 1, -1] });
}

/** Its ridge runs along z, and its underside is the slope of the gables. */
function modelRoof(): Model {
  const section = prism(
    [
      [-0.58, -0.16],
      [0, 1],
      [0.58, -0.16],
      [0.58, -0.08],
      [0, 1.08],
      [-0.58, -0.08],
    ],
    1,
  );
  const model = new Model();
  for (const face of placed(section, { turn: [0, Math.PI / 2, 0] })) {
    if (areaNormal(face)[1] > 0.01) model.add([face], white, FINISH.tiles);
    else model.add([face], PALETTE.darkTimber, UNTINTED);
  }
  return model;
}

function modelPlainRoof(): Model {
  const slope: Point[] = [
    [0, 1.08, -0.5],
    [0, 1.08, 0.5],
    [0.58, -0.08, 0.5],
    [0.58, -0.08, -0.5],
  ];
  return new Model().addPair([slope], white, FINISH.tiles);
}

/** Set on a wall that faces -z. Its shutters take the piece's colour. */
function modelWindow(): Model {
  return new Model()
    .add(panel(0.94, 1.06), PALETTE.neutral, at(0, 0.5, -0.02, UNTINTED))
    .addPair(panel(0.36, 0.52), PALETTE.glass, at(0.21, 0.3, -0.03, UNTINTED))
    .addPair(panel(0.36, 0.34), shade(PALETTE.glass, 1.3), at(0.21, 0.78, -0.03, UNTINTED))
    .addPair(panel(0.36, 1.02), white, at(0.66, 0.5, -0.05))
    .add(box(1.1, 0.07, 0.2), PALETTE.concrete, at(0, -0.05, -0.04, UNTINTED));
}

function modelDoor(): Model {
  return new Model()
    .add(box(1.24, 1.06, 0.14), PALETTE.neutral, at(0, 0.53, 0, UNTINTED))
    .add(panel(1, 1), white, at(0, 0.5, -0.08))
    .addPair(panel(0.3, 0.36), shade(white, 0.8), at(0.21, 0.27, -0.09))
    .addPair(panel(0.3, 0.3), PALETTE.glass, at(0.21, 0.74, -0.09, UNTINTED))
    .add(box(1.5, 0.4, 0.6), PALETTE.concrete, at(0, -0.2, -0.1, UNTINTED));
}

/** Four staggered courses along z, around a core that lets no light through. */
function modelSandbags(): Model {
  const random = new Random().seed(3);
  const section = (size: number, z: number): Point[] =>
    ring(size, 0, 8).map(([x, , y]): Point => [x * 0.54, y * 0.165, z]);
  const bag = loft([section(0.72, -0.5), section(1, -0.38), section(1, 0.38), section(0.72, 0.5)]);
  const model = new Model().add(box(0.72, 0.9, 0.96), shade(white, 0.75), at(0, 0.45, 0));
  for (let course = 0; course < 4; course++) {
    const joints = course % 2 === 0 ? [0, 1 / 3, 2 / 3, 1] : [0, 0.2, 0.5, 0.8, 1];
    for (let end = 1; end < joints.length; end++) {
      model.add(bag, shade(white, random.between(0.88, 1.06)), {
        ...at(random.between(-0.03, 0.03), 0.125 + course * 0.245, (joints[end - 1] + joints[end]) / 2 - 0.5),
        scale: [1 - course * 0.04, 1, (joints[end] - joints[end - 1]) * 1.04],
      });
    }
  }
  return model;
}

function modelCrate(): Model {
  const batten = shade(white, 0.78);
  const side = new Model()
    .add(box(0.12, 1.01, 0.12), shade(batten, 0.93), at(0.445, 0.5, 0.445))
    .add(box(0.78, 0.11, 0.11), batten, at(0, 0.945, 0.445))
    .add(box(0.78, 0.11, 0.11), batten, at(0, 0.055, 0.445))
    .add(box(1.14, 0.1, 0.04), batten, { ...at(0, 0.5, 0.47), turn: [0, 0, Math.PI / 4] });
  const model = new Model().add(box(0.93, 0.96, 0.93), white, at(0, 0.49, 0, FINISH.planks));
  for (let quarter = 0; quarter < 4; quarter++)
    model.include(side, { turn: [0, (quarter * Math.PI) / 2, 0] });
  return model;
}

/** A block with its corners knocked off, so that little of its box is empty. */
function modelRock(): Model {
  const foot: Point[] = [
    [0.56, 0, 0.42],
    [0.5, 0, -0.5],
    [-0.1, 0, -0.6],
    [-0.56, 0, -0.42],
    [-0.5, 0, 0.5],
    [0.1, 0, 0.6],
  ];
  const shoulder: Point[] = [
    [0.5, 0.78, 0.05],
    [0.33, 0.9, -0.46],
    [-0.4, 0.74, -0.48],
    [-0.47, 0.92, 0.02],
    [-0.25, 0.8, 0.5],
    [0.38, 0.88, 0.42],
  ];
  const faces = foot.flatMap((point, corner) => {
    const next = (corner + 1) % foot.length;
    return [
      [point, foot[next], shoulder[corner]],
      [foot[next], shoulder[next], shoulder[corner]],
      [shoulder[corner], shoulder[next], [0.04, 1.03, -0.06] as const],
    ];
  });
  return new Model().add(faces, white, SMOOTH);
}
