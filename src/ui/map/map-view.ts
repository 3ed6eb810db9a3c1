import { NEUTRAL, SIDE_COUNT } from '../../components/unit.ts';
import { clamp } from '../../engine/maths.ts';
import { createPlace, type Place, setPlace } from '../../engine/vector.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import type { Shot } from '../../view/camera/shot.ts';
import { freshPen, type Pen, writeEdged } from '../canvas.ts';
import { MOST_POINTS_SHOWN, PointOrder } from '../point-order.ts';
import { drawPoint, drawSign, drawUnit } from '../symbols.ts';
import { emblemOf, FONT_FAMILY, INK } from '../theme.ts';
import { signOf, SIGNS } from './signs.ts';

const NAME_FONT = `700 13px ${FONT_FAMILY}`;
const OFF_THE_MAP = '#3b3f38';
const VIEW_CONE_PIXELS = 44;
const LEAST_SIGN_PIXELS = 7;
/** Units are a crowd when there are more than this, or their emblems would cover this share of the window. */
const CROWD = { units: 400, cover: 0.3 };
/** A dot has no shape to tell its side by, so one side's is much the darker. */
const DOT = { metres: 14, leastPixels: 2, mostPixels: 5, inks: ['#12449c', '#f0503f'] };

/** The smallest box that holds a map's bases and points. */
export function frontOf(field: Battlefield): { centre: Place; width: number; depth: number } {
  const patches = [...field.bases, ...field.points];
  const reach = (axis: 'x' | 'z', way: number): number =>
    Math.max(...patches.map((patch) => patch[axis] * way + patch.radius));
  return {
    centre: { x: (reach('x', 1) - reach('x', -1)) / 2, z: (reach('z', 1) - reach('z', -1)) / 2 },
    width: reach('x', 1) + reach('x', -1),
    depth: reach('z', 1) + reach('z', -1),
  };
}

/**
 * The table to mark a unit from, if a side knows of it: a friend is where it is, and an enemy where it was last
 * seen. `NEUTRAL` sees everyone.
 */
export function knownPlaces(
  world: BattleWorld,
  side: number,
  id: number,
): BattleWorld['transform' | 'intel'] | undefined {
  if (side === NEUTRAL || world.unit.side[id] === side) return world.transform;
  return world.intel.knownUntil[id] > world.tick ? world.intel : undefined;
}

/** A window on the chart, with the battle marked on it. */
export class MapView {
  private readonly centre = createPlace();
  private readonly order: PointOrder;
  /** The units in the window. */
  private readonly shown: number[] = [];
  private pixelsPerMetre = 1;
  private width = 0;
  private height = 0;

  constructor(
    private readonly world: BattleWorld,
    private readonly chart: HTMLCanvasElement,
  ) {
    this.order = new PointOrder(world.field);
  }

  /** Lays down the chart, so that at least this much ground shows. The marks go on top of it. */
  begin(canvas: HTMLCanvasElement, centre: Place, widthMetres: number, depthMetres: number): Pen {
    const pen = freshPen(canvas);
    const edge = this.world.field.size / 2;
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    setPlace(this.centre, centre.x, centre.z);
    this.pixelsPerMetre = Math.min(this.width / widthMetres, this.height / depthMetres);
    pen.fillStyle = OFF_THE_MAP;
    pen.fillRect(0, 0, this.width, this.height);
    const span = edge * 2 * this.pixelsPerMetre;
    pen.drawImage(this.chart, this.xOf(-edge), this.yOf(edge), span, span);
    return pen;
  }

  xOf(x: number): number {
    return this.width / 2 + (x - this.centre.x) * this.pixelsPerMetre;
  }

  yOf(z: number): number {
    return this.height / 2 - (z - this.centre.z) * this.pixelsPerMetre;
  }

  placeAt(x: number, y: number): Place {
    return {
      x: this.centre.x + (x - this.width / 2) / this.pixelsPerMetre,
      z: this.centre.z - (y - this.height / 2) / this.pixelsPerMetre,
    };
  }

