import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { noiseOf } from '../../engine/random.ts';
import { createPlace } from '../../engine/vector.ts';
import { FLOOR_THICKNESS, LOW_WALL, PILLAR, type Platform, tileCentre, TILES } from '../../space/platform.ts';
import { Model } from '../kit/model.ts';
import { glslFloat } from '../kit/shaders.ts';
import { box, cone, cylinder, taperedBox } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { rgb, shade } from '../palette.ts';
import type { Stage } from '../stage.ts';

export const MASONRY = { pale: rgb(0xddd2bc), dark: rgb(0x565a6e), gold: rgb(0xdca94a), rock: rgb(0x7d7078) };
const BANNER = rgb(0x4a3290);
const CRYSTAL = rgb(0x7fd8ff);

const PAVED = { finish: [1, 0] };
const LIT = { finish: [0, 1] };

/** Flagstones, inlaid with rings and a star about the middle. Anything else is weathered, or gives light. */
const fragmentFor = (tileSize: number): string => `
vec4 grain = texture(noise, (place.xz + place.y * vec2(0.7, 0.4)) * 0.07);
colour.rgb *= 0.86 + 0.22 * grain.r + 0.06 * grain.b;
if (vFinish.x > 0.5 && place.y > -0.001) {
  vec2 cell = place.xz / ${glslFloat(tileSize)} + 0.5;
  float blur = length(fwidth(place.xz)) + 0.001;
  float reach = length(place.xz);
  float star = 2.0 + 3.2 * pow(abs(fract(atan(place.x, place.z) * 1.27324) * 2.0 - 1.0), 1.6);
  float slate = max(step(star, reach) * step(reach, 5.6), step(14.6, reach) * step(reach, 16.2));
  float line = min(min(abs(reach - 5.6), abs(reach - 6.1)), min(abs(reach - 14.6), abs(reach - 16.2)));
  float gold = max(1.0 - smoothstep(0.07, 0.07 + blur, line), step(reach, 1.0)) * min(1.0, 0.35 / blur);
  vec2 toJoint = 0.5 - abs(fract(cell) - 0.5);
  float joint = (1.0 - smoothstep(0.0, 0.018 + blur * 0.5, min(toJoint.x, toJoint.y))) * min(1.0, 0.12 / blur);
  colour.rgb *= 0.88 + 0.16 * textureLod(noise, (floor(cell) + 0.5) / 256.0, 0.0).a;
  colour.rgb *= mix(vec3(1.0), vec3(0.47, 0.53, 0.68), slate) * (1.0 - 0.45 * joint * step(6.1, reach));
  colour.rgb = mix(colour.rgb, vec3(0.95, 0.72, 0.3), gold);
  // The sun is low, and would leave a level floor duller than the walls.
  sunlight *= 1.5;
}
glow = colour.rgb * colour.rgb * vFinish.y * 1.6;`;

function buildPillar(): Model {
  const { width, height } = PILLAR;
  const { pale, dark, gold } = MASONRY;
  const model = new Model()
    .add(box(width + 0.06, 0.7, width + 0.06), dark, { at: [0, 0.35, 0] })
    .add(box(width + 0.1, 0.08, width + 0.1), gold, { at: [0, 0.72, 0] })
    .add(box(width - 0.2, height - 1, width - 0.2), shade(pale, 0.9), { at: [0, height / 2, 0] })
    .add(taperedBox([width, width], [width + 0.5, width + 0.5], 0.45), pale, { at: [0, height - 0.5, 0] })
    .add(box(width + 0.56, 0.28, width + 0.56), dark, { at: [0, height - 0.14, 0] })
    .add(cylinder(0.25, 0.4, 8, 0.65), gold, { at: [0, height + 0.2, 0] })
    .add(cone(0.36, 1.1, 4), CRYSTAL, { at: [0, height + 1.75, 0], attributes: LIT })
    .add(cylinder(0, 0.6, 4, 0.36), shade(CRYSTAL, 0.8), { at: [0, height + 0.9, 0], attributes: LIT });
  const face = new Model()
    .add(box(0.26, height - 1, 0.26), pale, { at: [width / 2 - 0.13, height / 2, width / 2 - 0.13] })
    .add(box(0.66, 2.6, 0.04), BANNER, { at: [0, 3.9, width / 2 - 0.07] })
    .add(box(0.66, 0.1, 0.06), gold, { at: [0, 2.6, width / 2 - 0.07] })
    .add(box(0.28, 0.28, 0.06), gold, { at: [0, 4.2, width / 2 - 0.07], turn: [0, 0, Math.PI / 4] });
  for (let side = 0; side < 4; side++) model.include(face, { turn: [0, (side * Math.PI) / 2, 0] });
  return model;
}

