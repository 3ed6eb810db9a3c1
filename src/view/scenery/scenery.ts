import type { Battlefield } from '../../space/battlefield.ts';
import type { Viewpoint } from '../kit/viewpoint.ts';
import type { Stage } from '../stage.ts';
import { assembleBridge } from './bridges.ts';
import { assembleBuilding } from './buildings.ts';
import { assembleCamps } from './camps.ts';
import { assembleCrate, assembleRock, assembleSandbags, assembleWall } from './cover.ts';
import { assembleLoaded, type PropModels } from './loaded-props.ts';
import { createMasonry } from './masonry.ts';
import { listObstacles, type Obstacle } from './obstacle.ts';
import { createProps, type Props } from './props.ts';
import { type Piece, Scatter } from './scatter.ts';
import { assembleTelegraphPoles } from './telegraph-poles.ts';
import { createTrees } from './trees.ts';

/** Everything that stands on the ground. Returns what chooses, for a view, which of it to draw. */
export function createScenery(
  stage: Stage,
  field: Battlefield,
  loaded: PropModels = new Map(),
): (view: Viewpoint) => void {
  const all = listObstacles(field);
  const obstacles = all.filter(({ kind }) => !loaded.has(kind));
  const props = createProps(stage.quality.detail);
  const built = new Scatter(stage, createMasonry(stage), [
    ...obstacles.flatMap((obstacle) => assemble(obstacle, props, field)),
    ...assembleLoaded(stage, all, loaded),
    ...field.bridges.flatMap((bridge) => assembleBridge(bridge, props, field)),
    ...assembleTelegraphPoles(field, stage.quality.detail),
    ...assembleCamps(field, stage.quality.detail),
  ]);
  const refillTrees = createTrees(
    stage,
    obstacles.filter(({ kind }) => kind === 'tree'),
  );
  return (view) => {
    built.refill(view);
    refillTrees(view);
  };
}

export function assemble(obstacle: Obstacle, props: Props, field: Battlefield): Piece[] {
  switch (obstacle.kind) {
    case 'house':
    case 'hut':
      return assembleBuilding(obstacle, props, field.terrain);
    case 'wall':
      return assembleWall(obstacle, props);
    case 'sandbags':
      return assembleSandbags(obstacle, props);
    case 'crate':
      return assembleCrate(obstacle, props);
    case 'rock':
      return assembleRock(obstacle, props);
    case 'tree':
      return [];
  }
}
