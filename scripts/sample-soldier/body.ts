import { smoothstep } from '../../src/engine/maths.ts';
import { placed } from '../../src/view/kit/model.ts';
import { box, loft, type Point, ring, type Shape, taperedBox } from '../../src/view/kit/shapes.ts';
import { type Colour, PALETTE, rgb } from '../../src/view/palette.ts';

const CLOTH = rgb(0x7f8574);
const ARMOUR = rgb(0x555b52);
const POUCH = rgb(0x6c705d);
const LEATHER = rgb(0x2f2d2b);
const GOGGLES = rgb(0x22323c);
/** A joint bends the skin this far to either side of it. */
const BLEND_METRES = 0.05;

export interface Part {
  readonly shape: Shape;
  readonly colour: Colour;
  /** The joint that moves it; or a lower one, an upper one and the height at which they meet. */
  readonly joints: readonly [string] | readonly [lower: string, upper: string, height: number];
}

/** The share of a point that its part's first joint moves. */
export function firstWeight({ joints }: Part, [, y]: Point): number {
  return joints.length === 1 ? 1 : 1 - smoothstep(joints[2] - BLEND_METRES, joints[2] + BLEND_METRES, y);
}

/** Round an upright through `x`: each level is its height, half its width, half its depth and how far forward it is. */
function turned(x: number, sides: number, ...levels: (readonly [number, number, number, number?])[]): Shape {
  return loft(
    levels.map(([y, wide, deep, ahead = 0]) =>
      ring(1, y, sides).map(([across, , along]): Point => [x + across * wide, y, ahead + along * deep]),
    ),
  );
}

function block(size: Point, at: Point): Shape {
  return placed(box(...size), { at });
}

const TRUNK: readonly Part[] = [
  {
    shape: turned(
      0,
      8,
      [0.84, 0.15, 0.1],
      [0.95, 0.195, 0.125],
      [1.1, 0.17, 0.115],
      [1.42, 0.21, 0.12],
      [1.51, 0.09, 0.07],
    ),
    colour: CLOTH,
    joints: ['Hips', 'Spine', 1.05],
  },
  { shape: turned(0, 8, [0.98, 0.2, 0.135], [1.03, 0.195, 0.132]), colour: LEATHER, joints: ['Hips'] },
  {
    shape: turned(0, 8, [1.08, 0.19, 0.145], [1.34, 0.2, 0.165], [1.48, 0.16, 0.125]),
    colour: ARMOUR,
    joints: ['Spine'],
  },
  ...[-0.085, 0, 0.085].map((x): Part => ({
    shape: block([0.075, 0.13, 0.05], [x, 1.17, 0.155]),
    colour: POUCH,
    joints: ['Spine'],
  })),
  {
    shape: placed(taperedBox([0.28, 0.13], [0.24, 0.1], 0.32), { at: [0, 1.28, -0.19] }),
    colour: POUCH,
    joints: ['Spine'],
  },
];

const HEAD: readonly Part[] = [
  {
    shape: turned(0, 6, [1.48, 0.055, 0.055], [1.58, 0.055, 0.055]),
    colour: PALETTE.skin,
    joints: ['Spine', 'Head', 1.51],
  },
  {
    shape: turned(0, 8, [1.54, 0.05, 0.06, 0.03], [1.6, 0.085, 0.1, 0.01], [1.72, 0.09, 0.105]),
    colour: PALETTE.skin,
    joints: ['Head'],
  },
  {
    shape: turned(0, 8, [1.685, 0.125, 0.14, -0.005], [1.755, 0.108, 0.122], [1.8, 0.055, 0.065]),
    colour: ARMOUR,
    joints: ['Head'],
  },
  {
    shape: turned(0, 8, [1.61, 0.118, 0.09, -0.045], [1.69, 0.122, 0.11, -0.03]),
    colour: ARMOUR,
    joints: ['Head'],
  },
  { shape: block([0.15, 0.042, 0.06], [0, 1.66, 0.085]), colour: GOGGLES, joints: ['Head'] },
];

function limbs(side: 'Left' | 'Right'): Part[] {
  const [arm, leg] = side === 'Left' ? [-0.215, -0.1] : [0.215, 0.1];
  return [
    {
      shape: turned(
        arm,
        6,
        [0.92, 0.04, 0.044],
        [1.07, 0.055, 0.058],
        [1.14, 0.056, 0.06],
        [1.21, 0.06, 0.064],
        [1.42, 0.074, 0.078],
        [1.49, 0.04, 0.05],
      ),
      colour: CLOTH,
      joints: [`${side}ForeArm`, `${side}Arm`, 1.14],
    },
    {
      shape: turned(arm, 6, [0.81, 0.026, 0.036], [0.87, 0.04, 0.052], [0.93, 0.036, 0.04]),
      colour: LEATHER,
      joints: [`${side}Hand`],
    },
    {
      shape: turned(
        leg,
        6,
        [0.22, 0.06, 0.066],
        [0.44, 0.074, 0.08],
        [0.51, 0.078, 0.086],
        [0.58, 0.084, 0.09],
        [0.86, 0.104, 0.118],
        [0.97, 0.08, 0.09],
      ),
      colour: CLOTH,
      joints: [`${side}Leg`, `${side}UpLeg`, 0.51],
    },
    { shape: block([0.1, 0.13, 0.04], [leg, 0.47, 0.075]), colour: ARMOUR, joints: [`${side}Leg`] },
    {
      shape: turned(
        leg,
        6,
        [0, 0.064, 0.15, 0.05],
        [0.06, 0.064, 0.14, 0.05],
        [0.12, 0.056, 0.07],
        [0.25, 0.06, 0.066],
      ),
      colour: LEATHER,
      joints: [`${side}Foot`, `${side}Leg`, 0.15],
    },
  ];
}

export const PARTS: readonly Part[] = [...TRUNK, ...HEAD, ...limbs('Left'), ...limbs('Right')];
