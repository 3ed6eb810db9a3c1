import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { glslFloat, glslVec3 } from '../kit/shaders.ts';
import { Surface } from '../kit/surface.ts';
import { floatTexture } from '../kit/textures.ts';
import { Ball, type Viewpoint } from '../kit/viewpoint.ts';
import { type Colour, PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { Spot } from './obstacle.ts';
import { type Species, TRUNK_RADIUS } from './tree-models.ts';

export interface Tree extends Spot {
  readonly y: number;
  readonly height: number;
  readonly species: Species;
  readonly colour: Colour;
}

/** Neighbours are drawn and culled together, as a grove: one row of the texture, and one instance. */
const GROVE_TREES = 32;
const GROVES_ACROSS = 8;
const TREE_TEXELS = 3;
/** At a detail of 1, groves that look further than this lose their trunks and half their corners. */
const SPECK_METRES = 2600;
/** No soldier can be made out at the least range. The extra is at a detail of 1. */
const LEAST_RANGE_METRES = 2200;
const EXTRA_RANGE_METRES = 5000;

/** Each corner is `[x, y]` in a round crown, then in a conical one, then 1 if it belongs to the trunk. */
interface Outline {
  readonly corners: readonly (readonly number[])[];
  readonly triangles: readonly number[];
}

const WITH_TRUNK: Outline = {
  corners: [
    [0, 1, 0, 1, 0],
    [-0.95, 0.5, -0.45, 0.05, 0],
    [-0.95, -0.55, -1, -1, 0],
    [0, -1, 0, -1, 0],
    [0.95, -0.45, 1, -1, 0],
    [0.9, 0.55, 0.45, 0.05, 0],
    [-1, 0, 0, 0, 1],
    [1, 0, 0, 0, 1],
    [0, 1, 0, 0, 1],
  ],
  triangles: [0, 1, 3, 1, 2, 3, 0, 3, 5, 3, 4, 5, 6, 7, 8],
};

const SPECK: Outline = {
  corners: [
    [-0.65, 0.85, 0, 1, 0],
    [-1, -1.2, -1.1, -1.3, 0],
    [1, -1.1, 1.1, -1.3, 0],
    [0.65, 0.95, 0, 1, 0],
  ],
  triangles: [0, 1, 2, 0, 2, 3],
};

const VERTEX = `
ivec2 texel = ivec2(grove + vec2(position.z * ${glslFloat(TREE_TEXELS)}, 0.0));
vec4 tree = texelFetch(trees, texel, 0);
vec4 crown = texelFetch(trees, texel + ivec2(1, 0), 0);
vec3 toEye = cameraPosition - tree.xyz;
float height = length(toEye) < nearest ? 0.0 : tree.w;
toEye = normalize(toEye);
vec3 right = normalize(vec3(-toEye.z, 0.0, toEye.x + 0.0001));
vec3 up = cross(right, toEye);

// From above, every crown is round.
vec2 corner = mix(position.xy, normal.xy, crown.z * up.y * up.y);
float halfHeight = (1.0 - crown.x) * 0.5;
vec2 extent = vec2(crown.y, length(vec2(halfHeight * up.y, crown.y * toEye.y)));
vec3 offset = vec3(0.0, crown.x + halfHeight, 0.0) + right * corner.x * extent.x + up * corner.y * extent.y;
localNormal = right * position.x + up * (position.y * 0.8 + crown.z * 0.4) + toEye * 0.75;
colour.rgb = texelFetch(trees, texel + ivec2(2, 0), 0).rgb * (0.96 + 0.1 * corner.y);
if (normal.z > 0.5) {
  offset = right * position.x * ${glslFloat(TRUNK_RADIUS * 1.4)} + vec3(0.0, position.y * (crown.x + 0.3) - 0.1, 0.0) - toEye * 0.2;
  colour.rgb = ${glslVec3(PALETTE.bark)};
}
localPosition = tree.xyz + offset * height;`;

/** Trees beyond `outlineFrom` metres, as they look: flat outlines that face the camera and are lit as if round. */
export function createFarTrees(
  stage: Stage,
  trees: readonly Tree[],
  outlineFrom: number,
  fragment: string,
): (view: Viewpoint) => void {
  const groves = splitIntoGroves([...trees]);
  const texture = floatTexture(stage.scene, encode(groves), GROVES_ACROSS * GROVE_TREES * TREE_TEXELS, 4);
  const bounds = groves.map((grove) =>
    Ball.around(grove.map(({ x, y, z, height }) => new Ball(x, y, z, height))),
  );
  let nearest = 0;
  const surface = new Surface('far trees', stage, {
    attributes: { grove: 'vec2' },
    uniforms: { trees: 'highp sampler2D', nearest: 'float' },
    bind: (effect): void => {
      effect.setTexture('trees', texture);
      effect.setFloat('nearest', nearest);
    },
    vertex: VERTEX,
    fragment,
    twoSided: true,
  });
  const batches = [WITH_TRUNK, SPECK].map(
    (outline) => new InstanceBatch(meshOf(outline, surface), 64, { grove: 2 }),
  );

  return (view) => {
    nearest = (outlineFrom * view.zoom) / view.thrift;
    const farthest = LEAST_RANGE_METRES + (EXTRA_RANGE_METRES * stage.quality.detail) / view.thrift;
    for (const batch of batches) batch.begin();
    for (let grove = 0; grove < bounds.length; grove++) {
      const metres = view.distanceTo(bounds[grove]) / view.zoom;
      if (metres - bounds[grove].radius > farthest || !view.sees(bounds[grove])) continue;
      const batch = batches[metres < SPECK_METRES * stage.quality.detail ? 0 : 1];
      const column = (grove % GROVES_ACROSS) * GROVE_TREES * TREE_TEXELS;
      batch.set('grove', batch.add(0, 0, 0), column, Math.floor(grove / GROVES_ACROSS));
    }
    for (const batch of batches) batch.end();
  };
}

/** Halves along the longer side until each part is one grove. All but the last are full. */
function splitIntoGroves(trees: Tree[]): Tree[][] {
  if (trees.length <= GROVE_TREES) return trees.length > 0 ? [trees] : [];
  const spread = (axis: 'x' | 'z'): number =>
    trees.reduce((most, tree) => Math.max(most, tree[axis]), -Infinity) -
    trees.reduce((least, tree) => Math.min(least, tree[axis]), Infinity);
  const axis = spread('x') > spread('z') ? 'x' : 'z';
  trees.sort((a, b) => a[axis] - b[axis]);
  const half = Math.ceil(trees.length / GROVE_TREES / 2) * GROVE_TREES;
  return [...splitIntoGroves(trees.slice(0, half)), ...splitIntoGroves(trees.slice(half))];
}

function encode(groves: readonly Tree[][]): Float32Array {
  const rows = Math.floor(groves.length / GROVES_ACROSS) + 1;
  const data = new Float32Array(rows * GROVES_ACROSS * GROVE_TREES * TREE_TEXELS * 4);
  groves.flat().forEach(({ x, y, z, height, colour, species: { crown } }, index) => {
    data.set(
      [x, y, z, height, crown.bottom, crown.radius, Number(crown.isConical), 0, ...colour],
      index * TREE_TEXELS * 4,
    );
  });
  return data;
}

/** `position` holds a corner's round place and its tree's number; `normal` holds the rest of the corner. */
function meshOf({ corners, triangles }: Outline, surface: Surface): Mesh {
  const slots = Array.from({ length: GROVE_TREES }, (_, slot) => slot);
  const mesh = new Mesh('far trees', surface.getScene());
  mesh.setVerticesData(
    'position',
    slots.flatMap((slot) => corners.flatMap(([x, y]) => [x, y, slot])),
  );
  mesh.setVerticesData(
    'normal',
    slots.flatMap(() => corners.flatMap((corner) => corner.slice(2))),
  );
  mesh.setIndices(slots.flatMap((slot) => triangles.map((corner) => slot * corners.length + corner)));
  mesh.material = surface;
  return mesh;
}
