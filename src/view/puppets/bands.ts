import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { BANDS, type Manifest } from '../../schema/assets.ts';
import { createShot, halfHeightOf } from '../camera/shot.ts';

/** Indexes into `BANDS`, and one past them for a soldier who is too far to draw. */
export const Band = { near: 0, mid: 1, far: 2, beyond: 3 } as const;

/** Half the picture's height in the narrowest view that is still the naked eye's: a 10 degree scope is then 8x. */
const NAKED_EYE = halfHeightOf(createShot(70));

/** How many times nearer things look than they are. */
export function magnificationOf(camera: Camera): number {
  return Math.max(1, NAKED_EYE * camera.getProjectionMatrix().m[5]);
}

/** Chooses a soldier's band by his apparent distance. */
export class BandEdges {
  /** Beyond this nobody is drawn. */
  readonly farthest: number;
  private readonly edges: Float64Array;
  /** By band, the distances between which a soldier who has it keeps it. */
  readonly keptFrom: Float64Array;
  readonly keptTo: Float64Array;

  constructor({ bands, bandOverlap }: Manifest) {
    this.edges = Float64Array.of(0, ...BANDS.map((band) => bands[band].within), Infinity);
    this.keptFrom = this.edges.map((edge) => edge * (1 - bandOverlap));
    this.keptTo = this.edges.slice(1).map((edge) => edge * (1 + bandOverlap));
    this.farthest = bands.far.within * (1 + bandOverlap);
  }

  bandAt(distance: number): number {
    let band = Band.near as number;
    while (distance >= this.edges[band + 1]) band++;
    return band;
  }

  /** He keeps the band that he had until he is clear of its edges, so that he cannot flicker on one. */
  bandAfter(last: number, distance: number): number {
    return distance >= this.keptFrom[last] && distance < this.keptTo[last] ? last : this.bandAt(distance);
  }
}
