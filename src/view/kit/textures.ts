import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { lerp, smoothstep } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import type { Stage } from '../stage.ts';

const NOISE_TEXELS = 256;

/** A square of four channels, each from 0 to 1, kept as bytes. */
export class Raster {
  readonly bytes: Uint8ClampedArray;

  constructor(readonly side: number) {
    this.bytes = new Uint8ClampedArray(side * side * 4);
  }

  get(column: number, row: number, channel: number): number {
    return this.bytes[(row * this.side + column) * 4 + channel] / 255;
  }

  set(column: number, row: number, red: number, green: number, blue: number, alpha: number): void {
    const at = (row * this.side + column) * 4;
    this.bytes[at] = red * 255;
    this.bytes[at + 1] = green * 255;
    this.bytes[at + 2] = blue * 255;
    this.bytes[at + 3] = alpha * 255;
  }

  /** `averaged` texels are blended together in the distance; `exact` ones never are. */
  toTexture({ scene, quality }: Stage, sampling: 'averaged' | 'exact'): RawTexture {
    const isAveraged = sampling === 'averaged';
    const averaging = quality.richPixels
      ? Constants.TEXTURE_LINEAR_LINEAR_MIPLINEAR
      : Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST;
    const mode = isAveraged ? averaging : Constants.TEXTURE_LINEAR_LINEAR;
    const data = new Uint8Array(this.bytes.buffer);
    const texture = RawTexture.CreateRGBATexture(data, this.side, this.side, scene, isAveraged, false, mode);
    texture.anisotropicFilteringLevel = isAveraged && quality.richPixels ? 4 : 1;
    return texture;
  }
}

/** Floats for `texelFetch`, one or four to a texel. */
export function floatTexture(scene: Scene, data: Float32Array, width: number, channels: 1 | 4): RawTexture {
  const format = channels === 1 ? Constants.TEXTUREFORMAT_R : Constants.TEXTUREFORMAT_RGBA;
  const { TEXTURE_NEAREST_SAMPLINGMODE: mode, TEXTURETYPE_FLOAT: type } = Constants;
  return new RawTexture(data, width, data.length / channels / width, format, scene, false, false, mode, type);
}

/** Smooth noise from 0 to 1 with a bump to each unit, which repeats after `period` units (a power of two). */
export function smoothNoise(x: number, y: number, seed: number, period = 1024): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(0, 1, x - column);
  const [left, right] = [column & (period - 1), (column + 1) & (period - 1)];
  const near = (row & (period - 1)) * period;
  const far = ((row + 1) & (period - 1)) * period;
  return lerp(
    lerp(noiseOf(seed, near + left), noiseOf(seed, near + right), across),
    lerp(noiseOf(seed, far + left), noiseOf(seed, far + right), across),
    smoothstep(0, 1, y - row),
  );
}

/** Tiling noise: billows in red and green, 64 blotches across in blue, and grain in alpha. */
export function createNoiseTexture(stage: Stage): RawTexture {
  const raster = new Raster(NOISE_TEXELS);
  const octave = (column: number, row: number, bumps: number, seed: number): number =>
    smoothNoise((column * bumps) / NOISE_TEXELS, (row * bumps) / NOISE_TEXELS, seed + bumps, bumps);
  const billows = (column: number, row: number, seed: number): number =>
    octave(column, row, 8, seed) * 0.52 +
    octave(column + 5, row + 9, 16, seed) * 0.27 +
    octave(column + 3, row + 2, 32, seed) * 0.14 +
    octave(column + 1, row + 3, 64, seed) * 0.07;
  for (let row = 0; row < NOISE_TEXELS; row++) {
    for (let column = 0; column < NOISE_TEXELS; column++) {
      const blotch = octave(column, row, 64, 300);
      raster.set(
        column,
        row,
        billows(column, row, 100),
        billows(column, row, 200),
        blotch,
        noiseOf(column, row),
      );
    }
  }
  const texture = raster.toTexture(stage, 'averaged');
  texture.wrapU = texture.wrapV = Constants.TEXTURE_WRAP_ADDRESSMODE;
  return texture;
}
