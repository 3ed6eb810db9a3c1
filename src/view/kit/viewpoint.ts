import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Frustum } from '@babylonjs/core/Maths/math.frustum.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { length3 } from '../../engine/maths.ts';
import type { Vector } from '../../engine/vector.ts';

/** The vertical scale of the projection for a naked eye: 80 degrees across a wide screen. */
const UNZOOMED_SCALE = 2.1;
/** Babylon lists the near and far planes first; the four sides are enough. */
const FIRST_SIDE_PLANE = 2;

/** Things hold one of these rather than have its fields: a `Viewpoint` is many times slower on mixed shapes of object. */
export class Ball {
  constructor(
    public x = 0,
    public y = 0,
    public z = 0,
    public radius = 0,
  ) {}

  static around(balls: readonly Ball[]): Ball {
    const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => {
      const values = balls.map((ball) => ball[axis]);
      return (Math.min(...values) + Math.max(...values)) / 2;
    });
    const reaches = balls.map((ball) => length3(ball.x - x, ball.y - y, ball.z - z) + ball.radius);
    return new Ball(x, y, z, Math.max(...reaches));
  }

  moveTo({ x, y, z }: Readonly<Vector>): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }
}

/** What a camera sees this frame, for choosing what to draw and how finely. */
export class Viewpoint {
  readonly eye = new Vector3();
  readonly forward = new Vector3();
  /** 1 for the naked eye, more through a scope: a thing looks as if it were this many times nearer. */
  zoom = 1;
  /** 1, or more when a view is over its budget: mere detail is drawn as if it were this many times further. */
  thrift = 1;
  private readonly transform = new Matrix();
  private readonly latest = new Matrix();
  private readonly planes = Frustum.GetPlanes(Matrix.Identity());
  /** The four sides again, as plain numbers, which are quicker to read. */
  private readonly sides = new Float64Array(16);

  constructor(private readonly camera: Camera) {}

  /** Returns whether the view has changed. */
  update(): boolean {
    const projection = this.camera.getProjectionMatrix();
    this.camera.getViewMatrix().multiplyToRef(projection, this.latest);
    if (this.latest.equals(this.transform)) return false;
    this.transform.copyFrom(this.latest);
    Frustum.GetPlanesToRef(this.transform, this.planes);
    this.sides.set(this.planes.slice(FIRST_SIDE_PLANE).flatMap((plane) => plane.asArray()));
    this.eye.copyFrom(this.camera.globalPosition);
    this.forward.set(this.latest.m[3], this.latest.m[7], this.latest.m[11]);
    this.zoom = Math.max(1, projection.m[5] / UNZOOMED_SCALE);
    return true;
  }

  /** To the middle of the ball. */
  distanceTo({ x, y, z }: Ball): number {
    return length3(x - this.eye.x, y - this.eye.y, z - this.eye.z);
  }

  sees({ x, y, z, radius }: Ball, margin = 0): boolean {
    const { sides } = this;
    for (let at = 0; at < 16; at += 4) {
      if (sides[at] * x + sides[at + 1] * y + sides[at + 2] * z + sides[at + 3] < -radius - margin)
        return false;
    }
    return true;
  }
}
