import type { Vector } from '../../engine/vector.ts';
import type { MemberShape } from './member-shape.ts';

/** The dot product of two steps, each given by its ends. */
function dot(from: Vector, to: Vector, otherFrom: Vector, otherTo: Vector): number {
  return (
    (to.x - from.x) * (otherTo.x - otherFrom.x) +
    (to.y - from.y) * (otherTo.y - otherFrom.y) +
    (to.z - from.z) * (otherTo.z - otherFrom.z)
  );
}

/** The lesser root of `a t^2 - 2 b t + c`, if it is from 0 to 1; else Infinity. */
function firstRoot(a: number, b: number, c: number): number {
  const discriminant = b * b - a * c;
  if (a <= 0 || discriminant < 0) return Infinity;
  const root = (b - Math.sqrt(discriminant)) / a;
  return root >= 0 && root <= 1 ? root : Infinity;
}

/** The share of a line at which it meets a sphere: 0 from inside, Infinity if it does not. */
export function sphereEntry(centre: Vector, radius: number, from: Vector, to: Vector): number {
  const outside = dot(from, centre, from, centre) - radius * radius;
  return outside <= 0 ? 0 : firstRoot(dot(from, to, from, to), dot(from, to, from, centre), outside);
}

/** The same, for a man's capsule: its two ends, and the cylinder between them. */
export function capsuleEntry({ lower, upper, radius }: MemberShape, from: Vector, to: Vector): number {
  const axis = dot(lower, upper, lower, upper);
  const startAlong = dot(lower, upper, lower, from);
  const stepAlong = dot(lower, upper, from, to);
  const a = axis * dot(from, to, from, to) - stepAlong * stepAlong;
  const b = startAlong * stepAlong - axis * dot(from, to, lower, from);
  const outside = axis * (dot(lower, from, lower, from) - radius * radius) - startAlong * startAlong;
  const side = outside < 0 ? 0 : firstRoot(a, b, outside);
  const along = startAlong + stepAlong * Math.min(side, 1);
  const ends = Math.min(sphereEntry(lower, radius, from, to), sphereEntry(upper, radius, from, to));
  return along >= 0 && along <= axis ? Math.min(side, ends) : ends;
}

/** The capsule takes in the head, so a head shot is one whose line, carried on, goes through it. */
export function passesHead(head: Vector, radius: number, from: Vector, to: Vector): boolean {
  const toward = dot(from, to, from, head);
  return toward * toward >= dot(from, to, from, to) * (dot(from, head, from, head) - radius * radius);
}
