import { noiseOf, Random } from '../../engine/random.ts';
import { heightAt } from '../../space/terrain.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { glslFloat } from '../kit/shaders.ts';
import type { Face } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { Ball, type Viewpoint } from '../kit/viewpoint.ts';
import { PALETTE, rgb, shade } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { Ground } from './ground.ts';

const TILE_METRES = 8;
/** At a detail of 1. */
const TILE_TUFTS = 220;
const REACH_METRES = 34;
/** Too short and thin to hide even a prone soldier. */
const TALLEST_METRES = 0.3;
/** Through a scope one blade would fill the view. */
const SCOPE_ZOOM = 3;
const FLOWERS = [rgb(0xf4f0e0), rgb(0xf0cf4a)];

function vertexCode(reach: number): string {
  return `
vec2 at = (model * vec4(root.x, 0.0, root.y, 1.0)).xz;
vec3 base = vec3(at.x, heightAt(at), at.y);
Patch ground = patchAt(at, 0.05);
float size = step(0.5, ground.growth) * min(1.0, 0.1 + 1.6 * texture(noise, at / 70.0).g);
size *= 1.0 - smoothstep(${glslFloat(reach * 0.55)}, ${glslFloat(reach)}, distance(base, cameraPosition));
vec3 blade = mat3(model) * position;
blade.xz += position.y * 0.22 * sin(seconds * 1.9 + at.x * 0.6 + at.y * 0.35);
localPosition = base + blade * size;
localNormal = vec3(0.0, 1.0, 0.0);
model = mat4(1.0);
colour.rgb *= mix(vec3(1.0), ground.colour * (0.8 + position.y * vec3(2.2, 1.9, 1.1)), tint);
vGround = vec3(ground.sun, ground.shadow, ground.openness);`;
}

const FRAGMENT = `
sunlight = SUNLIGHT * vGround.x;
ambient *= vGround.z;
shadow = max(shadow, vGround.y * (1.0 - reach));`;

/** Tufts around the camera: one tile of them, repeated, which takes its height and colour from the ground. */
export function createGrass(stage: Stage, ground: Ground): (view: Viewpoint) => void {
  const { detail } = stage.quality;
  const reach = REACH_METRES * detail ** 0.7;
  const surface = new Surface('grass', stage, {
    ...ground.shading,
    attributes: { root: 'vec2' },
    varyings: { vGround: 'vec3' },
    vertex: vertexCode(reach),
    fragment: FRAGMENT,
    twoSided: true,
  });
  const batch = new InstanceBatch(modelTile(TILE_TUFTS * Math.min(detail, 1.2)).toMesh('grass', surface));
  const tile = new Ball(0, 0, 0, TILE_METRES * 0.8);
  const tiles = Math.ceil(reach / TILE_METRES);

  return (view) => {
    batch.begin();
    for (let north = -tiles; north <= tiles && view.zoom < SCOPE_ZOOM; north++) {
      for (let east = -tiles; east <= tiles; east++) {
        tile.x = (Math.round(view.eye.x / TILE_METRES) + east) * TILE_METRES;
        tile.z = (Math.round(view.eye.z / TILE_METRES) + north) * TILE_METRES;
        tile.y = heightAt(ground.terrain, tile.x, tile.z);
        const isOnMap = Math.max(Math.abs(tile.x), Math.abs(tile.z)) < ground.terrain.size / 2;
        if (!isOnMap || view.distanceTo(tile) > reach + TILE_METRES / 2 || !view.sees(tile)) continue;
        batch.add(tile.x, 0, tile.z, (Math.floor(noiseOf(tile.x, tile.z) * 4) * Math.PI) / 2);
      }
    }
    batch.end();
  };
}

function modelTile(tufts: number): Model {
  const random = new Random().seed(1);
  const model = new Model();
  for (let tuft = 0; tuft < tufts; tuft++) {
    const attributes = { root: [0, 0].map(() => random.between(-0.5, 0.5) * TILE_METRES) };
    for (let leaf = 0; leaf < 5; leaf++) {
      const height = random.between(0.5, 1) * TALLEST_METRES;
      const out = random.between(0.01, 0.11);
      const blade: Face = [
        [-0.03, -0.02, out],
        [0.03, -0.02, out],
        [0, height, out * 2.2],
      ];
      const turn = [0, random.between(0, 2 * Math.PI), 0] as const;
      model.add([blade], shade(PALETTE.white, random.between(0.9, 1.04)), { turn, attributes });
    }
    if (!random.chance(0.07)) continue;
    const petals: Face = [
      [0, 0.19, -0.02],
      [0.024, 0.21, 0],
      [0, 0.23, 0.02],
      [-0.024, 0.21, 0],
    ];
    model.add([petals], FLOWERS[random.below(FLOWERS.length)], { tint: 0, attributes });
  }
  return model;
}
