import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Surface } from '../kit/surface.ts';
import type { Viewpoint } from '../kit/viewpoint.ts';
import type { Stage } from '../stage.ts';
import { buildChunks, type Chunk, chooseChunks } from './chunks.ts';
import type { Ground } from './ground.ts';
import { CHUNK_CELLS } from './height-levels.ts';

/** The error that may show at a detail of 1, in radians: about two pixels. */
const TOLERANCE = 0.0024;

/** `chunk` is a first column and row, a step, and its level's first row in the texture. */
const VERTEX = `
vec2 cell = min((chunk.xy + position.xz) * chunk.z, CELLS);
float height = texelFetch(heights, ivec2(ceil(cell / chunk.z)) + ivec2(0, chunk.w), 0).r;
localPosition = vec3(cell * SPACING - SIZE * 0.5, height).xzy;
// No neighbour is lower than the tolerance allows, and a longer skirt would only cost pixels.
localPosition.y += position.y * distance(localPosition, cameraPosition) * tolerance * 1.2;`;

const FRAGMENT = `
Patch ground = patchAt(place.xz, length(fwidth(place.xz)));
colour.rgb = ground.colour;
sunlight = SUNLIGHT * ground.sun;
ambient *= ground.openness;
shadow = max(shadow, ground.shadow * (1.0 - reach));`;

/** All the terrain in four draw calls: copies of a small grid, each lifted to its heights by the shader. */
export function createGroundMesh(stage: Stage, ground: Ground): (view: Viewpoint) => void {
  const { detail } = stage.quality;
  let apparentTolerance = 0;
  const surface = new Surface('ground', stage, {
    ...ground.shading,
    attributes: { chunk: 'vec4' },
    uniforms: { ...ground.shading.uniforms, tolerance: 'float' },
    bind: (effect): void => {
      ground.shading.bind?.(effect);
      effect.setFloat('tolerance', apparentTolerance);
    },
    vertex: VERTEX,
    fragment: FRAGMENT,
  });
  const batches = [0, 1, 2, 3].map(
    (quarter) => new InstanceBatch(createGrid(surface, quarter & 1, quarter >> 1), 128, { chunk: 4 }),
  );
  const root = buildChunks(ground.terrain, ground.levels);
  const draw = ({ level, column, row, bounds: { x, z } }: Chunk, { eye }: Viewpoint): void => {
    const batch = batches[Number(eye.x > x) + 2 * Number(eye.z > z)];
    batch.set('chunk', batch.add(0, 0, 0), column, row, ground.levels[level].step, ground.firstRows[level]);
  };

  return (view) => {
    const tolerance = (TOLERANCE / detail) * view.thrift;
    apparentTolerance = tolerance / view.zoom;
    for (const batch of batches) batch.begin();
    chooseChunks(root, view, tolerance, draw);
    for (const batch of batches) batch.end();
  };
}

/**
 * A grid of unit cells. Skirts, whose hem has a `y` of -1, close the gaps between levels, and only the two that can
 * face the camera are needed: `east` and `north` are 1 for those sides, and 0 for their opposites.
 */
function createGrid(surface: Surface, east: number, north: number): Mesh {
  const side = CHUNK_CELLS + 2;
  const positions: number[] = [];
  const indices: number[] = [];
  for (let row = north - 1; row <= CHUNK_CELLS + north; row++) {
    for (let column = east - 1; column <= CHUNK_CELLS + east; column++) {
      const [x, z] = [column, row].map((index) => Math.min(Math.max(index, 0), CHUNK_CELLS));
      const first = positions.length / 3;
      positions.push(x, x === column && z === row ? 0 : -1, z);
      const isLast = column === CHUNK_CELLS + east || row === CHUNK_CELLS + north;
      const isBetweenSkirts = [column, row].every((index) => index < 0 || index === CHUNK_CELLS);
      if (isLast || isBetweenSkirts) continue;
      indices.push(first, first + 1, first + side + 1, first, first + side + 1, first + side);
    }
  }
  const mesh = new Mesh('ground', surface.getScene());
  mesh.setVerticesData('position', positions);
  mesh.setVerticesData(
    'normal',
    positions.map((_, index) => Number(index % 3 === 1)),
  );
  mesh.setIndices(indices);
  mesh.material = surface;
  return mesh;
}
