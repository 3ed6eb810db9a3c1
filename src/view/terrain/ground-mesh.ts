import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Surface } from '../kit/surface.ts';
import type { Viewpoint } from '../kit/viewpoint.ts';
import type { Stage } from '../stage.ts';
import { buildChunks, type Chunk, chooseChunks } from './chunks.ts';
import type { Ground } from './ground.ts';
import { CHUNK_CELLS } from './height-levels.ts';

/** The error that may show at a detail of 1, in radians: about two pixels. */
const TOLERANCE = 0.0028;

const VERTEX = `
ivec2 corner = ivec2(chunk.xy + position.xz);
vec2 cell = min(vec2(corner) * chunk.z, CELLS);
corner = ivec2(ceil(cell / chunk.z));
float height = texelFetch(heights, corner + ivec2(0, chunk.w), 0).r;
localPosition = vec3(cell * SPACING - SIZE * 0.5, height + position.y * chunk.z * SPACING).xzy;`;

const FRAGMENT = `
float blur = length(fwidth(place.xz));
Patch ground = patchAt(place.xz, blur);
colour.rgb = ground.colour;
sunlight = SUNLIGHT * ground.sun;
ambient *= ground.openness;
shadow = max(shadow, ground.shadow * (1.0 - reach));`;

/** All the terrain in one draw call: copies of one small grid, each lifted to its heights by the shader. */
export function createGroundMesh(stage: Stage, ground: Ground): (view: Viewpoint) => void {
  const mesh = createGrid(stage);
  mesh.material = new Surface('ground', stage, {
    ...ground.shading,
    attributes: { chunk: 'vec4' },
    vertex: VERTEX,
    fragment: FRAGMENT,
  });
  const batch = new InstanceBatch(mesh, 256, { chunk: 4 });
  const root = buildChunks(ground.terrain, ground.levels);
  const tolerance = TOLERANCE / stage.quality.detail;
  const draw = ({ level, column, row }: Chunk): void =>
    batch.set('chunk', batch.add(0, 0, 0), column, row, ground.levels[level].step, ground.firstRows[level]);

  return (view) => {
    batch.begin();
    chooseChunks(root, view, tolerance, draw);
    batch.end();
  };
}

/** A grid of unit cells whose outermost ring hangs down as a skirt, to close the gaps between levels. */
function createGrid(stage: Stage): Mesh {
  const side = CHUNK_CELLS + 3;
  const isSkirt = (index: number): boolean => index === 0 || index === side - 1;
  const along = (index: number): number => Math.min(Math.max(index - 1, 0), CHUNK_CELLS);
  const positions: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      positions.push(along(column), isSkirt(column) || isSkirt(row) ? -3 : 0, along(row));
      const isCorner = along(column) === along(column + 1) && along(row) === along(row + 1);
      if (row === side - 1 || column === side - 1 || isCorner) continue;
      const first = row * side + column;
      indices.push(first, first + 1, first + side + 1, first, first + side + 1, first + side);
    }
  }
  const mesh = new Mesh('ground', stage.scene);
  mesh.setVerticesData('position', positions);
  mesh.setVerticesData(
    'normal',
    positions.map((_, index) => Number(index % 3 === 1)),
  );
  return mesh.setIndices(indices) as Mesh;
}
