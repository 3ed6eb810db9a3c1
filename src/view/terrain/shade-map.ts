import { clamp, length2 } from '../../engine/maths.ts';
import type { Vector } from '../../engine/vector.ts';
import { type Battlefield, OBSTACLE_KINDS } from '../../space/battlefield.ts';
import { heightAt } from '../../space/terrain.ts';
import { Raster } from '../kit/textures.ts';
import type { Plot } from './field-map.ts';

const FINEST_TEXEL_METRES = 1.4;
const MOST_TEXELS = 2048;
const [SHADOW, GLOOM, FIELD, ROAD] = [0, 1, 2, 3];
const VERGE_METRES = 4;
/** A crown's radius, and the heights between which it is thick, as shares of its tree's height. */
const CROWN = { radius: 0.22, from: 0.35, to: 0.8 };

interface Footprint {
  readonly x: number;
  readonly z: number;
  readonly heading: number;
  readonly halfWidth: number;
  readonly halfLength: number;
  /** The metres by which the rectangle is rounded out. */
  readonly rounding: number;
}

/**
 * The shadows of trees and buildings, for beyond the shadow map, and in green the sky that they shut out. Blue and
 * alpha mark where fields and roads may be, to spare the shader from looking for them elsewhere.
 */
export function paintShade(field: Battlefield, plots: readonly Plot[], towardSun: Vector): Raster {
  const raster = new Raster(Math.min(MOST_TEXELS, Math.ceil(field.size / FINEST_TEXEL_METRES)));
  paintObstacles(raster, field, towardSun);
  const margin = (2 * field.size) / raster.side;
  const mark = (channel: number, area: Omit<Footprint, 'rounding'>): void => {
    const wider = { halfWidth: area.halfWidth + margin, halfLength: area.halfLength + margin };
    stamp(raster, field.size, { ...area, ...wider, rounding: 0 }, channel, 1, 1);
  };
  for (const plot of plots) mark(FIELD, plot);
  for (const { centreLine, width } of field.roads) {
    centreLine.slice(1).forEach((to, step) => {
      const from = centreLine[step];
      const [runX, runZ] = [to.x - from.x, to.z - from.z];
      const halfWidth = width / 2 + VERGE_METRES;
      const middle = { x: from.x + runX / 2, z: from.z + runZ / 2, heading: Math.atan2(runX, runZ) };
      mark(ROAD, { ...middle, halfWidth, halfLength: length2(runX, runZ) / 2 + halfWidth });
    });
  }
  return raster;
}

function paintObstacles(raster: Raster, { obstacles, terrain, size }: Battlefield, towardSun: Vector): void {
  const texel = size / raster.side;
  const [leanX, leanZ] = [-towardSun.x / towardSun.y, -towardSun.z / towardSun.y];
  for (let index = 0; index < obstacles.count; index++) {
    const [x, z] = [obstacles.x[index], obstacles.z[index]];
    const height = obstacles.top[index] - heightAt(terrain, x, z);
    const isTree = OBSTACLE_KINDS[obstacles.kind[index]] === 'tree';
    const footprint = {
      x,
      z,
      heading: obstacles.heading[index],
      halfWidth: obstacles.halfWidth[index],
      halfLength: obstacles.halfLength[index],
      rounding: isTree ? height * CROWN.radius : 0,
    };
    stamp(raster, size, footprint, GLOOM, isTree ? 0.2 : 0.4, Math.max(texel, 4));

    const [from, to] = isTree ? [height * CROWN.from, height * CROWN.to] : [0, height * 0.8];
    const rise = Math.max(texel, footprint.rounding) / length2(leanX, leanZ);
    for (let up = from; up <= to; up += rise) {
      stamp(raster, size, { ...footprint, x: x + leanX * up, z: z + leanZ * up }, SHADOW, 0.9, texel);
    }
  }
}

function stamp(
  raster: Raster,
  size: number,
  footprint: Footprint,
  channel: number,
  depth: number,
  blur: number,
): void {
  const { x, z, heading, halfWidth, halfLength, rounding } = footprint;
  const texel = size / raster.side;
  const reach = length2(halfWidth, halfLength) + rounding + blur / 2;
  const texelOf = (metres: number): number =>
    clamp(Math.floor((metres + size / 2) / texel), 0, raster.side - 1);
  const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
  for (let row = texelOf(z - reach); row <= texelOf(z + reach); row++) {
    for (let column = texelOf(x - reach); column <= texelOf(x + reach); column++) {
      const east = (column + 0.5) * texel - size / 2 - x;
      const north = (row + 0.5) * texel - size / 2 - z;
      const across = Math.abs(east * cosine - north * sine) - halfWidth;
      const along = Math.abs(east * sine + north * cosine) - halfLength;
      const outside = (rounding > 0 ? length2(east, north) : Math.max(across, along)) - rounding;
      const at = (row * raster.side + column) * 4 + channel;
      raster.bytes[at] = Math.max(raster.bytes[at], 255 * depth * clamp(0.5 - outside / blur, 0, 1));
    }
  }
}
