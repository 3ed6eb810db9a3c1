import { clamp, radians } from '../../engine/maths.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { createShot, halfHeightOf, pointShotAt, type Shot, turnShot } from '../../view/camera/shot.ts';

const FIELD_OF_VIEW = 45;
const RADIANS_PER_PIXEL = radians(0.3);
const NEAREST_METRES = 2;
const FARTHEST_METRES = 200;
/** Metres of picture beside the panel, for each metre of distance. A window that leaves less moves the camera back. */
const LEAST_SPAN = 0.63;
/** Low, so that the subject and its labels stand clear of the controls below. */
const TARGET_HEIGHT = 0.25;

/** The lab's camera: it circles a place as the pointer drags, and comes nearer with the wheel. */
export class Turntable {
  private readonly aim = createShot(FIELD_OF_VIEW);
  private readonly target = createVector();
  private distance = 0;
  private isBesidePanel = true;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly panelPixels: () => number,
    signal: AbortSignal,
  ) {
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
    const { aim, target, canvas, isBesidePanel } = this;
    const spanOfPixel = (2 * halfHeightOf(aim)) / canvas.clientHeight;
    const covered = isBesidePanel ? this.panelPixels() * spanOfPixel : 0;
    const span = canvas.clientWidth * spanOfPixel - covered;
    const distance = this.distance * (isBesidePanel ? Math.max(1, LEAST_SPAN / span) : 1);
    const [sine, cosine] = [Math.sin(aim.heading), Math.cos(aim.heading)];
    const level = Math.cos(aim.pitch) * distance;
    const aside = (covered / 2) * distance;
    aim.x = target.x - sine * level - cosine * aside;
    aim.y = Math.max(0.2, target.y - Math.sin(aim.pitch) * distance);
    aim.z = target.z - cosine * level + sine * aside;
    return aim;
  }

  frame(x: number, z: number, distance: number, degreesDown: number): void {
    setVector(this.target, x, TARGET_HEIGHT, z);
    this.distance = distance;
    this.isBesidePanel = true;
    this.aim.pitch = -radians(degreesDown);
  }

  lookAt(eye: Vector, target: Vector): void {
    setVector(this.aim, eye.x, eye.y, eye.z);
    setVector(this.target, target.x, target.y, target.z);
    pointShotAt(this.aim, target);
    this.distance = Math.hypot(eye.x - target.x, eye.y - target.y, eye.z - target.z);
    this.isBesidePanel = false;
  }
}
