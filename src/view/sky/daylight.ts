import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { radians } from '../../engine/maths.ts';
import { type Colour, rgb, shade } from '../palette.ts';

export const TIMES_OF_DAY = ['day', 'dawn', 'dusk'] as const;
export type TimeOfDay = (typeof TIMES_OF_DAY)[number];

export interface Daylight {
  /** A unit vector. */
  readonly towardSun: Vector3;
  readonly sunlight: Colour;
  /** What falls on a face that looks up, and on one that looks down, in the shade. */
  readonly skylight: Colour;
  readonly groundlight: Colour;
  readonly zenith: Colour;
  /** Also the colour of the haze, so that far land melts into the sky. */
  readonly horizon: Colour;
  /** The horizon on the sun's side. */
  readonly glow: Colour;
  /** Of the haze at sea level, per metre. */
  readonly hazeDensity: number;
}

function toward(headingDegrees: number, elevationDegrees: number): Vector3 {
  const heading = radians(headingDegrees);
  const rise = Math.tan(radians(elevationDegrees));
  return new Vector3(Math.sin(heading), rise, Math.cos(heading)).normalize();
}

export const DAYLIGHT: Readonly<Record<TimeOfDay, Daylight>> = {
  day: {
    towardSun: toward(192, 36),
    sunlight: shade(rgb(0xfff0d2), 1.13),
    skylight: rgb(0x9aaccf),
    groundlight: rgb(0xb2a488),
    zenith: rgb(0x3f7fd6),
    horizon: shade(rgb(0xabcdf4), 1.08),
    glow: shade(rgb(0xfff6e0), 1.2),
    hazeDensity: 1 / 8000,
  },
  dawn: {
    towardSun: toward(125, 18),
    sunlight: shade(rgb(0xffd8aa), 1.48),
    skylight: rgb(0x9caacf),
    groundlight: rgb(0x807672),
    zenith: rgb(0x5680c4),
    horizon: shade(rgb(0xd9cbdb), 1.02),
    glow: shade(rgb(0xffd8a2), 1.3),
    hazeDensity: 1 / 5000,
  },
  dusk: {
    towardSun: toward(232, 16),
    sunlight: shade(rgb(0xffbe88), 1.56),
    skylight: rgb(0x9da1cc),
    groundlight: rgb(0x85726a),
    zenith: rgb(0x3f5c9e),
    horizon: rgb(0xc49fae),
    glow: shade(rgb(0xffa55e), 1.35),
    hazeDensity: 1 / 6000,
  },
};
