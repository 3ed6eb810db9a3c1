import { Stance } from '../../../components/squad.ts';
import { clamp, cos, lerp, sin } from '../../../engine/maths.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import type { MemberPose } from '../../../rules/member-pose.ts';
import type { MemberShape } from '../../../rules/player/scratch.ts';
import type { MemberFigures } from '../../../schema/soldier.ts';

/** The share of a pose that is in one stance. */
function shareIn(pose: MemberPose, stance: number): number {
  return lerp(Number(pose.lastStance === stance), Number(pose.stance === stance), pose.stanceShare);
}

/** An upright man stands on his pose's place; a prone one is centred on it, and lies along its heading. */
export function shapeMember(figures: MemberFigures, pose: MemberPose, out: MemberShape): MemberShape {
  const prone = shareIn(pose, Stance.prone);
  const height =
    shareIn(pose, Stance.standing) * figures.standingHeight +
    shareIn(pose, Stance.crouched) * figures.crouchedHeight +
    prone * figures.proneHeight;
  const radius = lerp(figures.radius, figures.proneHeight / 2, prone);
  const reach = prone * (figures.proneLength / 2 - radius);
  const neck = prone * (figures.proneLength / 2 - figures.headRadius);
  const sine = sin(pose.heading);
  const cosine = cos(pose.heading);
  out.radius = radius;
  setVector(out.lower, pose.x - sine * reach, pose.y + radius, pose.z - cosine * reach);
  setVector(out.upper, pose.x + sine * reach, pose.y + height - radius, pose.z + cosine * reach);
  setVector(out.head, pose.x + sine * neck, pose.y + height - figures.headRadius, pose.z + cosine * neck);
  return out;
}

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
  return root === clamp(root, 0, 1) ? root : Infinity;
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
