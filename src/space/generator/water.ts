import { clamp } from '../../engine/maths.ts';
import type { Terrain } from '../battlefield.ts';
import type { Line } from '../lines.ts';
import { placeOf, type Features, type Pair } from '../plan.ts';
import { ease, sculpt, vertexX, vertexZ } from './sculpt.ts';

const DEPTH = 4;
const BED_GRADIENT = 0.3;
const BANK_GRADIENT = 0.2;
const BANK_HEIGHT = 2;
const FORD_DEPTH = 0.45;
const FORD_EDGE = 20;

export interface WaterStyle {
  readonly level: number;
  /** How far from a shore the ground has its own height again. */
  readonly valleyWidth: number;
  readonly courseThrough: (places: readonly Pair[]) => Line;
  /** How far a lake's shore wanders from its circle, as a share of its radius: from -0.5 to 0.5. */
  readonly lakeWander: (x: number, z: number) => number;
}

/** All water lies at one level, so lakes and rivers are dug down to it. */
export function digWater(terrain: Terrain, { lakes, rivers, fords }: Features, style: WaterStyle): void {
  const { level, valleyWidth } = style;
  const dig = (height: number, fromShore: number, depth = DEPTH): number => {
    const shore =
      level + clamp(fromShore * (fromShore < 0 ? BED_GRADIENT : BANK_GRADIENT), -depth, BANK_HEIGHT);
    return Math.min(height, ease(shore, height, fromShore, 0, valleyWidth));
  };
  for (const { at, radius } of lakes) {
    sculpt(terrain, [placeOf(at)], 1.5 * radius + valleyWidth, (height, distance, _, vertex) =>
      dig(
        height,
        distance - radius * (1 + style.lakeWander(vertexX(terrain, vertex), vertexZ(terrain, vertex))),
      ),
    );
  }
  for (const { course, width, isShallow } of rivers) {
    const line = style.courseThrough(course);
    sculpt(terrain, line, width / 2 + valleyWidth, (height, distance) =>
      dig(height, distance - width / 2, isShallow ? FORD_DEPTH : DEPTH),
    );
  }
  for (const { at, radius } of fords) {
    sculpt(terrain, [placeOf(at)], radius + FORD_EDGE, (height, distance) =>
      Math.max(height, ease(level - FORD_DEPTH, height, distance, radius, radius + FORD_EDGE)),
    );
  }
}