  /** Each as an emblem, with its sign if that can be read; or, in a crowd that would hide the map, as a dot. */
  markUnits(pen: Pen, side: number, radius: number): void {
    const { world, shown } = this;
    this.findUnits(side);
    const cover = (shown.length * (2 * radius) ** 2) / (this.width * this.height);
    if (cover > CROWD.cover || shown.length > CROWD.units) return this.markDots(pen, side);
    for (const id of shown) {
      const { x, z } = knownPlaces(world, side, id)!;
      const type = typeOf(world, id);
      const [across, down, owner] = [this.xOf(x[id]), this.yOf(z[id]), world.unit.side[id]];
      if (radius < LEAST_SIGN_PIXELS) drawUnit(pen, across, down, radius, owner, type.men === 0);
      else drawSign(pen, across, down, type.men > 0 ? radius : radius * 1.2, owner, SIGNS[signOf(type)]);
    }
  }

  private findUnits(side: number): void {
    const { world, shown } = this;
    const { ids, count } = world.lists.fielded;
    shown.length = 0;
    for (let i = 0; i < count; i++) {
      const id = ids[i];
      const place = knownPlaces(world, side, id);
      if (!place) continue;
      const x = this.xOf(place.x[id]);
      const y = this.yOf(place.z[id]);
      if (x >= 0 && y >= 0 && x <= this.width && y <= this.height) shown.push(id);
    }
  }

  private markDots(pen: Pen, side: number): void {
    const { world } = this;
    const size = clamp(DOT.metres * this.pixelsPerMetre, DOT.leastPixels, DOT.mostPixels);
    for (let owner = 0; owner < SIDE_COUNT; owner++) {
      pen.fillStyle = DOT.inks[owner];
      for (const id of this.shown) {
        if (world.unit.side[id] !== owner) continue;
        const { x, z } = knownPlaces(world, side, id)!;
        pen.fillRect(this.xOf(x[id]) - size / 2, this.yOf(z[id]) - size / 2, size, size);
      }
    }
  }

  markCircles(pen: Pen): void {
    const { field, points } = this.world;
    for (let point = 0; point < field.points.length; point++) {
      const { x, z, radius } = field.points[point];
      pen.beginPath();
      pen.arc(this.xOf(x), this.yOf(z), radius * this.pixelsPerMetre, 0, Math.PI * 2);
      pen.fillStyle = emblemOf(points.owner[point]).colour;
      pen.globalAlpha = 0.25;
      pen.fill();
      pen.globalAlpha = 0.6;
      pen.strokeStyle = INK.dark;
      pen.lineWidth = 1;
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }

  /** A point that lies outside the window is shown at its edge, in the right direction, under any nearer one. */
  markPoints(pen: Pen, radius: number): void {
    const { world, width, height } = this;
    const points = this.order.nearestTo(this.centre);
    for (let i = points.length - 1; i >= 0; i--) {
      const point = points[i];
      const right = this.xOf(world.field.points[point].x) - width / 2;
      const down = this.yOf(world.field.points[point].z) - height / 2;
      const excess = Math.max(
        1,
        Math.abs(right) / (width / 2 - radius),
        Math.abs(down) / (height / 2 - radius),
      );
      if (excess > 1 && i >= MOST_POINTS_SHOWN) continue;
      drawPoint(pen, width / 2 + right / excess, height / 2 + down / excess, radius, world, point);
    }
  }

  write(pen: Pen, words: string, { x, z }: Place, pixelsBelow: number): void {
    pen.font = NAME_FONT;
    const margin = pen.measureText(words).width / 2 + 4;
    const left = clamp(this.xOf(x), margin, this.width - margin);
    writeEdged(pen, words, left, this.yOf(z) + pixelsBelow, INK.dark, '#e6e0c8');
  }

  /** An arrowhead, and the wedge of ground that is in the picture. */
  markViewer(pen: Pen, shot: Shot): void {
    pen.save();
    pen.translate(this.xOf(shot.x), this.yOf(shot.z));
    pen.rotate(shot.heading - Math.PI / 2);
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, VIEW_CONE_PIXELS, -shot.fieldOfView / 2, shot.fieldOfView / 2);
    pen.fillStyle = '#14191a30';
    pen.fill();
    pen.beginPath();
    pen.moveTo(8, 0);
    pen.lineTo(-5, 5.5);
    pen.lineTo(-2, 0);
    pen.lineTo(-5, -5.5);
    pen.closePath();
    pen.fillStyle = INK.signal;
    pen.fill();
    pen.strokeStyle = INK.dark;
    pen.lineWidth = 1.5;
    pen.stroke();
    pen.restore();
  }
}
