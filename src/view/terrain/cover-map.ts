import { length2, smoothstep } from '../../engine/maths.ts';
import { type Battlefield, OBSTACLE_KINDS, type Patch } from '../../space/battlefield.ts';
import { Raster, smoothNoise } from '../kit/textures.ts';
import { blend, type Colour, PALETTE } from '../palette.ts';

/** Grass is lush by the water and dries out over this many metres of height. */
const DRYING_METRES = 160;

export function grassColour(x: number, z: number, aboveWater: number): Colour {
  const patches = smoothNoise(x / 310, z / 310, 1) * 0.5 + smoothNoise(x / 60, z / 60, 2) * 0.5;
  const dryness = patches + (smoothstep(0, DRYING_METRES, aboveWater) - 0.12) * 0.3;
  return dryness < 0.47
    ? blend(PALETTE.lushGrass, PALETTE.grass, smoothstep(0.15, 0.47, dryness))
    : blend(PALETTE.grass, PALETTE.dryGrass, smoothstep(0.47, 0.85, dryness));
}

/** For each height sample: the colour of what grows there, and in alpha how trodden it is. */
export function paintCover(field: Battlefield): Raster {
  const { samples, spacing, heights, size } = field.terrain;
  const canopy = new Float32Array(samples * samples);
  const trodden = new Float32Array(samples * samples);
  const stamp = (layer: Float32Array, { x, z, radius }: Patch, amount: number): void => {
    const sampleOf = (metres: number): number => Math.round((metres + size / 2) / spacing);
    const [west, south] = [x, z].map((metres) => Math.max(0, sampleOf(metres - radius)));
    const [east, north] = [x, z].map((metres) => Math.min(samples - 1, sampleOf(metres + radius)));
    for (let row = south; row <= north; row++) {
      for (let column = west; column <= east; column++) {
        const distance = length2(column * spacing - size / 2 - x, row * spacing - size / 2 - z);
        layer[row * samples + column] += amount * (1 - smoothstep(radius * 0.3, radius, distance));
      }
    }
  };

  const { count, kind, x, z } = field.obstacles;
  for (let index = 0; index < count; index++) {
    const name = OBSTACLE_KINDS[kind[index]];
    const around = { x: x[index], z: z[index], radius: 18 };
    if (name === 'tree') stamp(canopy, around, 0.28);
    else if (name === 'house' || name === 'hut') stamp(trodden, around, 0.25);
  }
  for (const point of field.points) stamp(trodden, { ...point, radius: point.radius * 1.3 }, 0.44);
  for (const base of field.bases) stamp(trodden, { ...base, radius: Math.min(base.radius, 90) }, 0.68);

  const raster = new Raster(samples);
  heights.forEach((height, index) => {
    const [column, row] = [index % samples, Math.floor(index / samples)];
    const grass = grassColour(
      column * spacing - size / 2,
      row * spacing - size / 2,
      height - field.waterLevel,
    );
    const colour = blend(grass, PALETTE.woodFloor, Math.min(0.85, canopy[index]));
    raster.set(column, row, colour[0], colour[1], colour[2], Math.min(0.75, trodden[index]));
  });
  return raster;
}
