import type { ObstacleKind } from '../../space/battlefield.ts';
import type { Point } from '../kit/shapes.ts';
import { createSkinMesh, type Skin } from '../kit/skin.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { beside, lengthways, type Obstacle } from './obstacle.ts';
import type { Piece, Prop, Version } from './scatter.ts';

const FINE_METRES = 150;
const FARTHEST_METRES = 2500;
const SUNK_METRES = 0.15;
const UNIT_REACH = [[[1, 1, 1] as const]];

/** A prop from a model file. It fills a unit cube that stands on its origin, with its longer side along z. */
export interface PropModel {
  readonly near: readonly Skin[];
  readonly far: readonly Skin[];
  /** Its width, height and length before it was made a cube. */
  readonly proportions: Point;
}

export type PropModels = ReadonlyMap<ObstacleKind, PropModel>;

/** A tree keeps its proportions. The rest fill the boxes that stop bullets, a wall in as many lengths as fit. */
function placesOn(obstacle: Obstacle, [width, height, length]: Point): Omit<Piece, 'prop' | 'colour'>[] {
  const box = lengthways(obstacle);
  const foot = Math.max(box.bottom, box.ground - SUNK_METRES);
  const size = (box.top - foot) / height;
  const { heading, kind } = box;
  if (kind === 'tree')
    return [{ at: [box.x, foot, box.z], heading, scale: [width * size, height * size, length * size] }];
  const lengths =
    kind === 'wall' || kind === 'sandbags' ? Math.max(1, Math.round(box.length / (length * size))) : 1;
  return Array.from({ length: lengths }, (_, index) => ({
    at: beside(box, 0, foot, ((index + 0.5) / lengths - 0.5) * box.length),
    heading,
    scale: [box.width, height * size, box.length / lengths],
  }));
}

/** The obstacles of the kinds that a manifest swaps. Each texture of a model is a prop of its own. */
export function assembleLoaded(stage: Stage, obstacles: readonly Obstacle[], models: PropModels): Piece[] {
  const versionOf = (skin: Skin, until: number): Version => ({
    model: { faces: UNIT_REACH, toMesh: () => createSkinMesh('loaded prop', stage, skin, 'vec3(1.0)') },
    until,
    isCover: until === FARTHEST_METRES,
  });
  return [...models].flatMap(([kind, { near, far, proportions }]) => {
    const props = near.map((skin): Prop => {
      const plain = far.find(({ picture }) => picture === skin.picture) ?? skin;
      return [versionOf(skin, FINE_METRES * stage.quality.detail), versionOf(plain, FARTHEST_METRES)];
    });
    return obstacles
      .filter((obstacle) => obstacle.kind === kind)
      .flatMap((obstacle) => placesOn(obstacle, proportions))
      .flatMap((place) => props.map((prop) => ({ ...place, prop, colour: PALETTE.white })));
  });
}
