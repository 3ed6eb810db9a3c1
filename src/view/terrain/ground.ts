import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Battlefield, Terrain } from '../../space/battlefield.ts';
import type { SurfaceOptions } from '../kit/surface.ts';
import { createNoiseTexture, floatTexture } from '../kit/textures.ts';
import type { Stage } from '../stage.ts';
import { paintCover } from './cover-map.ts';
import { findPlots, paintFields } from './field-map.ts';
import { groundCode } from './ground-shader.ts';
import { buildHeightLevels, type HeightLevel } from './height-levels.ts';
import { paintFacets, paintRelief } from './relief-map.ts';
import { paintRoads } from './road-map.ts';
import { paintShade } from './shade-map.ts';

/** The ground as shaders know it, shared by the terrain, the grass on it and the water over it. */
export interface Ground {
  readonly terrain: Terrain;
  readonly levels: readonly HeightLevel[];
  /** Where each level starts in the `heights` texture. */
  readonly firstRows: readonly number[];
  readonly noise: BaseTexture;
  /** Gives a surface `heightAt` and `patchAt`, and the uniform `seconds`. */
  readonly shading: SurfaceOptions;
}

export function createGround(stage: Stage, field: Battlefield, clock: { seconds: number }): Ground {
  const { scene, daylight } = stage;
  const { terrain } = field;
  const levels = buildHeightLevels(terrain);
  const { atlas, firstRows } = stack(levels);
  const plots = findPlots(field);
  const textures = {
    heights: floatTexture(scene, atlas, terrain.samples, 1),
    noise: createNoiseTexture(stage),
    cover: paintCover(field).toTexture(stage, 'averaged'),
    relief: paintRelief(field, daylight.towardSun).toTexture(stage, 'averaged'),
    facets: paintFacets(field, daylight.towardSun).toTexture(stage, 'exact'),
    fields: paintFields(plots).toTexture(stage, 'exact'),
    roads: paintRoads(field).toTexture(stage, 'exact'),
    shade: paintShade(field, plots, daylight.towardSun).toTexture(stage, 'averaged'),
  };
  const samplers = Object.entries(textures);
  const code = groundCode(field);
  const shading: SurfaceOptions = {
    uniforms: {
      seconds: 'float',
      ...Object.fromEntries(samplers.map(([name]) => [name, 'highp sampler2D'])),
    },
    vertexFunctions: code,
    fragmentFunctions: code,
    bind: (effect) => {
      effect.setFloat('seconds', clock.seconds);
      for (const [name, texture] of samplers) effect.setTexture(name, texture);
    },
  };
  return { terrain, levels, firstRows, noise: textures.noise, shading };
}

function stack(levels: readonly HeightLevel[]): { atlas: Float32Array; firstRows: number[] } {
  const width = levels[0].samples;
  const atlas = new Float32Array(width * levels.reduce((rows, level) => rows + level.samples, 0));
  const firstRows: number[] = [];
  let nextRow = 0;
  for (const { samples, heights } of levels) {
    firstRows.push(nextRow);
    for (let row = 0; row < samples; row++) {
      atlas.set(heights.subarray(row * samples, (row + 1) * samples), nextRow++ * width);
    }
  }
  return { atlas, firstRows };
}
