import type { MonsterLook } from '../../schema/arena/monsters.ts';
import { Model, type Placement, placed } from '../kit/model.ts';
import {
  box,
  cone,
  cylinder,
  loft,
  type Point,
  prism,
  ring,
  type Shape,
  sphere,
  taperedBox,
} from '../kit/shapes.ts';
import { type Colour, PALETTE, rgb, shade } from '../palette.ts';
import { Bone, type BoneId, REST } from '../puppets/soldier/rig.ts';

export function colourFrom(hex: string): Colour {
  return rgb(Number.parseInt(hex.slice(1), 16));
}

/** One bone, or the bones above and below a height of the body at rest. */
type Rigging = BoneId | readonly [above: BoneId, below: BoneId, y: number];
type Paint = 'body' | 'armour' | 'dark' | 'steel' | 'bone' | 'glow';

const ALONG_Z: Point = [Math.PI / 2, 0, 0];

/** Builds a figure of the soldier's size and bones, part by part. */
class Sculptor {
  readonly model = new Model();
  private readonly paints: Readonly<Record<Paint, Colour>>;

  constructor({ body, armour, glow }: MonsterLook) {
    const fixed = { dark: PALETTE.rubber, steel: shade(PALETTE.steel, 1.3), bone: PALETTE.plaster };
    this.paints = { ...fixed, body: colourFrom(body), armour: colourFrom(armour), glow: colourFrom(glow) };
  }

  add(rigging: Rigging, shape: Shape, paint: Paint, at: Point = [0, 0, 0], more: Placement = {}): this {
    const [above, below, y] = typeof rigging === 'string' ? [rigging, rigging, 0] : rigging;
    const rig = [Bone[above], Bone[below], y, Number(paint === 'glow')];
    this.model.add(shape, this.paints[paint], { ...more, at, tint: 0, attributes: { rig } });
    return this;
  }

  /** The part as it is given, on the right, and its mirror image on the left. */
  pair(rigging: Rigging, shape: Shape, paint: Paint, at: Point = [0, 0, 0], more: Placement = {}): this {
    const left = (bone: BoneId): BoneId => bone.replace('right', 'left') as BoneId;
    const mirrored: Rigging =
      typeof rigging === 'string' ? left(rigging) : [left(rigging[0]), left(rigging[1]), rigging[2]];
    this.add(rigging, shape, paint, at, more);
    return this.add(mirrored, placed(shape, { ...more, at }), paint, [0, 0, 0], { scale: [-1, 1, 1] });
  }

  /** Both limbs, from one joint to the next. */
  limb(
    above: BoneId,
    below: BoneId,
    from: Point,
    to: Point,
    radii: readonly [number, number],
    paint: Paint,
  ): this {
    const y = (from[1] + to[1]) / 2;
    return this.pair([above, below, y], cylinder(radii[1], from[1] - to[1], 6, radii[0]), paint, [
      from[0],
      y,
      0,
    ]);
  }

  arms(thickness: number, sleeve: Paint, cuff = 0.85): this {
    return this.limb(
      'rightShoulder',
      'rightElbow',
      REST.shoulder,
      REST.elbow,
      [thickness, thickness * 0.8],
      'body',
    )
      .limb('rightElbow', 'rightHand', REST.elbow, REST.hand, [thickness * 0.85, thickness * cuff], sleeve)
      .pair('rightHand', sphere(thickness * 0.85, 5, 3), 'dark', [0.215, 0.82, 0]);
  }

  legs(thickness: number): this {
    return this.limb('rightHip', 'rightKnee', REST.hip, REST.knee, [thickness, thickness * 0.78], 'body')
      .limb('rightKnee', 'rightFoot', REST.knee, REST.ankle, [thickness * 0.85, thickness * 0.62], 'armour')
      .pair('rightKnee', sphere(thickness * 0.8, 5, 3), 'armour', [0.1, 0.52, 0.04])
      .pair('rightFoot', taperedBox([0.15, 0.3], [0.13, 0.17], 0.13, [0, -0.05]), 'dark', [0.1, 0.065, 0.05]);
  }

  /** Rings of `[half width, y]`, flattened front to back. */
  trunk(rigging: Rigging, rings: readonly (readonly [number, number])[], depth: number, paint: Paint): this {
    return this.add(rigging, loft(rings.map(([radius, y]) => ring(radius, y, 8))), paint, [0, 0, 0], {
      scale: [1, 1, depth],
    });
  }
}

const SPINE: Rigging = ['chest', 'pelvis', 1.1];

