import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Battlefield } from '../../space/battlefield.ts';
import { heightAt } from '../../space/terrain.ts';
import { Viewpoint } from '../kit/viewpoint.ts';
import type { PropModels } from '../scenery/loaded-props.ts';
import { createScenery } from '../scenery/scenery.ts';
import { createSky } from '../sky/sky.ts';
import type { Stage } from '../stage.ts';
import { createFarHills } from './far-hills.ts';
import { createGrass } from './grass.ts';
import { createGroundMesh } from './ground-mesh.ts';
import { createGround } from './ground.ts';
import { createWater } from './water.ts';

const SMALL_MAP_METRES = 3200;
const THRIFT_STEP = 1.5;
const MOST_THRIFT = 7;

export interface Landscape {
  /** Call it after placing the camera and before drawing. `seconds` is the clock that moves clouds, water and grass. */
  update(seconds: number): void;
  /** Builds the scenery again, with these kinds of obstacle from model files. */
  swapProps(models: PropModels): void;
  dispose(): void;
}

/** Everything of a battlefield that never changes: ground, water, sky, trees and buildings. */
export function createLandscape(stage: Stage, field: Battlefield): Landscape {
  const earlier = new Set(contentsOf(stage.scene));
  const clock = { seconds: 0 };
  const ground = createGround(stage, field, clock);
  // Surfaces are drawn in the order they are made, so what covers comes before what is covered.
  let scenery = raiseScenery(stage, field, new Map());
  const layers = [createGrass(stage, ground), createGroundMesh(stage, ground)];
  createFarHills(stage, field);
  createWater(stage, field, ground);
  createSky(stage, ground.noise, clock);
  const made = contentsOf(stage.scene).filter(
    (thing) => !earlier.has(thing) && !scenery.made.includes(thing),
  );
  const listMeshes = (): Mesh[] => [...made, ...scenery.made].filter((thing) => thing instanceof Mesh);
  let meshes = listMeshes();
  const budget = stage.quality.landscapeTriangles * Math.sqrt(Math.max(1, field.size / SMALL_MAP_METRES));
  let view = new Viewpoint(stage.camera);

  return {
    update(seconds: number): void {
      clock.seconds = seconds;
      if (!view.update()) return;
      stage.shadows.groundHeight = heightAt(field.terrain, view.eye.x, view.eye.z);
      for (view.thrift = 1; ; view.thrift *= THRIFT_STEP) {
        scenery.refill(view);
        for (const refill of layers) refill(view);
        if (view.thrift >= MOST_THRIFT || countTriangles(meshes) <= budget) break;
      }
    },
    swapProps(models: PropModels): void {
      if (models.size + scenery.models.size === 0) return;
      for (const thing of scenery.made) thing.dispose();
      scenery = raiseScenery(stage, field, models);
      meshes = listMeshes();
      // A new viewpoint counts as having moved, so the next update fills the new scenery.
      view = new Viewpoint(stage.camera);
    },
    dispose(): void {
      for (const thing of [...made.splice(0), ...scenery.made.splice(0)]) thing.dispose();
    },
  };
}

function countTriangles(meshes: readonly Mesh[]): number {
  let indices = 0;
  for (const mesh of meshes)
    if (mesh.isVisible) indices += mesh.getTotalIndices() * (mesh.thinInstanceCount || 1);
  return indices / 3;
}

interface RaisedScenery {
  readonly models: PropModels;
  readonly refill: (view: Viewpoint) => void;
  readonly made: { dispose(): void }[];
}

function raiseScenery(stage: Stage, field: Battlefield, models: PropModels): RaisedScenery {
  const earlier = new Set(contentsOf(stage.scene));
  const refill = createScenery(stage, field, models);
  return { models, refill, made: contentsOf(stage.scene).filter((thing) => !earlier.has(thing)) };
}

function contentsOf(scene: Scene): { dispose(): void }[] {
  return [...scene.meshes, ...scene.materials, ...scene.textures];
}
