import { NOBODY } from '../../engine/entities.ts';
import { PI, radians, TWO_PI } from '../../engine/maths.ts';
import { createVector, setVector } from '../../engine/vector.ts';
import type { RangeFinder } from '../../input/range-finder.ts';
import { armamentOf, crewTypeOf, vehicleOf } from '../../rules/crew/aboard.ts';
import { directionOf, enemyInCone } from '../../rules/player/sighting.ts';
import { typeOf } from '../../rules/world.ts';
import { fill } from '../../schema/text.ts';
import { TARGET_CLASSES } from '../../schema/units.ts';
import { halfHeightOf, seenFrom } from '../../view/camera/shot.ts';
import type { VehicleCamera } from '../../view/camera/vehicle-camera.ts';
import { type Pen, strokeEdged, writeEdged } from '../canvas.ts';
import type { Feed } from '../feed.ts';
import { FONT_FAMILY, INK } from '../theme.ts';
import { drawCab, drawEyepiece } from './frames.ts';
import { loadedShare } from './vehicle-gauges.tsx';

const RANGE_FONT = `700 13px ${FONT_FAMILY}`;
const GUN_RING_PIXELS = 14;
/** The hull's plan and an aircraft's wings are drawn this far below the middle, as a share of the height. */
const INSTRUMENT_DROP = 0.13;
const LEAD = { cone: radians(20), passes: 3, pixels: 5 };
const AIR = TARGET_CLASSES.indexOf('air');
const HULL = { halfWidth: 7, halfLength: 11, gun: 19 };

/** What a crew aims by: a mark where he looks, and a ring where the gun has got to. */
export class VehicleSight {
  private readonly spot = createVector();

  constructor(
    private readonly feed: Feed,
    private readonly camera: VehicleCamera,
    private readonly range: RangeFinder,
  ) {}

  draw(pen: Pen): void {
    const { world, soldier } = this.feed;
    const { camera } = this;
    const vehicle = vehicleOf(world, soldier);
    if (vehicle === NOBODY) return;
    const { clientWidth, clientHeight } = pen.canvas;
    const isArmed = armamentOf(world, soldier) !== undefined;
    pen.save();
    pen.translate(Math.round(clientWidth / 2), Math.round(clientHeight / 2));
    if (camera.isOnSight) drawEyepiece(pen);
    else if (camera.isInside && crewTypeOf(world, vehicle).sight.isInCab)
      drawCab(pen, world.aircraft.has[vehicle] === 1);
    if (isArmed) this.drawAim(pen, vehicle);
    pen.translate(0, clientHeight * INSTRUMENT_DROP);
    if (camera.isInside && world.aircraft.has[vehicle]) this.drawWings(pen, vehicle);
    else if (camera.isInside) this.drawHull(pen, vehicle);
    pen.restore();
  }

  private drawAim(pen: Pen, vehicle: number): void {
    const { world, soldier } = this.feed;
    const { range, spot } = this;
    pen.beginPath();
    pen.arc(0, 0, 1.5, 0, TWO_PI);
    strokeEdged(pen, INK.light, 2);
    pen.font = RANGE_FONT;
    if (range.hasEcho && this.camera.isOnSight)
      writeEdged(
        pen,
        fill(world.content.text.hud.metres, { metres: Math.round(range.metres) }),
        60,
        22,
        INK.signal,
        '#000a',
      );
    this.drawLead(pen);
    const { aimHeading, aimPitch } = world.weapon;
    const { eye } = this.camera;
    const { metres, dropMetres } = range;
    const { x, y, z } = directionOf(aimHeading[vehicle], aimPitch[vehicle], spot);
    if (!this.locate(pen, eye.x + x * metres, eye.y + y * metres - dropMetres, eye.z + z * metres)) return;
    const loaded = loadedShare(world, soldier, vehicle);
    pen.beginPath();
    pen.arc(spot.x, spot.y, GUN_RING_PIXELS, -PI / 2, -PI / 2 + TWO_PI * loaded);
    strokeEdged(pen, loaded < 1 ? INK.signal : INK.light, 1.5);
  }

  /** A cross ahead of an enemy aircraft, where a shot would meet it. */
  private drawLead(pen: Pen): void {
    const { world, soldier } = this.feed;
    const { shot, eye } = this.camera;
    const { spot } = this;
    const { speed, lifeSeconds, homing } = armamentOf(world, soldier)!.projectileType;
    const look = directionOf(shot.heading, shot.pitch, spot);
    const enemy = homing
      ? NOBODY
      : enemyInCone(world, world.soldier.side[soldier], shot, look, speed * lifeSeconds, LEAD.cone, AIR);
    if (enemy === NOBODY) return;
    const { x, y, z } = world.transform;
    const { motion } = world;
    setVector(spot, x[enemy], y[enemy], z[enemy]);
    // Each pass finds the time of flight to where the last one put it.
    for (let pass = 0; pass < LEAD.passes; pass++) {
      const seconds = Math.hypot(spot.x - eye.x, spot.y - eye.y, spot.z - eye.z) / speed;
      setVector(
        spot,
        x[enemy] + motion.x[enemy] * seconds,
        y[enemy] + motion.y[enemy] * seconds,
        z[enemy] + motion.z[enemy] * seconds,
      );
    }
    if (!this.locate(pen, spot.x, spot.y + typeOf(world, enemy).height / 2, spot.z)) return;
    pen.beginPath();
    for (let way = -LEAD.pixels; way <= LEAD.pixels; way += 2 * LEAD.pixels) {
      pen.moveTo(spot.x - LEAD.pixels, spot.y - way);
      pen.lineTo(spot.x + LEAD.pixels, spot.y + way);
    }
    strokeEdged(pen, INK.danger, 1.5);
  }

  /** Sets `spot`, in pixels from the middle. False if the place is behind the camera. */
  private locate(pen: Pen, x: number, y: number, z: number): boolean {
    const { shot } = this.camera;
    const spot = seenFrom(shot, x, y, z, this.spot);
    const pixels = pen.canvas.clientHeight / 2 / halfHeightOf(shot) / spot.z;
    return setVector(spot, spot.x * pixels, -spot.y * pixels, spot.z).z > 1;
  }

  /** From above, with the way that he looks upward, so that he knows where forward will take him. */
  private drawHull(pen: Pen, vehicle: number): void {
    const { halfWidth, halfLength, gun } = HULL;
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.lineTo(0, -gun);
    pen.rotate(this.feed.world.transform.heading[vehicle] - this.camera.shot.heading);
    pen.moveTo(-halfWidth, halfLength);
    pen.lineTo(-halfWidth, halfWidth - halfLength);
    pen.lineTo(0, -halfLength);
    pen.lineTo(halfWidth, halfWidth - halfLength);
    pen.lineTo(halfWidth, halfLength);
    pen.closePath();
    strokeEdged(pen, INK.light, 1.5);
  }

  /** The picture stays level, so the bank is shown as from behind. */
  private drawWings(pen: Pen, aircraft: number): void {
    pen.rotate(this.feed.world.transform.roll[aircraft]);
    pen.beginPath();
    pen.moveTo(-34, 0);
    pen.lineTo(-9, 0);
    pen.lineTo(0, 8);
    pen.lineTo(9, 0);
    pen.lineTo(34, 0);
    strokeEdged(pen, INK.light, 1.5);
  }
}
