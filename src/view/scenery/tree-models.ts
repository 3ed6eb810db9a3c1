import { Model, placed } from '../kit/model.ts';
import { loft, type Point, ring, type Shape } from '../kit/shapes.ts';
import { type Colour, PALETTE, shade } from '../palette.ts';

/** Trees are modelled 1 high. This is the radius of the trunk that stops a bullet. */
export const TRUNK_RADIUS = 0.025;

export interface Species {
  readonly leaves: Colour;
  /** The outline that every version keeps to. */
  readonly crown: { readonly bottom: number; readonly radius: number; readonly isConical: boolean };
  readonly fine: () => Model;
  readonly plain: () => Model;
}

/** Rings given as `[height, radius]`, each turned half a side from the last and joined to it by triangles. */
function faceted(profile: readonly (readonly [number, number])[], sides: number): Shape {
  const rings = profile.map(([y, radius], level) => ring(radius, y, sides, level / 2));
  return rings.slice(1).flatMap((upper, level) =>
    rings[level].flatMap((point, side, lower) => {
      const next = (side + 1) % sides;
      const rising = profile[level][1] > 0 ? [[point, lower[next], upper[side]]] : [];
      return profile[level + 1][1] > 0 ? [...rising, [lower[next], upper[next], upper[side]]] : rising;
    }),
  );
}

function clump(at: Point, radius: number, halfHeight = radius, sides = 5): Shape {
  const ball = faceted(
    [
      [-0.9, 0],
      [-0.45, 0.98],
      [0.45, 0.95],
      [1, 0],
    ],
    sides,
  );
  return placed(ball, { at, scale: [radius, halfHeight, radius], turn: [at[0] * 2, at[1] * 9, at[2] * 2] });
}

function bigClump(at: Point, radius: number, halfHeight: number): Shape {
  const ball = faceted(
    [
      [-0.9, 0],
      [-0.62, 0.76],
      [0, 1.04],
      [0.65, 0.76],
      [1, 0],
    ],
    6,
  );
  return placed(ball, { at, scale: [radius, halfHeight, radius], turn: [0.12, 0, 0.08] });
}

function trunk(colour: Colour, top: number, sides: number): Model {
  const rings = [ring(TRUNK_RADIUS * 1.3, -0.08, sides), ring(TRUNK_RADIUS * 0.75, top, sides)];
  return new Model().add(loft(rings).slice(0, sides), colour, { tint: 0 });
}

function withBoughs(model: Model, colour: Colour, from: number, tips: readonly Point[]): Model {
  for (const tip of tips) {
    model.add(loft([ring(0.018, from, 3), [tip, tip, tip]]).slice(0, 3), colour, { tint: 0 });
  }
  return model;
}

/** Leaves are white, for each tree to colour, and darker low down where less light gets in. */
function inLeaf(model: Model, masses: readonly Shape[]): Model {
  for (const face of masses.flat()) {
    const height = face.reduce((sum, point) => sum + point[1], 0) / face.length;
    model.add([face], shade(PALETTE.white, 0.8 + height * 0.32));
  }
  return model;
}

function tier(bottom: number, top: number, radius: number, sides: number): Shape {
  return placed(
    faceted(
      [
        [bottom + 0.03, 0],
        [bottom, radius],
        [top, 0],
      ],
      sides,
    ),
    { turn: [0, top * 7, 0] },
  );
}

const OAK_CLUMPS: readonly Point[] = [
  [0.17, 0.5, 0.06],
  [-0.13, 0.53, 0.14],
  [-0.05, 0.47, -0.18],
];
const BIRCH_CLUMPS: readonly Point[] = [
  [0.09, 0.48, 0.04],
  [-0.08, 0.56, -0.06],
];

export const SPRUCE: Species = {
  leaves: PALETTE.needles,
  crown: { bottom: 0.2, radius: 0.23, isConical: true },
  fine: () =>
    inLeaf(trunk(PALETTE.bark, 0.3, 6), [
      tier(0.2, 0.55, 0.235, 7),
      tier(0.37, 0.7, 0.19, 7),
      tier(0.54, 0.85, 0.145, 6),
      tier(0.72, 1, 0.095, 5),
    ]),
  plain: () => inLeaf(trunk(PALETTE.bark, 0.3, 3), [tier(0.2, 0.75, 0.24, 5), tier(0.52, 1, 0.16, 4)]),
};

export const OAK: Species = {
  leaves: PALETTE.leaves,
  crown: { bottom: 0.36, radius: 0.3, isConical: false },
  fine: () =>
    inLeaf(withBoughs(trunk(PALETTE.bark, 0.55, 6), PALETTE.bark, 0.24, OAK_CLUMPS), [
      bigClump([0, 0.74, 0], 0.25, 0.25),
      ...OAK_CLUMPS.map((at) => clump(at, 0.17, 0.15)),
    ]),
  plain: () => inLeaf(trunk(PALETTE.bark, 0.5, 3), [clump([0, 0.66, 0], 0.31, 0.33)]),
};

export const BIRCH: Species = {
  leaves: PALETTE.paleLeaves,
  crown: { bottom: 0.36, radius: 0.2, isConical: false },
  fine: () =>
    inLeaf(withBoughs(trunk(PALETTE.birchBark, 0.6, 6), PALETTE.birchBark, 0.27, BIRCH_CLUMPS), [
      bigClump([0, 0.74, 0], 0.16, 0.26),
      ...BIRCH_CLUMPS.map((at) => clump(at, 0.12, 0.14)),
    ]),
  plain: () => inLeaf(trunk(PALETTE.birchBark, 0.5, 3), [clump([0, 0.66, 0], 0.2, 0.34)]),
};