const BUILDS: Readonly<Record<MonsterLook['build'], (figure: Sculptor) => Sculptor>> = {
  hulking: (figure) =>
    figure
      .trunk(
        SPINE,
        [
          [0.2, 0.92],
          [0.27, 1.18],
          [0.37, 1.42],
          [0.2, 1.6],
        ],
        0.72,
        'body',
      )
      .trunk(
        'pelvis',
        [
          [0.27, 0.7],
          [0.23, 1.02],
        ],
        0.8,
        'armour',
      )
      .add('pelvis', box(0.12, 0.1, 0.04), 'bone', [0, 0.96, 0.19])
      .add('chest', box(0.08, 0.5, 0.06), 'armour', [0, 1.27, 0.21], { turn: [0.24, 0, 0.75] })
      .add('chest', sphere(0.065, 4, 2), 'glow', [0, 1.28, 0.25])
      .pair('chest', sphere(0.17, 6, 3), 'armour', [0.33, 1.5, 0], { scale: [1.1, 0.8, 1.1] })
      .pair('chest', cone(0.05, 0.24, 4), 'bone', [0.43, 1.67, 0], { turn: [0, 0, -0.55] })
      .arms(0.115, 'armour')
      .legs(0.135),
  armoured: (figure) =>
    figure
      .trunk(
        SPINE,
        [
          [0.19, 0.84],
          [0.16, 1.06],
          [0.2, 1.3],
          [0.08, 1.58],
        ],
        0.7,
        'body',
      )
      .trunk(
        'chest',
        [
          [0.19, 1.14],
          [0.25, 1.4],
          [0.16, 1.52],
        ],
        0.76,
        'armour',
      )
      .trunk(
        'pelvis',
        [
          [0.22, 0.86],
          [0.19, 1],
        ],
        0.76,
        'armour',
      )
      .add('chest', box(0.14, 0.035, 0.03), 'glow', [0, 1.37, 0.175])
      .add('chest', box(0.28, 0.34, 0.14), 'dark', [0, 1.33, -0.22])
      .pair('chest', cylinder(0.035, 0.24, 5), 'glow', [0.08, 1.35, -0.3])
      .pair('rightShoulder', sphere(0.115, 6, 3), 'armour', [0.245, 1.43, 0])
      .arms(0.068, 'armour')
      .legs(0.1),
  robed: (figure) =>
    figure
      .trunk(
        SPINE,
        [
          [0.16, 1],
          [0.22, 1.38],
          [0.08, 1.58],
        ],
        0.7,
        'body',
      )
      .trunk(
        'pelvis',
        [
          [0.36, 0.14],
          [0.24, 0.7],
          [0.16, 1.02],
        ],
        0.85,
        'body',
      )
      .trunk(
        'pelvis',
        [
          [0.385, 0.08],
          [0.365, 0.17],
        ],
        0.85,
        'armour',
      )
      .trunk(
        'pelvis',
        [
          [0.19, 0.96],
          [0.175, 1.05],
        ],
        0.85,
        'armour',
      )
      .add('pelvis', box(0.1, 0.84, 0.02), 'armour', [0, 0.57, 0.215], { turn: [-0.19, 0, 0] })
      .trunk(
        'chest',
        [
          [0.2, 1.3],
          [0.27, 1.44],
          [0.1, 1.56],
        ],
        0.68,
        'armour',
      )
      .add('chest', sphere(0.06, 4, 2), 'glow', [0, 1.36, 0.17], { scale: [1, 1.5, 1] })
      .pair('chest', cone(0.085, 0.3, 4), 'armour', [0.34, 1.54, 0], { turn: [0, 0, -1.05] })
      .arms(0.062, 'body', 1.7),
};

function eyes(figure: Sculptor, z: number): Sculptor {
  return figure.pair('head', box(0.058, 0.026, 0.03), 'glow', [0.05, 1.69, z], { turn: [0, 0, 0.3] });
}

function helmet(figure: Sculptor): Sculptor {
  return figure
    .add('head', sphere(0.14, 8, 4), 'armour', [0, 1.68, 0], { scale: [0.95, 1.05, 1.08] })
    .add('head', box(0.2, 0.04, 0.1), 'glow', [0, 1.69, 0.1])
    .add('head', box(0.12, 0.09, 0.1), 'dark', [0, 1.6, 0.09]);
}

function hood(figure: Sculptor): Sculptor {
  figure
    .add('head', taperedBox([0.28, 0.26], [0.15, 0.2], 0.3), 'body', [0, 1.68, -0.02])
    .add('head', taperedBox([0.2, 0.04], [0.12, 0.04], 0.2, [0, -0.015]), 'dark', [0, 1.67, 0.095]);
  return eyes(figure, 0.11);
}

