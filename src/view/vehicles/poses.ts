import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp, lerp, turnToward, wrapAngle } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import type { Vector } from '../../engine/vector.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import type { UnitType } from '../../schema/unit-types.ts';
import { WEAPONS_PER_UNIT } from '../../schema/units.ts';
import { surfaceAt } from '../../space/footing.ts';

/** After a longer gap between frames there is nothing to be smooth about. */
const LONGEST_EASED_SECONDS = 0.5;
/** Per second: the share of the remaining way that the turret and the suspension close. */
const TURRET_EASING = 12;
const SUSPENSION_EASING = 9;
/** The ground is felt at this share of the hull's half width and half length. */
const FOOTPRINT = 0.7;
/** A steeper drop is the side of a bridge, which the hull overhangs. */
const STEEPEST_GRADIENT = 0.7;
const MOST_STEER = 0.5;
const RECOIL_SECONDS = 0.55;
const RECOIL_METRES_PER_DAMAGE = 0.02;
const MOST_RECOIL_METRES = 0.6;
const ROCK_PER_RECOIL_METRE = 0.06;
const LOWEST_GUN_PITCH = -0.14;
const CHARRING_SECONDS = 0.7;
/** A common multiple of track links, small enough to keep its precision in a shader. */
const ODOMETER_METRES = 4096;

/** How one vehicle is drawn: the simulation's state, eased over the frames on which it has been seen. */
export class VehiclePose {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  /** The turret's heading and the gun's pitch, on the hull's axes. */
  turretHeading = 0;
  gunPitch = 0;
  recoilMetres = 0;
  metresRolled = 0;
  steer = 0;
  /** From 0 while it lives to 1. */
  charring = 0;

  private reference = 0;
  private moment = -Infinity;
  private pitch = 0;
  private roll = 0;
  private aimHeading = 0;
  private aimPitch = 0;
  /** From 0 with no target to 1 with one. */
  private alertness = 0;
  private readonly readyTicks = new Float64Array(WEAPONS_PER_UNIT);
  private kickTick = -Infinity;
  private kickMetres = 0;
  private readonly toHull = new Matrix();
  private readonly aim = new Vector3();

  constructor(
    private readonly world: BattleWorld,
    private readonly id: number,
  ) {}

  update(moment: number): void {
    const { world, id } = this;
    const reference = world.entities.refOf(id);
    const elapsed = (moment - this.moment) * TICK_SECONDS;
    const isFresh = reference !== this.reference || elapsed < 0 || elapsed > LONGEST_EASED_SECONDS;
    const seconds = isFresh ? Infinity : elapsed;
    this.reference = reference;
    this.moment = moment;

    const type = typeOf(world, id);
    const ahead = (moment - world.tick) * TICK_SECONDS;
    const heading = world.transform.heading[id] + world.motion.turnRate[id] * ahead;
    placeAt(world, id, moment, this.position);
    this.settle(type, heading, seconds);
    this.drive(type, heading, seconds);
    this.followAim(type, seconds);
    this.kick(type, isFresh);
    this.orient(heading);
    this.charring = 0;
    if (world.wreck.has[id]) this.slump();
  }

  /** Tilts the hull to the ground under it, and lifts it clear of a hollow. */
  private settle({ width, length }: UnitType, heading: number, seconds: number): void {
    const along = (length / 2) * FOOTPRINT;
    const across = (width / 2) * FOOTPRINT;
    const front = this.riseToward(heading, along);
    const back = this.riseToward(heading, -along);
    const right = this.riseToward(heading + Math.PI / 2, across);
    const left = this.riseToward(heading + Math.PI / 2, -across);
    const share = 1 - Math.exp(-seconds * SUSPENSION_EASING);
    this.pitch = lerp(this.pitch, Math.atan2(front - back, 2 * along), share);
    this.roll = lerp(this.roll, Math.atan2(right - left, 2 * across), share);
    this.position.y += Math.max(0, front + back, right + left) / 2;
  }

  private riseToward(heading: number, metres: number): number {
    const { x, y, z } = this.position;
    const rise =
      surfaceAt(this.world.field, x + Math.sin(heading) * metres, z + Math.cos(heading) * metres) - y;
    return Math.abs(rise) > Math.abs(metres) * STEEPEST_GRADIENT ? 0 : rise;
  }

