import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { TWO_PI } from '../../engine/maths.ts';
import { Random } from '../../engine/random.ts';
import { Model } from '../kit/model.ts';
import { box, cone, cylinder, loft, panel, type Point, ring, type Shape } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE, rgb, shade } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { MASONRY } from './court.ts';

const CLOUD_TOPS = -70;
const CLOUD_SEA_METRES = 40_000;
const [ISLANDS, PEAKS] = [14, 26];
const FAR_ROCK = rgb(0x77708c);

const CLOUDS = `
vec2 at = place.xz * 0.0011 + seconds * vec2(0.0012, 0.0005);
vec4 billows = texture(noise, at);
vec4 puffs = texture(noise, at * 4.3);
float height = billows.r * 0.65 + puffs.g * 0.35;
float sunward = texture(noise, at + TOWARD_SUN.xz * 0.008).r * 0.65 + texture(noise, at * 4.3 + TOWARD_SUN.xz * 0.014).g * 0.35;
float lit = smoothstep(-0.07, 0.09, height - sunward + (height - 0.5) * 0.3);
colour.rgb = vec3(0.0);
glow = mix(SKYLIGHT * 0.8 + HORIZON * 0.25, SUNLIGHT * 0.42 + SKYLIGHT * 1.15, lit) * (0.65 + 0.7 * height);
vec3 ray = place - cameraPosition;
haze = vec4(horizonToward(normalize(ray)), 1.0 - exp(-length(ray) * 0.0007));`;

/** Rings of rough rock, as `[radius, y]`. */
function crag(random: Random, sides: number, levels: readonly (readonly [number, number])[]): Shape {
  const roughened = levels.map(([radius, y]) =>
    ring(radius, y, sides).map(([x, height, z]): Point => {
      const bulge = random.between(0.75, 1.2);
      return [x * bulge, height === 0 ? 0 : height + radius * random.between(-0.2, 0.2), z * bulge];
    }),
  );
  // Its faces are not flat, so each is cut into triangles that are.
  return loft(roughened).flatMap((face) => face.slice(2).map((corner, i) => [face[0], face[i + 1], corner]));
}

function buildIsland(random: Random): Model {
  const island = new Model()
    .add(
      crag(random, 8, [
        [0, -19],
        [5, -10],
        [9.5, -3],
        [10, 0],
      ]),
      MASONRY.rock,
    )
    .add(cylinder(8.4, 0.9, 8, 6), PALETTE.lushGrass, { at: [0, 0.4, 0] });
  if (random.chance(0.55)) {
    for (let column = 0; column < 6; column++) {
      const at = [4 * Math.sin((column * TWO_PI) / 6), 4, 4 * Math.cos((column * TWO_PI) / 6)] as const;
      island.add(box(0.9, 7, 0.9), MASONRY.pale, { at });
    }
    return island
      .add(cylinder(5.4, 0.9, 6), MASONRY.pale, { at: [0, 7.8, 0], turn: [0, Math.PI / 6, 0] })
      .add(cone(5, 3.2, 6), MASONRY.gold, { at: [0, 9.8, 0], turn: [0, Math.PI / 6, 0] });
  }
  for (let tree = 0; tree < 6; tree++) {
    const height = random.between(5, 10);
    const at = [random.between(-4.5, 4.5), height / 2 + 0.6, random.between(-4.5, 4.5)] as const;
    island.add(cone(height / 4.5, height, 6), shade(PALETTE.needles, random.between(0.85, 1.2)), { at });
  }
  return island;
}

function buildPeak(random: Random): Model {
  return new Model()
    .add(
      crag(random, 7, [
        [1.5, -0.4],
        [0.85, 0.3],
        [0.36, 0.78],
      ]),
      FAR_ROCK,
    )
    .add(
      crag(random, 7, [
        [0.46, 0.68],
        [0.2, 1],
        [0, 1.25],
      ]),
      PALETTE.snow,
    );
}

/** What lies around the level: a sea of cloud, the peaks that stand out of it, and islands adrift above. */
export function createSkyline(
  stage: Stage,
  levelMetres: number,
  noise: BaseTexture,
  clock: { seconds: number },
): void {
  const random = new Random().seed(3);
  const model = new Model();
  const around = (share: number, metres: number, y: number): Point => {
    const angle = (share + random.between(-0.02, 0.02)) * TWO_PI;
    return [Math.sin(angle) * metres, y, Math.cos(angle) * metres];
  };
  for (let i = 0; i < ISLANDS; i++) {
    const metres = levelMetres + random.between(10, 190);
    const at = around(i / ISLANDS, metres, random.between(-0.08, 0.16) * metres);
    model.include(buildIsland(random), { at, scale: random.between(0.5, 0.9) + metres / 400 });
  }
  for (let i = 0; i < PEAKS; i++) {
    const metres = random.between(1100, 3400);
    model.include(buildPeak(random), {
      at: around(i / PEAKS, metres, CLOUD_TOPS),
      scale: metres * random.between(0.06, 0.15),
    });
  }
  model.toMesh('skyline', stage.surface);

  const surface = new Surface('cloud sea', stage, {
    uniforms: { noise: 'sampler2D', seconds: 'float' },
    bind(effect): void {
      effect.setTexture('noise', noise);
      effect.setFloat('seconds', clock.seconds);
    },
    fragment: CLOUDS,
    unlit: true,
    twoSided: true,
  });
  new Model()
    .add(panel(CLOUD_SEA_METRES, CLOUD_SEA_METRES), PALETTE.white, {
      at: [0, CLOUD_TOPS, 0],
      turn: [Math.PI / 2, 0, 0],
    })
    .toMesh('cloud sea', surface);
}