const HEADS: Readonly<Record<MonsterLook['head'], (figure: Sculptor) => Sculptor>> = {
  horns: (figure) =>
    eyes(figure, 0.14)
      .add('head', taperedBox([0.25, 0.27], [0.2, 0.24], 0.24), 'body', [0, 1.66, 0.02])
      .add('head', box(0.25, 0.07, 0.3), 'armour', [0, 1.755, 0.02])
      .add('head', box(0.15, 0.04, 0.03), 'dark', [0, 1.6, 0.145])
      .pair('head', cone(0.02, 0.09, 4), 'bone', [0.07, 1.61, 0.17])
      .pair('head', cylinder(0.055, 0.16, 5, 0.04), 'bone', [0.17, 1.77, 0.02], { turn: [0, 0, -1.15] })
      .pair('head', cone(0.042, 0.22, 5), 'bone', [0.24, 1.89, 0.04], { turn: [0.25, 0, 0] }),
  visor: (figure) => helmet(figure).add('head', box(0.015, 0.24, 0.015), 'dark', [0.13, 1.82, -0.05]),
  crest: (figure) =>
    helmet(figure).add(
      'head',
      prism(
        [
          [0.12, 1.78],
          [0.1, 1.95],
          [-0.1, 1.94],
          [-0.25, 1.7],
          [-0.1, 1.72],
        ],
        0.04,
      ),
      'glow',
    ),
  hood,
  crown(figure): Sculptor {
    hood(figure).add('head', cylinder(0.135, 0.05, 8), 'armour', [0, 1.79, -0.02]);
    for (const [x, , z] of ring(0.12, 0, 7))
      figure.add('head', cone(0.028, 0.2, 4), 'armour', [x * 1.2, 1.89, z * 1.2 - 0.02], {
        turn: [z * 2, 0, -x * 2],
      });
    for (const [x, , y] of ring(0.3, 0, 12))
      figure.add('head', sphere(0.022, 4, 2), 'glow', [x, 1.76 + y, -0.2]);
    return figure;
  },
};

/** The grip is at the origin, and the business end toward +z. */
const WEAPONS: Readonly<Record<MonsterLook['weapon'], (figure: Sculptor) => Sculptor>> = {
  none: (figure) => figure,
  axe: (figure) =>
    figure
      .add('weapon', cylinder(0.025, 1.05, 5), 'dark', [0, 0, 0.35], { turn: ALONG_Z })
      .add(
        'weapon',
        prism(
          [
            [0.6, 0.1],
            [0.78, 0.1],
            [0.76, -0.08],
            [0.92, -0.27],
            [0.44, -0.27],
            [0.6, -0.08],
          ],
          0.045,
        ),
        'steel',
      )
      .add(
        'weapon',
        prism(
          [
            [0.44, -0.27],
            [0.92, -0.27],
            [0.8, -0.35],
            [0.56, -0.35],
          ],
          0.03,
        ),
        'glow',
      ),
  rifle: (figure) =>
    figure
      .add('weapon', box(0.07, 0.12, 0.66), 'dark', [0, 0.07, 0.1])
      .add('weapon', box(0.09, 0.07, 0.3), 'armour', [0, 0.12, 0.24])
      .add('weapon', cylinder(0.028, 0.26, 5), 'steel', [0, 0.08, 0.54], { turn: ALONG_Z })
      .add('weapon', cylinder(0.042, 0.06, 5), 'glow', [0, 0.08, 0.66], { turn: ALONG_Z }),
  staff: (figure) =>
    figure
      .add('weapon', cylinder(0.02, 1.7, 5), 'armour', [0, 0, -0.05], { turn: ALONG_Z })
      .pair('weapon', cone(0.028, 0.36, 4), 'armour', [0.075, 0, 0.92], { turn: [Math.PI / 2, 0.4, 0] })
      .add('weapon', sphere(0.07, 4, 2), 'glow', [0, 0, 1], { scale: [1, 1, 2.2] }),
};

export function buildMonster(look: MonsterLook): Model {
  const figure = new Sculptor(look);
  for (const addPart of [BUILDS[look.build], HEADS[look.head], WEAPONS[look.weapon]]) addPart(figure);
  if (look.cape)
    figure.add(
      ['chest', 'pelvis', 1],
      taperedBox([0.72, 0.03], [0.44, 0.03], 1.15, [0, 0.26]),
      'body',
      [0, 0.93, -0.46],
    );
  return figure.model;
}