  private drive(type: UnitType, heading: number, seconds: number): void {
    const { motion } = this.world;
    const { id } = this;
    const speed = motion.x[id] * Math.sin(heading) + motion.z[id] * Math.cos(heading);
    if (seconds < Infinity) this.metresRolled = (this.metresRolled + speed * seconds) % ODOMETER_METRES;
    const steer = clamp(motion.turnRate[id] / type.turnRate, -1, 1) * MOST_STEER;
    this.steer = lerp(this.steer, steer, 1 - Math.exp(-seconds * SUSPENSION_EASING));
  }

  private followAim(type: UnitType, seconds: number): void {
    const { weapon } = this.world;
    const share = 1 - Math.exp(-seconds * TURRET_EASING);
    const goal = weapon.aimHeading[this.id];
    const eased = Math.abs(wrapAngle(goal - this.aimHeading)) * share;
    // Held near the turret's own rate, the steps of the simulation become one steady swing.
    const steady = share === 1 ? eased : Math.min(eased, (type.turretRate + type.turnRate) * seconds);
    this.aimHeading = turnToward(this.aimHeading, goal, steady);
    this.aimPitch = lerp(this.aimPitch, weapon.aimPitch[this.id], share);
    this.alertness = lerp(this.alertness, weapon.target[this.id] === 0 ? 0 : 1, share);
  }

  /** A cannon has fired when its next round is put off. */
  private kick({ weapons }: UnitType, isFresh: boolean): void {
    const { weapon } = this.world;
    if (isFresh) this.kickTick = -Infinity;
    for (let slot = 0; slot < weapons.length; slot++) {
      const readyTick = weapon.readyTick[this.id * WEAPONS_PER_UNIT + slot];
      const hasFired = !isFresh && readyTick !== this.readyTicks[slot];
      this.readyTicks[slot] = readyTick;
      if (!hasFired || (weapons[slot].kind !== 'shell' && slot > 0)) continue;
      this.kickTick = weapon.lastShotTick[this.id];
      this.kickMetres = Math.min(MOST_RECOIL_METRES, weapons[slot].damage * RECOIL_METRES_PER_DAMAGE);
    }
    const left = clamp(1 - ((this.moment - this.kickTick) * TICK_SECONDS) / RECOIL_SECONDS, 0, 1);
    this.recoilMetres = this.kickMetres * left * left;
  }

  private orient(heading: number): void {
    const { aim, aimHeading, aimPitch, rotation } = this;
    const rock = Math.sin((Math.PI * this.recoilMetres) / MOST_RECOIL_METRES) * this.kickMetres;
    const pitch = this.pitch + rock * ROCK_PER_RECOIL_METRE * Math.cos(aimHeading - heading);
    const roll = this.roll + rock * ROCK_PER_RECOIL_METRE * Math.sin(aimHeading - heading);
    Quaternion.RotationYawPitchRollToRef(heading, -pitch, roll, rotation);

    rotation.toRotationMatrix(this.toHull).transposeToRef(this.toHull);
    const level = Math.cos(aimPitch);
    aim.set(Math.sin(aimHeading) * level, Math.sin(aimPitch), Math.cos(aimHeading) * level);
    Vector3.TransformNormalToRef(aim, this.toHull, aim);
    this.turretHeading = Math.atan2(aim.x, aim.z);
    // With nothing to aim at, the gun lies along the hull.
    this.gunPitch = Math.max(LOWEST_GUN_PITCH, Math.asin(clamp(aim.y, -1, 1))) * this.alertness;
  }

  /** A wreck's turret is knocked round, and its gun droops. */
  private slump(): void {
    const secondsDead = (this.moment - this.world.wreck.diedTick[this.id]) * TICK_SECONDS;
    this.charring = clamp(secondsDead / CHARRING_SECONDS, 0, 1);
    this.turretHeading += (noiseOf(this.reference, 0) - 0.5) * 2 * this.charring;
    this.gunPitch = lerp(this.gunPitch, LOWEST_GUN_PITCH, this.charring);
  }
}

/** Where an entity is at a moment between two ticks. */
export function placeAt(
  { transform, motion, tick }: BattleWorld,
  id: number,
  moment: number,
  out: Vector,
): void {
  const ahead = (moment - tick) * TICK_SECONDS;
  out.x = transform.x[id] + motion.x[id] * ahead;
  out.y = transform.y[id] + motion.y[id] * ahead;
  out.z = transform.z[id] + motion.z[id] * ahead;
}
