import { type Colour, PALETTE } from '../palette.ts';
import { Look } from './sprite-surface.ts';

/** A handful of like particles. Pairs run from birth to death. */
export interface Layer {
  readonly look: number;
  readonly count: number;
  /** The longest that one lives. */
  readonly seconds: number;
  readonly radius: readonly [number, number];
  readonly colour: Colour;
  readonly opacity: number;
  /** The share of its life for which it glows. */
  readonly hotFor: number;
  /** The most at which one is thrown along the burst's direction, and in any other, in metres a second. */
  readonly speed: number;
  readonly scatter: number;
  /** Per second. */
  readonly drag: number;
  /** Metres a second. What rises also drifts with the wind. */
  readonly rise: number;
  readonly gravity: number;
  /** It is never drawn with a smaller radius than this. */
  readonly leastPixels: number;
}

/** Something that is seen to happen in one place. */
export interface Recipe {
  readonly layers: readonly Layer[];
  readonly seconds: number;
  /** It is not drawn from farther than this, at medium quality and to the naked eye. */
  readonly seenWithin: number;
  /** No particle gets farther from where it began. */
  readonly reach: number;
}

const PLAIN: Layer = {
  look: Look.puff,
  count: 1,
  seconds: 1,
  radius: [1, 1],
  colour: PALETTE.dust,
  opacity: 1,
  hotFor: 0,
  speed: 0,
  scatter: 0,
  drag: 3,
  rise: 0,
  gravity: 0,
  leastPixels: 0,
};

export const puffs = (layer: Partial<Layer>): Layer => ({ ...PLAIN, ...layer });

export const chips = (layer: Partial<Layer>): Layer =>
  puffs({ look: Look.chip, drag: 0.6, gravity: 12, ...layer });

export const flash = (radius: number, seconds: number, leastPixels: number): Layer =>
  puffs({ look: Look.flash, radius: [radius, radius * 0.8], seconds, hotFor: 4, leastPixels });

/** Metres a second. */
export const WIND = { x: 1.5, z: 0.7 };

function reachOf({ speed, scatter, drag, rise, seconds, radius }: Layer): number {
  const thrown = (speed + scatter * 2) * Math.min(seconds, 1 / drag);
  return thrown + (rise + WIND.x + WIND.z) * seconds + radius[1];
}

export function recipe(seenWithin: number, ...layers: Layer[]): Recipe {
  return {
    layers,
    seenWithin,
    seconds: Math.max(...layers.map(({ seconds }) => seconds)),
    reach: Math.max(...layers.map(reachOf)),
  };
}
