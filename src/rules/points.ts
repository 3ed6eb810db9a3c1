import { NEUTRAL, SIDE_COUNT } from '../components/unit.ts';
import { length2, square } from '../engine/maths.ts';
import type { Place } from '../engine/vector.ts';
import { type BattleWorld, enemyOf } from './world.ts';

export const NO_POINT = -1;

/** The index of a point's figure for one side. */
export function bySide(point: number, side: number): number {
  return point * SIDE_COUNT + side;
}

/** The point whose circle holds a place, or `NO_POINT`. */
export function pointAt({ field }: BattleWorld, x: number, z: number): number {
  for (let index = 0; index < field.points.length; index++) {
    const point = field.points[index];
    if (square(x - point.x) + square(z - point.z) <= square(point.radius)) return index;
  }
  return NO_POINT;
}

/** An owned point is attacked when there is enemy strength inside it, or its owner knows of enemies at it. */
export function isAttacked({ points }: BattleWorld, point: number): boolean {
  const owner = points.owner[point];
  if (owner === NEUTRAL) return false;
  return (
    points.strengthInside[bySide(point, enemyOf(owner))] > 0 || points.knownEnemy[bySide(point, owner)] > 0
  );
}

export function isSafeFor(world: BattleWorld, point: number, side: number): boolean {
  return point !== NO_POINT && world.points.owner[point] === side && !isAttacked(world, point);
}

export function distanceToPoint({ field }: BattleWorld, point: number, place: Readonly<Place>): number {
  return length2(field.points[point].x - place.x, field.points[point].z - place.z);
}

export function nearestSafePoint(world: BattleWorld, side: number, place: Readonly<Place>): number {
  let nearest = NO_POINT;
  for (let point = 0; point < world.field.points.length; point++) {
    if (!isSafeFor(world, point, side)) continue;
    if (nearest === NO_POINT || distanceToPoint(world, point, place) < distanceToPoint(world, nearest, place))
      nearest = point;
  }
  return nearest;
}

export function pointsOwned({ points }: BattleWorld, side: number): number {
  let owned = 0;
  for (let point = 0; point < points.owner.length; point++) if (points.owner[point] === side) owned++;
  return owned;
}
