import type { Place } from '../engine/vector.ts';
import type { Battlefield } from '../space/battlefield.ts';

/** A wide front has more points than can be read at a glance. They are then counted, and only the nearest marked. */
export const MOST_POINTS_SHOWN = 7;

/** A map's points by distance, in a list that is reused from frame to frame. */
export class PointOrder {
  private readonly order: number[];
  private readonly metres: Float64Array;
  private readonly byDistance = (first: number, second: number): number =>
    this.metres[first] - this.metres[second];

  constructor(private readonly field: Battlefield) {
    this.order = field.points.map((_, point) => point);
    this.metres = new Float64Array(field.points.length);
  }

  nearestTo({ x, z }: Place): readonly number[] {
    const { points } = this.field;
    for (const point of this.order) this.metres[point] = Math.hypot(points[point].x - x, points[point].z - z);
    return this.order.sort(this.byDistance);
  }
}
