import type { Battlefield } from '../../space/battlefield.ts';
import { Model } from '../kit/model.ts';
import { glslVec3 } from '../kit/shaders.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { Ground } from './ground.ts';

const TILE_CELLS = 8;

/** Depth comes from the real heights, so the shoreline stays put whatever level of ground is drawn. */
const FRAGMENT = `
vec3 ray = normalize(place - cameraPosition);
float depth = WATER_LEVEL - heightAt(place.xz);
vec4 swell = texture(noise, place.xz / 60.0 + seconds * vec2(0.006, 0.004)) - 0.5;
#ifdef RICH_PIXELS
swell += (texture(noise, place.zx / vec2(7.0, 12.0) - seconds * vec2(0.03, 0.012)) - 0.5) * 1.1;
#endif
vec3 mirrored = reflect(ray, normalize(vec3(swell.r + swell.b * 0.2, 4.0, swell.g)));
float grazing = clamp(1.0 + ray.y + (swell.g + swell.b * 0.3) * 0.16, 0.0, 1.0);
grazing *= grazing;
float mirror = 0.06 + 0.5 * grazing * grazing;
float foam = 1.0 - beyond(0.1 + 0.04 * sin(seconds * 1.3), depth + swell.r * 0.25, 0.05);

colour.rgb = mix(${glslVec3(PALETTE.shallows)}, ${glslVec3(PALETTE.deepWater)}, smoothstep(0.0, 3.2, depth));
colour.rgb = mix(colour.rgb * sqrt(1.0 - mirror), vec3(0.9), foam * 0.7);
colour.a = smoothstep(0.0, 0.04, depth) * max(foam * 0.7, mix(0.45 + mirror, 1.0, smoothstep(0.0, 1.6, depth)));
glow = skyToward(vec3(mirrored.x, abs(mirrored.y) + 0.1, mirrored.z)) * mirror * (1.0 - foam);
glow += SUNLIGHT * smoothstep(0.988, 0.998, dot(mirrored, TOWARD_SUN)) * (1.0 - shadow);`;

/** Level tiles over the wet parts of the map only, since clear pixels cost as much as any. */
export function createWater(stage: Stage, field: Battlefield, ground: Ground): void {
  const { samples, spacing, size } = field.terrain;
  const model = new Model();
  const metres = (sample: number): number => Math.min(sample, samples - 1) * spacing - size / 2;
  for (let row = 0; row < samples - 1; row += TILE_CELLS) {
    for (let column = 0; column < samples - 1; column += TILE_CELLS) {
      if (!isWet(field, column, row)) continue;
      const [west, east, south, north] = [column, column + TILE_CELLS, row, row + TILE_CELLS].map(metres);
      const y = field.waterLevel;
      model.add(
        [
          [
            [west, y, south],
            [west, y, north],
            [east, y, north],
            [east, y, south],
          ],
        ],
        PALETTE.white,
      );
    }
  }
  if (model.triangles === 0) return;
  const surface = new Surface('water', stage, { ...ground.shading, fragment: FRAGMENT, blend: 'alpha' });
  // Smoke and spray are always in front of it.
  model.toMesh('water', surface).alphaIndex = 0;
}

function isWet({ terrain, waterLevel }: Battlefield, column: number, firstRow: number): boolean {
  const { samples, heights } = terrain;
  const end = Math.min(column + TILE_CELLS + 1, samples);
  for (let row = firstRow; row <= Math.min(firstRow + TILE_CELLS, samples - 1); row++) {
    if (heights.subarray(row * samples + column, row * samples + end).some((y) => y < waterLevel))
      return true;
  }
  return false;
}
