import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { radians } from '../../engine/maths.ts';
import { BANDS, type Manifest } from '../../schema/assets.ts';

/** Indexes into `BANDS`, and one past them for a soldier who is too far to draw. */
export const Band = { near: 0, mid: 1, far: 2, beyond: 3 } as const;

/** The narrowest view that counts as the naked eye. A 10 degree scope then magnifies 8 times. */
const NAKED_EYE = radians(70);

/** How many times nearer things look than they are. */
export function magnificationOf(camera: Camera): number {
  return Math.max(1, Math.tan(NAKED_EYE / 2) * camera.getProjectionMatrix().m[0]);
}

/** Chooses a soldier's band by his apparent distance. */
export class BandEdges {
  /** Beyond this nobody is drawn. */
  readonly farthest: number;
  private readonly edges: Float64Array;
  private readonly overlap: number;

  constructor({ bands, bandOverlap }: Manifest) {
    this.edges = Float64Array.of(0, ...BANDS.map((band) => bands[band].within), Infinity);
    this.overlap = bandOverlap;
    this.farthest = bands.far.within * (1 + bandOverlap);
  }

  bandAt(distance: number): number {
    let band = Band.near as number;
    while (distance >= this.edges[band + 1]) band++;
    return band;
  }

  /** He keeps the band that he had until he is clear of its edges, so that he cannot flicker on one. */
  bandAfter(last: number, distance: number): number {
    const stays =
      distance >= this.edges[last] * (1 - this.overlap) &&
      distance < this.edges[last + 1] * (1 + this.overlap);
    return stays ? last : this.bandAt(distance);
  }
}
