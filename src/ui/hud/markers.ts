import { clamp, lerp } from '../../engine/maths.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { placedTypeOf } from '../../rules/player/placed.ts';
import { isSpotted } from '../../rules/player/sighting.ts';
import { type BattleWorld, distanceTo, typeOf } from '../../rules/world.ts';
import { fill } from '../../schema/text.ts';
import { surfaceAt } from '../../space/footing.ts';
import { halfHeightOf, seenFrom, type Shot } from '../../view/camera/shot.ts';
import { type Pen, strokeEdged, writeEdged } from '../canvas.ts';
import { iconFor } from '../icon.tsx';
import { MOST_POINTS_SHOWN, PointOrder } from '../point-order.ts';
import { drawWaypoint, waypointsOf } from '../radio/waypoints.ts';
import { drawIcon, drawPoint, drawUnit } from '../symbols.ts';
import { FONT_FAMILY, INK } from '../theme.ts';

const DISTANCE_FONT = `700 12px ${FONT_FAMILY}`;
/** A point's marker floats this high, and this much higher for each metre away, to stay off what is aimed at. */
const POINT_LIFT = { metres: 12, perMetre: 0.06 };
const MARKER_PIXELS = 54;
/** Markers stay below the scoreline. */
const CEILING = { share: 0.12, pixels: 34 };
const UNIT_LIFT_METRES = 1;
const FRIEND_REACH_METRES = 250;
const FRIEND_PIXELS = 4.5;
const SPOTTED_PIXELS = 7;
const PLACED_REACH_METRES = 80;
const PLACED_LIFT_METRES = 0.5;
const WAYPOINT = { liftMetres: 4, edgePixels: 36, highest: 0.25, lowest: 0.75 };
const LOCK_PIXELS = { open: 52, shut: 20, arm: 9 };
/** A marker fades within this many pixels of the crosshair. */
const CLEAR_PIXELS = 70;

/** Draws what floats over the world. */
export class Markers {
  /** The last place located: pixels across and down, and metres ahead. */
  private readonly spot: Vector = createVector();
  private readonly drawn: readonly Vector[];
  private readonly order: PointOrder;

  constructor(
    private readonly world: BattleWorld,
    private readonly shot: Shot,
  ) {
    this.drawn = world.field.points.map(createVector);
    this.order = new PointOrder(world.field);
  }

  /** Nearest first. Points often lie in a line, and one that would cover a nearer one is left out. */
  drawPoints(pen: Pen): void {
    const { world, shot, spot, drawn } = this;
    const { field } = world;
    const ceiling = pen.canvas.clientHeight * CEILING.share + CEILING.pixels;
    let count = 0;
    pen.font = DISTANCE_FONT;
    const points = this.order.nearestTo(shot);
    for (let i = 0; i < Math.min(points.length, MOST_POINTS_SHOWN); i++) {
      const point = points[i];
      const { x, z, radius } = field.points[point];
      const metres = Math.hypot(x - shot.x, z - shot.z);
      const y = surfaceAt(field, x, z) + POINT_LIFT.metres + POINT_LIFT.perMetre * metres;
      if (metres < radius || !this.locate(pen, x, y, z) || spot.y < 0) continue;
      spot.y = Math.max(spot.y, ceiling);
      if (this.coversAnyOf(count)) continue;
      setVector(drawn[count++], spot.x, spot.y, spot.z);
      drawPoint(pen, spot.x, spot.y - 16, 11, world, point);
      this.writeDistance(pen, metres, spot.y + 4);
    }
    pen.globalAlpha = 1;
  }

  /** Friends that are near, and enemies that have been spotted, with their range. */
  drawUnits(pen: Pen, side: number): void {
    const { world, shot, spot } = this;
    const { ids, count } = world.lists.fielded;
    pen.font = DISTANCE_FONT;
    for (let i = 0; i < count; i++) {
      const id = ids[i];
      const isFriend = world.unit.side[id] === side;
      if (isFriend ? world.manned.has[id] : !isSpotted(world, id)) continue;
      const metres = distanceTo(world, id, shot.x, shot.z);
      if (isFriend && metres <= FRIEND_REACH_METRES) this.drawOver(pen, id, FRIEND_PIXELS);
      if (!isFriend && this.drawOver(pen, id, SPOTTED_PIXELS)) this.writeDistance(pen, metres, spot.y - 28);
    }
  }

