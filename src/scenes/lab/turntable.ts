import { clamp, radians } from '../../engine/maths.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { createShot, pointShotAt, type Shot, turnShot } from '../../view/camera/shot.ts';

const FIELD_OF_VIEW = 45;
const RADIANS_PER_PIXEL = radians(0.3);
const NEAREST_METRES = 2;
const FARTHEST_METRES = 200;
/** The panel covers the left of the picture, so the subject stands this share of its distance to the right. */
const ASIDE = 0.11;
/** Low, so that the subject and its labels stand clear of the controls below. */
const TARGET_HEIGHT = 0.25;

/** The lab's camera: it circles a place as the pointer drags, and comes nearer with the wheel. */
export class Turntable {
  private readonly aim = createShot(FIELD_OF_VIEW);
  private readonly target = createVector();
  private distance = 0;
  private aside = ASIDE;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    const onDrag = ({ buttons, movementX, movementY }: PointerEvent): void => {
      if (buttons) turnShot(this.aim, movementX * RADIANS_PER_PIXEL, -movementY * RADIANS_PER_PIXEL);
    };
    const onWheel = ({ deltaY }: WheelEvent): void => {
      this.distance = clamp(this.distance * 1.12 ** Math.sign(deltaY), NEAREST_METRES, FARTHEST_METRES);
    };
    canvas.addEventListener('pointermove', onDrag, { signal });
    canvas.addEventListener('wheel', onWheel, { signal, passive: true });
  }

  get shot(): Shot {
    const { aim, target, distance } = this;
    const [sine, cosine] = [Math.sin(aim.heading), Math.cos(aim.heading)];
    const level = Math.cos(aim.pitch) * distance;
    const aside = this.aside * distance;
    aim.x = target.x - sine * level - cosine * aside;
    aim.y = Math.max(0.2, target.y - Math.sin(aim.pitch) * distance);
    aim.z = target.z - cosine * level + sine * aside;
    return aim;
  }

  frame(x: number, z: number, distance: number, degreesDown: number): void {
    setVector(this.target, x, TARGET_HEIGHT, z);
    this.distance = distance;
    this.aside = ASIDE;
    this.aim.pitch = -radians(degreesDown);
  }

  lookAt(eye: Vector, target: Vector): void {
    setVector(this.aim, eye.x, eye.y, eye.z);
    setVector(this.target, target.x, target.y, target.z);
    pointShotAt(this.aim, target);
    this.distance = Math.hypot(eye.x - target.x, eye.y - target.y, eye.z - target.z);
    this.aside = 0;
  }
}
