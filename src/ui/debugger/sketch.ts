import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { lerp } from '../../engine/maths.ts';
import type { Place, Vector } from '../../engine/vector.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { surfaceAt } from '../../space/footing.ts';
import { type Pen, strokeEdged, writeEdged } from '../canvas.ts';
import { FONT_FAMILY, INK } from '../theme.ts';

const NEAREST_METRES = 0.5;
/** A line along the ground bends this often, up to a most for each leg. */
const DRAPE_METRES = 25;
const MOST_BENDS = 40;
const RING_SIDES = 72;

/** In CSS pixels, and metres ahead of the eye. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
}

/** Draws over the picture, by places in the world. Nothing hides what it draws. */
export class Sketch {
  readonly eye: Vector;
  private readonly matrix: ArrayLike<number>;
  private readonly width: number;
  private readonly height: number;

  constructor(
    readonly pen: Pen,
    readonly camera: Camera,
    private readonly field: Battlefield,
  ) {
    this.eye = camera.globalPosition;
    this.matrix = camera.getViewMatrix().multiply(camera.getProjectionMatrix()).m;
    this.width = pen.canvas.clientWidth;
    this.height = pen.canvas.clientHeight;
    pen.font = `600 12px ${FONT_FAMILY}`;
  }

  onGround({ x, z }: Place): Vector {
    return { x, y: Math.max(surfaceAt(this.field, x, z), this.field.waterLevel), z };
  }

  /** Undefined if it is out of the picture. */
  spotOf(at: Vector): Spot | undefined {
    const spot = this.project(at);
    return this.marginsOf(spot).every((margin) => margin >= 0) ? spot : undefined;
  }

  line(points: readonly Vector[], colour: string, width = 1, dash: number[] = []): void {
    const { pen } = this;
    pen.beginPath();
    for (let i = 1; i < points.length; i++) this.trace(points[i - 1], points[i]);
    pen.setLineDash(dash);
    // A dark edge would swallow the colour of a thin line.
    if (width > 1) strokeEdged(pen, colour, width);
    else Object.assign(pen, { strokeStyle: colour, lineWidth: 1.5 }).stroke();
    pen.setLineDash([]);
  }

  /** A line that follows the ground. */
  trail(places: readonly Place[], colour: string, width = 1, dash: number[] = []): void {
    const points = places.flatMap((to, index) => {
      const from = places[index - 1] ?? to;
      const bends = Math.min(
        MOST_BENDS,
        1 + Math.floor(Math.hypot(to.x - from.x, to.z - from.z) / DRAPE_METRES),
      );
      return Array.from({ length: bends }, (_, bend) => {
        const share = (bend + 1) / bends;
        return this.onGround({ x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) });
      });
    });
    this.line(points, colour, width, dash);
  }

  /** A circle on the ground. */
  ring({ x, z }: Place, radius: number, colour: string, width = 1): void {
    const points = Array.from({ length: RING_SIDES + 1 }, (_, side) => {
      const angle = (2 * Math.PI * side) / RING_SIDES;
      return this.onGround({ x: x + radius * Math.sin(angle), z: z + radius * Math.cos(angle) });
    });
    this.line(points, colour, width);
  }

  /** A filled square on the ground. */
  tile({ x, z }: Place, size: number, colour: string): void {
    const { pen } = this;
    if (!this.spotOf(this.onGround({ x, z }))) return;
    const corners = [0, 1, 3, 2].map((corner) =>
      this.project(
        this.onGround({ x: x + ((corner & 1) - 0.5) * size, z: z + ((corner >> 1) - 0.5) * size }),
      ),
    );
    if (corners.some(({ depth }) => depth < NEAREST_METRES)) return;
    pen.beginPath();
    for (const corner of corners) pen.lineTo(corner.x, corner.y);
    pen.fillStyle = colour;
    pen.fill();
  }

  /** The same size at any distance. */
  dot(at: Vector, colour: string, pixels: number, isFilled = true): void {
    const { pen } = this;
    const spot = this.spotOf(at);
    if (!spot) return;
    pen.beginPath();
    pen.arc(spot.x, spot.y, pixels, 0, 2 * Math.PI);
    strokeEdged(pen, colour, isFilled ? 1 : 2);
    pen.fillStyle = colour;
    if (isFilled) pen.fill();
  }

  /** Written a little above the place. */
  label(at: Vector, words: string, colour: string): void {
    const spot = this.spotOf(at);
    if (spot) writeEdged(this.pen, words, spot.x, spot.y - 18, colour, INK.dark);
  }

  private project({ x, y, z }: Vector): Spot {
    const m = this.matrix;
    const depth = x * m[3] + y * m[7] + z * m[11] + m[15];
    return {
      x: (this.width / 2) * (1 + (x * m[0] + y * m[4] + z * m[8] + m[12]) / depth),
      y: (this.height / 2) * (1 - (x * m[1] + y * m[5] + z * m[9] + m[13]) / depth),
      depth,
    };
  }

  /** Only the part that is in the picture: a canvas would work out every dash of a line miles long. */
  private trace(from: Vector, to: Vector): void {
    const [before, after] = [from, to].map((at) => this.marginsOf(this.project(at)));
    let [first, last] = [0, 1];
    for (let side = 0; side < before.length; side++) {
      if (before[side] < 0 && after[side] < 0) return;
      const crossing = before[side] / (before[side] - after[side]);
      if (before[side] < 0) first = Math.max(first, crossing);
      if (after[side] < 0) last = Math.min(last, crossing);
    }
    if (!(first < last)) return;
    const [start, end] = [first, last].map((share) =>
      this.project({
        x: lerp(from.x, to.x, share),
        y: lerp(from.y, to.y, share),
        z: lerp(from.z, to.z, share),
      }),
    );
    this.pen.moveTo(start.x, start.y);
    this.pen.lineTo(end.x, end.y);
  }

  /** How far inside each side of the view a spot is, in measures that change evenly along a line in the world. */
  private marginsOf({ x, y, depth }: Spot): number[] {
    return [
      depth - NEAREST_METRES,
      ...[x, this.width - x, y, this.height - y].map((pixels) => pixels * depth),
    ];
  }
}
