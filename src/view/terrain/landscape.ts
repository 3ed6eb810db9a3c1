import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Battlefield } from '../../space/battlefield.ts';
import { heightAt } from '../../space/terrain.ts';
import { Viewpoint } from '../kit/viewpoint.ts';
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
  dispose(): void;
}

/** Everything of a battlefield that never changes: ground, water, sky, trees and buildings. */
export function createLandscape(stage: Stage, field: Battlefield): Landscape {
  const earlier = new Set(contentsOf(stage.scene));
  const clock = { seconds: 0 };
  const ground = createGround(stage, field, clock);
  // Surfaces are drawn in the order they are made, so what covers comes before what is covered.
  const layers = [createScenery(stage, field), createGrass(stage, ground), createGroundMesh(stage, ground)];
  createFarHills(stage, field);
  createWater(stage, field, ground);
  createSky(stage, ground.noise, clock);
  const made = contentsOf(stage.scene).filter((thing) => !earlier.has(thing));
  const meshes = made.filter((thing) => thing instanceof Mesh);
  const budget = stage.quality.landscapeTriangles * Math.sqrt(Math.max(1, field.size / SMALL_MAP_METRES));
  const view = new Viewpoint(stage.camera);

  return {
    update(seconds: number): void {
      clock.seconds = seconds;
      if (!view.update()) return;
      stage.shadows.groundHeight = heightAt(field.terrain, view.eye.x, view.eye.z);
      for (view.thrift = 1; ; view.thrift *= THRIFT_STEP) {
        for (const refill of layers) refill(view);
        if (view.thrift >= MOST_THRIFT || countTriangles(meshes) <= budget) break;
      }
    },
    dispose(): void {
      for (const thing of made.splice(0)) thing.dispose();
    },
  };
}

function countTriangles(meshes: readonly Mesh[]): number {
  let indices = 0;
  for (const mesh of meshes)
    if (mesh.isVisible) indices += mesh.getTotalIndices() * (mesh.thinInstanceCount || 1);
  return indices / 3;
}

function contentsOf(scene: Scene): { dispose(): void }[] {
  return [...scene.meshes, ...scene.materials, ...scene.textures];
}
