import { clamp, length2 } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { Raster } from '../kit/textures.ts';

/** How far from a centre line its offset is recorded. */
export const ROAD_REACH_METRES = 18;
const FINEST_TEXEL_METRES = 3;
const MOST_TEXELS = 2048;

export function roadTexelMetres(size: number): number {
  return size / Math.min(MOST_TEXELS, Math.ceil(size / FINEST_TEXEL_METRES));
}

/**
 * Each texel holds its offset from the nearest centre line, its nearness to it, and half that road's width.
 * Offsets blend exactly between texels, so a road has sharp edges and ruts though it is only two texels wide.
 */
export function paintRoads({ roads, size }: Battlefield): Raster {
  const raster = new Raster(Math.round(size / roadTexelMetres(size)));
  for (const { centreLine, width } of roads) {
    for (let end = 1; end < centreLine.length; end++) {
      paintStretch(raster, size, centreLine[end - 1], centreLine[end], width);
    }
  }
  return raster;
}

function paintStretch(raster: Raster, size: number, from: Place, to: Place, width: number): void {
  const texel = size / raster.side;
  const texelOf = (metres: number): number =>
    clamp(Math.floor((metres + size / 2) / texel), 0, raster.side - 1);
  const [west, south] = [Math.min(from.x, to.x), Math.min(from.z, to.z)].map((least) =>
    texelOf(least - ROAD_REACH_METRES),
  );
  const [east, north] = [Math.max(from.x, to.x), Math.max(from.z, to.z)].map((most) =>
    texelOf(most + ROAD_REACH_METRES),
  );
  const [runX, runZ] = [to.x - from.x, to.z - from.z];
  for (let row = south; row <= north; row++) {
    for (let column = west; column <= east; column++) {
      const x = (column + 0.5) * texel - size / 2 - from.x;
      const z = (row + 0.5) * texel - size / 2 - from.z;
      const share = clamp((x * runX + z * runZ) / (runX * runX + runZ * runZ || 1), 0, 1);
      const offsetX = (x - runX * share) / ROAD_REACH_METRES;
      const offsetZ = (z - runZ * share) / ROAD_REACH_METRES;
      const nearness = 1 - length2(offsetX, offsetZ);
      if (nearness <= raster.get(column, row, 2)) continue;
      raster.set(column, row, 0.5 + offsetX / 2, 0.5 + offsetZ / 2, nearness, width / 2 / ROAD_REACH_METRES);
    }
  }
}
