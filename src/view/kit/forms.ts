import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { placed } from './model.ts';
import { areaNormal, cylinder, loft, type Point, ring, type Shape } from './shapes.ts';

export type Corner = readonly [number, number];
/** A height, and how much the plan is narrowed, shortened and slid forward there. */
export type Tier = readonly [y: number, scaleX: number, scaleZ: number, shiftZ?: number];

/** Along z, from `back` to `front`. */
export function tube(radius: number, back: number, front: number, sides = 6, frontRadius = radius): Shape {
  return placed(cylinder(radius, front - back, sides, frontRadius), {
    turn: [Math.PI / 2, 0, 0],
    at: [0, 0, (back + front) / 2],
  });
}

/** Along x; `outerRadius` is that of the end toward +x. */
export function drum(radius: number, width: number, sides = 8, outerRadius = radius): Shape {
  return placed(cylinder(radius, width, sides, outerRadius), { turn: [0, 0, -Math.PI / 2] });
}

/** A symmetrical body from the right half of its convex plan, as `[x, z]` corners from front to back. */
export function tiered(halfPlan: readonly Corner[], tiers: readonly Tier[]): Shape {
  const plan = [...halfPlan, ...halfPlan.map(([x, z]): Corner => [-x, z]).reverse()];
  return loft(
    tiers.map(([y, scaleX, scaleZ, shiftZ = 0]) =>
      plan.map(([x, z]): Point => [x * scaleX, y, z * scaleZ + shiftZ]),
    ),
  );
}

/** Turned about the y axis, from `[radius, y]` corners. */
export function lathed(profile: readonly Corner[], sides: number): Shape {
  return loft(profile.map(([radius, y]) => ring(radius, y, sides)));
}

/** Only the faces that look along an axis (0 is x): a marking or a window needs no back and no edges. */
export function facing(shape: Shape, axis: number, sign = 1): Shape {
  return shape.filter((face) => {
    const normal = areaNormal(face);
    return normal[axis] * sign > 0.5 * Math.hypot(...normal);
  });
}

/** A tapering rod between two places, which runs on a little past each so that joints are closed. */
export function rod(from: Point, to: Point, fromRadius: number, toRadius = fromRadius, sides = 4): Shape {
  const way = new Vector3(...to).subtract(new Vector3(...from));
  const middle = Vector3.Center(new Vector3(...from), new Vector3(...to));
  return placed(cylinder(fromRadius, way.length() + fromRadius * 0.7, sides, toRadius), {
    at: middle.asArray(),
    turn: [Math.acos(way.y / way.length()), Math.atan2(way.x, way.z), 0],
  });
}