  /** One that leads him keeps to the side that he should turn to, while it is out of the picture. */
  drawWaypoints(pen: Pen): void {
    const { world, shot, spot } = this;
    const { clientWidth, clientHeight } = pen.canvas;
    for (const waypoint of waypointsOf(world)) {
      const { x, z, leads } = waypoint;
      const isAhead = this.locate(pen, x, surfaceAt(world.field, x, z) + WAYPOINT.liftMetres, z);
      if (!isAhead && !leads) continue;
      if (!isAhead) setVector(spot, spot.x > 0 ? clientWidth : 0, clientHeight / 2, 0);
      if (leads) {
        pen.globalAlpha = 1;
        spot.x = clamp(spot.x, WAYPOINT.edgePixels, clientWidth - WAYPOINT.edgePixels);
        spot.y = clamp(spot.y, clientHeight * WAYPOINT.highest, clientHeight * WAYPOINT.lowest);
      }
      drawWaypoint(pen, spot.x, spot.y - 20, waypoint);
      if (waypoint.sign !== '×') this.writeDistance(pen, Math.hypot(x - shot.x, z - shot.z), spot.y);
    }
    pen.globalAlpha = 1;
  }

  /** His own boxes, mines and beacon. */
  drawPlaced(pen: Pen): void {
    const { world, shot, spot } = this;
    const { isThere, x, y, z } = world.placed;
    for (let row = 0; row < isThere.length; row++) {
      const isNear = isThere[row] && Math.hypot(x[row] - shot.x, z[row] - shot.z) <= PLACED_REACH_METRES;
      if (!isNear || !this.locate(pen, x[row], y[row] + PLACED_LIFT_METRES, z[row])) continue;
      drawIcon(pen, spot.x, spot.y - 10, iconFor(placedTypeOf(world, row).id));
    }
    pen.globalAlpha = 1;
  }

  /** Corners that close on a unit as `share` grows, and join when it is 1. */
  drawLock(pen: Pen, id: number, share: number): void {
    const { world, spot } = this;
    const { x, y, z } = world.transform;
    const isAhead = this.locate(pen, x[id], y[id] + typeOf(world, id).height / 2, z[id]);
    pen.globalAlpha = 1;
    if (!isAhead) return;
    const reach = lerp(LOCK_PIXELS.open, LOCK_PIXELS.shut, share);
    const arm = share === 1 ? reach : LOCK_PIXELS.arm;
    pen.beginPath();
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1 ? 1 : -1;
      const down = corner & 2 ? 1 : -1;
      pen.moveTo(spot.x + across * (reach - arm), spot.y + down * reach);
      pen.lineTo(spot.x + across * reach, spot.y + down * reach);
      pen.lineTo(spot.x + across * reach, spot.y + down * (reach - arm));
    }
    strokeEdged(pen, share === 1 ? INK.signal : INK.light, 2);
  }

  /** A unit's emblem, above it. False if it is behind the eye. */
  drawOver(pen: Pen, id: number, radius: number): boolean {
    const { world, spot } = this;
    const { x, y, z } = world.transform;
    const { height, men } = typeOf(world, id);
    if (!this.locate(pen, x[id], y[id] + height + UNIT_LIFT_METRES, z[id])) return false;
    drawUnit(pen, spot.x, spot.y - radius * 1.5, radius, world.unit.side[id], men === 0);
    pen.globalAlpha = 1;
    return true;
  }

  private writeDistance(pen: Pen, metres: number, y: number): void {
    const distance = fill(this.world.content.text.hud.metres, { metres: Math.round(metres) });
    writeEdged(pen, distance, this.spot.x, y, INK.light, '#000a');
  }

  private coversAnyOf(count: number): boolean {
    const { spot, drawn } = this;
    for (let i = 0; i < count; i++) {
      if (Math.hypot(drawn[i].x - spot.x, drawn[i].y - spot.y) < MARKER_PIXELS) return true;
    }
    return false;
  }

  /** Finds a place on the screen, and sets the pen's opacity for it. False if it is behind the eye. */
  private locate(pen: Pen, x: number, y: number, z: number): boolean {
    const spot = seenFrom(this.shot, x, y, z, this.spot);
    if (spot.z < 1) return false;
    const { clientWidth, clientHeight } = pen.canvas;
    const pixels = clientHeight / 2 / halfHeightOf(this.shot) / spot.z;
    const offCentre = Math.hypot(spot.x, spot.y) * pixels;
    pen.globalAlpha = this.shot.isFirstPerson
      ? Math.min(0.95, 0.35 + (0.6 * offCentre) / CLEAR_PIXELS)
      : 0.95;
    spot.x = clientWidth / 2 + spot.x * pixels;
    spot.y = clientHeight / 2 - spot.y * pixels;
    return true;
  }
}
