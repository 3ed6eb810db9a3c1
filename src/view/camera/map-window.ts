import { clamp } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';

const LEAST_METRES = 450;
/** It can draw back a little beyond the map's edges. */
const MOST_MAPS = 1.15;

/** The part of a map that is in view, round its centre `x`, `z`. */
export class MapWindow implements Place {
  x = 0;
  z = 0;
  /** Across the shorter side of the screen. */
  metres: number;

  constructor(private readonly mapMetres: number) {
    this.metres = mapMetres;
  }

  show({ x, z }: Place, metres: number): void {
    const edge = this.mapMetres / 2;
    this.x = clamp(x, -edge, edge);
    this.z = clamp(z, -edge, edge);
    this.metres = clamp(metres, Math.min(LEAST_METRES, this.mapMetres), this.mapMetres * MOST_MAPS);
  }

  /** In windows. */
  pan(east: number, north: number): void {
    this.show({ x: this.x + east * this.metres, z: this.z + north * this.metres }, this.metres);
  }

  /** The place `about` stays where it is on the screen. */
  zoom(times: number, about: Place = this): void {
    const { x, z, metres } = this;
    this.show(this, metres / times);
    const left = 1 - this.metres / metres;
    this.show({ x: x + (about.x - x) * left, z: z + (about.z - z) * left }, this.metres);
  }
}