function buildLowWall(length: number): Model {
  const { thickness, height } = LOW_WALL;
  return new Model()
    .add(box(length, 0.25, thickness + 0.04), MASONRY.dark, { at: [0, 0.125, 0] })
    .add(box(length - 0.04, height - 0.2, thickness - 0.1), MASONRY.pale, { at: [0, height / 2, 0] })
    .add(box(length - 0.5, 0.07, thickness - 0.06), MASONRY.gold, { at: [0, 0.62, 0] })
    .add(box(length, 0.16, thickness + 0.04), MASONRY.dark, { at: [0, height - 0.08, 0] });
}

/** Where the floor ends, toward +z: a lit strip that warns of the drop, and a cornice under it. */
function buildBrink(length: number): Model {
  const edge = length / 2;
  return new Model()
    .add(box(length, 0.4, 0.44), MASONRY.dark, { at: [0, -0.18, edge - 0.2] })
    .add(box(length - 0.3, 0.06, 0.09), rgb(0xffa63c), { at: [0, 0, edge - 0.2], attributes: LIT })
    .add(box(length, 0.14, 0.2), MASONRY.gold, { at: [0, -1, edge] })
    .add(box(0.4, FLOOR_THICKNESS - 0.4, 0.3), shade(MASONRY.pale, 0.85), { at: [0, -1.7, edge] });
}

/** The level as it is seen: the floor, what stands on it, and the rock that hangs beneath. */
export function createCourt(stage: Stage, platform: Platform, noise: BaseTexture): void {
  const { signs, tileSize, columns } = platform;
  const [pillar, wall, brink] = [buildPillar(), buildLowWall(tileSize), buildBrink(tileSize)];
  const [floor, standing] = [new Model(), new Model()];
  for (const { 0: run, index } of signs.matchAll(/[^ ]+/g)) {
    const { x, z } = tileCentre(platform, index, createPlace());
    const at = [x + ((run.length - 1) * tileSize) / 2, -FLOOR_THICKNESS / 2, z] as const;
    floor.add(box(run.length * tileSize, FLOOR_THICKNESS, tileSize), MASONRY.pale, { at, attributes: PAVED });
  }
  [...signs].forEach((sign, tile) => {
    if (sign === TILES.pit) return;
    const { x, z } = tileCentre(platform, tile, createPlace());
    const at = [x, 0, z] as const;
    if (sign === TILES.pillar) standing.include(pillar, { at });
    if (sign === TILES.wallAcross) standing.include(wall, { at });
    if (sign === TILES.wallAlong) standing.include(wall, { at, turn: [0, Math.PI / 2, 0] });
    const drops = [columns, 1, -columns, -1].map((step) => signs[tile + step] === TILES.pit);
    drops.forEach(
      (isDrop, side) => isDrop && floor.include(brink, { at, turn: [0, (side * Math.PI) / 2, 0] }),
    );
    if (!drops.includes(true) && noiseOf(tile, 0) > 0.25) return;
    const depth = 2 + noiseOf(tile, 1) * (drops.includes(true) ? 7 : 22);
    floor.add(
      cylinder(0.1, depth, 5, tileSize * (drops.includes(true) ? 0.66 : 1)),
      shade(MASONRY.rock, 0.8 + noiseOf(tile, 2) * 0.3),
      {
        at: [x, -FLOOR_THICKNESS - depth / 2, z],
        turn: [0, noiseOf(tile, 3) * 6, 0],
      },
    );
  });
  const surface = new Surface('court', stage, {
    attributes: { finish: 'vec2' },
    uniforms: { noise: 'sampler2D' },
    varyings: { vFinish: 'vec2' },
    bind: (effect): void => void effect.setTexture('noise', noise),
    vertex: 'vFinish = finish;',
    fragment: fragmentFor(tileSize),
  });
  if (standing.triangles > 0)
    stage.castShadows(standing.add([], MASONRY.pale, { attributes: LIT }).toMesh('pillars', surface));
  floor.toMesh('floor', surface);
}
