import type { Battlefield } from '../../space/battlefield.ts';
import { glslFloat, glslVec3 } from '../kit/shaders.ts';
import { PALETTE } from '../palette.ts';
import { FIELD_CODE } from './field-map.ts';
import { SHORE_METRES } from './relief-map.ts';
import { ROAD_REACH_METRES, roadTexelMetres } from './road-map.ts';

/**
 * GLSL for the look of the ground at a place. Roads, fields and shores are painted here, not modelled, so they
 * lie exactly on the ground at every level of detail. `blur` is the metres that one pixel covers.
 */
export function groundCode({ terrain, size, waterLevel }: Battlefield): string {
  return `
const float SIZE = ${glslFloat(size)};
const float SPACING = ${glslFloat(terrain.spacing)};
const float CELLS = ${glslFloat(terrain.samples - 1)};
const float WATER_LEVEL = ${glslFloat(waterLevel)};
const float ROAD_REACH = ${glslFloat(ROAD_REACH_METRES)};

struct Patch {
  vec3 colour;
  float sun;
  float shadow;
  float openness;
  // How much grass grows, from 0 to 1.
  float growth;
};

vec2 cellAt(vec2 at) {
  return clamp((at + SIZE * 0.5) / SPACING, 0.0, CELLS - 0.001);
}

float heightAt(vec2 at) {
  vec2 cell = cellAt(at);
  ivec2 first = ivec2(cell);
  vec2 within = fract(cell);
  float start = texelFetch(heights, first, 0).r;
  float between = texelFetch(heights, first + (within.x > within.y ? ivec2(1, 0) : ivec2(0, 1)), 0).r;
  float end = texelFetch(heights, first + 1, 0).r;
  return start + (between - start) * max(within.x, within.y) + (end - between) * min(within.x, within.y);
}

float beyond(float edge, float value, float softness) {
  return clamp((value - edge) / softness + 0.5, 0.0, 1.0);
}

${FIELD_CODE}

// Metres from the nearest centre line, and half that road's width.
vec2 roadAt(vec2 at) {
  vec4 road = textureLod(roads, at / SIZE + 0.5, 0.0);
  float offset = length(road.xy * 2.0 - 1.0) * ROAD_REACH;
  // Midway between two roads the offsets cancel out, but the plain distance does not.
  float atLeast = (1.0 - road.z) * ROAD_REACH - ${glslFloat(roadTexelMetres(size) * 0.6)};
  return vec2(max(offset, atLeast), road.w * ROAD_REACH);
}

// The rule itself near the camera, and a smoothed copy far away. Gives the sun on the ground, and how rocky it is.
vec2 facetAt(vec2 cell, float blur, vec2 smoothed) {
  float crisp = 1.0 - smoothstep(3.0, 14.0, blur);
  vec4 both = texelFetch(facets, ivec2(cell), 0);
  vec2 facet = fract(cell.x) > fract(cell.y) ? both.xz : both.yw;
  float rock = max(facet.y * crisp, smoothed.y);
  return vec2(mix(smoothed.x, facet.x, crisp * mix(0.8, 1.0, rock)), rock);
}

// Each layer is behind a branch, since most pixels have none of them.
Patch patchAt(vec2 at, float blur) {
  vec2 cell = cellAt(at);
  vec2 sampled = (cell + 0.5) / (CELLS + 1.0);
  vec4 plants = texture(cover, sampled);
  vec4 lie = texture(relief, sampled);
  vec4 shaded = texture(shade, at / SIZE + 0.5);
#ifdef RICH_PIXELS
  vec4 broad = texture(noise, at * mat2(0.8, 0.6, -0.6, 0.8) / 170.0) - 0.5;
  vec4 fine = texture(noise, at / 11.0) - 0.5;
  float ragged = broad.g + fine.r * 0.35;
#else
  vec4 fine = texture(noise, at / 16.0) - 0.5;
  vec4 broad = vec4(0.0);
  float ragged = fine.r * 0.5;
#endif

  vec3 colour = plants.rgb;
#ifdef RICH_PIXELS
  colour *= 1.0 + vec3(0.11, 0.055, 0.02) * (beyond(0.04, broad.r + fine.g * 0.25, 0.04 + blur * 0.02) - 0.5);
#endif
  float growth = 1.0;

  if (shaded.b > 0.0) {
    vec4 crop = cropAt(at, blur, ragged);
    colour = mix(colour, crop.rgb, crop.a);
    growth -= crop.a * step(crop.g, crop.r * 0.83);
  }
  // Little grows where feet go, or where walls and crowns shut out the sky.
  float trodden = min(plants.a + shaded.g * 1.2, 0.8);
  if (trodden > 0.01) {
    float bare = beyond(0.5, trodden * (1.0 + ragged * 2.2), 0.12 + blur * 0.03);
    colour = mix(colour, ${glslVec3(PALETTE.dirt)}, max(bare * 0.9, trodden * 0.6));
    growth -= bare;
  }
  float aboveWater = (lie.b * 2.0 - 1.0) * ${glslFloat(SHORE_METRES)};
  if (aboveWater < 2.5) {
    float beach = 1.0 - beyond(0.55, aboveWater + ragged * 0.9, 0.12 + min(blur * 0.1, 0.5));
    colour = mix(colour, ${glslVec3(PALETTE.sand)} * (0.8 + 0.2 * beyond(0.2, aboveWater, 0.4)), beach);
    growth -= beach;
  }
  if (shaded.a > 0.0) {
    vec2 road = roadAt(at);
    float offRoad = road.x - road.y + ragged * 1.6;
    float paved = (1.0 - beyond(0.0, offRoad, 0.15 + blur * 0.6)) * min(1.0, 12.0 / (blur + 0.01));
    paved *= beyond(0.0, aboveWater, 0.5);
    float rut = 1.0 - smoothstep(0.15, 0.5 + blur, abs(abs(road.x - road.y * 0.48) - 0.9 + ragged * 0.5));
    float wear = 1.02 - rut * (0.085 + ragged * 0.16) / (1.0 + blur) - 0.09 * smoothstep(-1.2, 0.0, offRoad);
    vec3 verge = mix(plants.rgb, ${glslVec3(PALETTE.dirt)}, 0.25);
    colour = mix(colour, verge, (1.0 - smoothstep(1.5, 3.0 + blur * 0.2, offRoad)) * max(growth, 0.0));
    colour = mix(colour, ${glslVec3(PALETTE.road)} * wear, paved);
    growth -= 1.0 - beyond(0.0, offRoad, 1.0);
  }
  vec2 facet = vec2(lie.r, 0.0);
#ifndef RICH_PIXELS
  if (lie.a > 0.0)
#endif
  {
    facet = facetAt(cell, blur, vec2(lie.r, beyond(0.5, lie.a * (1.0 + ragged * 1.4), 0.08 + min(blur * 0.04, 0.8))));
    colour = mix(colour, ${glslVec3(PALETTE.dirt)}, lie.a * 0.7);
    colour = mix(colour, ${glslVec3(PALETTE.rock)} * (1.0 + broad.r * 0.35), facet.y);
  }

  colour *= 1.0 + broad.b * 0.04 + fine.b * 0.07 + fine.a * 0.13 + fine.g * 0.1;
  return Patch(colour, facet.x * lie.g, shaded.r, 1.0 - shaded.g, growth - facet.y);
}`;
}
