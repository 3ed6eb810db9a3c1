import { length2 } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import type { Place } from '../../engine/vector.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { heightAt, isRock } from '../../space/terrain.ts';
import { glslFloat } from '../kit/shaders.ts';
import { Raster, smoothNoise } from '../kit/textures.ts';
import { blend, PALETTE } from '../palette.ts';

/** Plots lie like bricks, in rows that are turned away from the map's axes. */
const PLOT = { length: 84, width: 52, rowShift: 0.37, cosine: Math.cos(0.42), sine: Math.sin(0.42) };
const PLOTS_ACROSS = 512;
const MOST_RISE_METRES = 19;
const FALLOW_SHARE = 0.18;
const FARMED_METRES_FROM_VILLAGE = 420;
const CROPS = [
  PALETTE.wheat,
  blend(PALETTE.wheat, PALETTE.dryGrass, 0.5),
  PALETTE.wheat,
  PALETTE.crop,
  PALETTE.lushGrass,
  PALETTE.ploughed,
];

/** GLSL for the colour of the crop at a place, with how much of it there is in alpha. */
export const FIELD_CODE = `
vec4 cropAt(vec2 at, float blur, float ragged) {
  const vec2 PLOT = vec2(${glslFloat(PLOT.length)}, ${glslFloat(PLOT.width)});
  const vec2 ALONG = vec2(${glslFloat(PLOT.cosine)}, ${glslFloat(PLOT.sine)});
  vec2 turned = vec2(dot(at, ALONG), at.y * ALONG.x - at.x * ALONG.y);
  vec2 plot = turned / PLOT;
  plot.x += floor(plot.y) * ${glslFloat(PLOT.rowShift)};
  vec4 crop = texelFetch(fields, ivec2(floor(plot)) & ${PLOTS_ACROSS - 1}, 0);
  vec2 inside = (0.5 - abs(fract(plot) - 0.5)) * PLOT;
  float furrow = abs(fract((crop.a > 0.75 ? turned.x : turned.y) / 2.2) - 0.5) * 4.0 - 1.0;
  crop.rgb *= 1.0 + furrow * 0.075 * (1.0 - smoothstep(0.4, 1.8, blur));
  return vec4(crop.rgb, step(0.25, crop.a) * beyond(2.2, min(inside.x, inside.y) + ragged * 2.0, 0.4 + blur * 0.7));
}`;

export interface Plot extends Place {
  readonly column: number;
  readonly row: number;
  readonly heading: number;
  readonly halfWidth: number;
  readonly halfLength: number;
}

/** The plots that are gentle, dry and free, around villages and in stretches of farmland. */
export function findPlots(field: Battlefield): Plot[] {
  const plots: Plot[] = [];
  const shape = {
    heading: Math.atan2(PLOT.cosine, PLOT.sine),
    halfWidth: PLOT.width / 2,
    halfLength: PLOT.length / 2,
  };
  const reach = Math.min(Math.ceil((field.size * 0.75) / PLOT.width), PLOTS_ACROSS / 2 - 1);
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      if (noiseOf(column, row) < FALLOW_SHARE || !isFarmed(field, column, row)) continue;
      plots.push({ column, row, ...placeInPlot(column, row, 0.5, 0.5), ...shape });
    }
  }
  return plots;
}

/** A texel to a plot: its crop's colour, and in alpha 0 if it is wild, else the way that its furrows run. */
export function paintFields(plots: readonly Plot[]): Raster {
  const raster = new Raster(PLOTS_ACROSS);
  for (const { column, row } of plots) {
    const colour = CROPS[Math.floor(noiseOf(column + 1000, row) * CROPS.length)];
    const furrows = noiseOf(column, row + 1000) < 0.5 ? 0.5 : 1;
    raster.set(column & (PLOTS_ACROSS - 1), row & (PLOTS_ACROSS - 1), ...colour, furrows);
  }
  return raster;
}

function placeInPlot(column: number, row: number, along: number, across: number): Place {
  const turnedX = (column + along - row * PLOT.rowShift) * PLOT.length;
  const turnedZ = (row + across) * PLOT.width;
  return { x: turnedX * PLOT.cosine - turnedZ * PLOT.sine, z: turnedX * PLOT.sine + turnedZ * PLOT.cosine };
}

function isFarmed(field: Battlefield, column: number, row: number): boolean {
  const { terrain, villages } = field;
  const middle = placeInPlot(column, row, 0.5, 0.5);
  if (Math.max(Math.abs(middle.x), Math.abs(middle.z)) > field.size / 2 - PLOT.length) return false;
  const isByVillage = villages.some(
    ({ x, z }) => length2(x - middle.x, z - middle.z) < FARMED_METRES_FROM_VILLAGE,
  );
  const isInFarmland = villages.length > 0 && smoothNoise(middle.x / 520, middle.z / 520, 7) > 0.66;
  if (!isByVillage && !isInFarmland) return false;

  const places = [0, 0.5, 1].flatMap((along) =>
    [0, 0.5, 1].map((across) => placeInPlot(column, row, along, across)),
  );
  const heights = places.map(({ x, z }) => heightAt(terrain, x, z));
  const lowest = Math.min(...heights);
  if (lowest < field.waterLevel + 1.5 || Math.max(...heights) - lowest > MOST_RISE_METRES) return false;
  const taken = [
    ...villages.map((village) => ({ ...village, radius: village.radius * 0.75 })),
    ...field.woods,
    ...field.bases,
    ...field.points,
  ];
  return places.every(
    ({ x, z }) =>
      !isRock(field, x, z) && taken.every((patch) => length2(patch.x - x, patch.z - z) > patch.radius * 0.9),
  );
}
