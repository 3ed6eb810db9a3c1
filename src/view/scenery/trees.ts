import { Surface } from '../kit/surface.ts';
import { smoothNoise } from '../kit/textures.ts';
import type { Viewpoint } from '../kit/viewpoint.ts';
import { blend, type Colour, rgb, shade } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { createFarTrees, type Tree } from './far-trees.ts';
import { chanceAt, type Obstacle } from './obstacle.ts';
import { type Prop, Scatter } from './scatter.ts';
import { BIRCH, OAK, type Species, SPRUCE } from './tree-models.ts';

/** How far away each version is drawn, at a detail of 1. Beyond, a tree is a flat outline. */
const FINE_METRES = 170;
const PLAIN_METRES = 450;
const AUTUMN = rgb(0xc99a3e);

/** Light comes through leaves, so a crown is never as dark underneath as a solid thing. */
const LEAF_FRAGMENT = 'ambient += SUNLIGHT * 0.1; shadow *= 0.8;';

/** Every tree that could hide a soldier is drawn at every quality, with much the same outline. */
export function createTrees(stage: Stage, trunks: readonly Obstacle[]): (view: Viewpoint) => void {
  const { detail } = stage.quality;
  const outlineFrom = PLAIN_METRES * detail;
  const propOf = (species: Species): [Species, Prop] => [
    species,
    [
      { model: species.fine(), until: FINE_METRES * detail },
      // The versions overlap a little, so that rounding never leaves a tree out of both.
      { model: species.plain(), until: outlineFrom + 0.1 },
    ],
  ];
  const props = new Map([SPRUCE, OAK, BIRCH].map(propOf));
  const trees = trunks.map(grow);
  const pieces = trees.map(({ species, x, y, z, heading, height, colour }) => ({
    prop: props.get(species)!,
    at: [x, y, z] as const,
    heading,
    scale: [height, height, height] as const,
    colour,
  }));
  const near = new Scatter(stage, new Surface('trees', stage, { fragment: LEAF_FRAGMENT }), pieces);
  const refillFar = createFarTrees(stage, trees, outlineFrom, LEAF_FRAGMENT);
  return (view) => {
    near.refill(view);
    refillFar(view);
  };
}

function grow(trunk: Obstacle): Tree {
  const { x, z, heading, ground, top } = trunk;
  // Species grow in stands, which mingle at their edges.
  const stand = smoothNoise(x / 190, z / 190, 21) + (chanceAt(trunk, 0) - 0.5) * 0.45;
  const species = stand > 0.52 ? SPRUCE : chanceAt(trunk, 1) < 0.3 ? BIRCH : OAK;
  return { x, y: ground, z, heading, height: top - ground, species, colour: leafColour(trunk, species) };
}

function leafColour(trunk: Obstacle, species: Species): Colour {
  const turning = chanceAt(trunk, 2) ** 7 * (species === SPRUCE ? 0.2 : 0.9);
  return shade(blend(species.leaves, AUTUMN, turning), 0.88 + chanceAt(trunk, 3) * 0.24);
}
