import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp, lerp, smoothstep, turnToward, TWO_PI, wrapAngle } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { isAirborne } from '../../rules/aircraft.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import type { UnitType } from '../../schema/unit-types.ts';
import { WEAPONS_PER_UNIT } from '../../schema/units.ts';
import { surfaceAt } from '../../space/footing.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { blueprintOf } from './catalogue.ts';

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
/** At the end of its time a wreck settles into the ground, over so long. */
const SINKING_SECONDS = 4;
/** A wrecked aircraft falls nose first, and lies on its side. */
const FALLING_PITCH = -0.5;
const WRECKED_ROLL = 0.3;
/** Radians a second. A rotor at its true rate would seem to stand still or run backward. */
const RADAR_TURN_RATE = 2.6;
const ROTOR_TURN_RATE = 21;
const ROTOR_EASING = 0.9;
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
  /** From 0 to 1, where a wreck is under the ground. */
  sinking = 0;
  /** Of its radar or rotors: their angle, and from 0 to 1 how fast they turn. */
  spin = 0;
  power = 0;

  private reference = 0;
  private moment = -Infinity;
  /** Of `position` over the entity's own place. */
  private lift = 0;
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

  /** Until it is `staleTicks` old a pose is only carried along, which costs far less. */
  update(moment: number, staleTicks = 0): void {
    const { world, id } = this;
    const reference = world.entities.refOf(id);
    const elapsed = (moment - this.moment) * TICK_SECONDS;
    const isFresh = reference !== this.reference || elapsed < 0 || elapsed > LONGEST_EASED_SECONDS;
    placeAtMoment(world, id, moment, this.position);
    if (!isFresh && moment - this.moment < staleTicks) {
      this.position.y += this.lift;
      return;
    }
    const { y } = this.position;
    const seconds = isFresh ? Infinity : elapsed;
    this.reference = reference;
    this.moment = moment;

    const type = typeOf(world, id);
    const ahead = (moment - world.tick) * TICK_SECONDS;
    const heading = world.transform.heading[id] + world.motion.turnRate[id] * ahead;
    if (isAirborne(world, id)) this.fly(seconds);
    else this.settle(type, heading, seconds);
    this.turnOver(type, seconds);
    this.drive(type, heading, seconds);
    this.followAim(type, seconds);
    this.kick(type, isFresh);
    this.orient(type, heading);
    this.charring = this.sinking = 0;
    if (world.wreck.has[id]) this.slump(type);
    this.lift = this.position.y - y;
  }

  /** The simulation steers ten times a second. */
  private fly(seconds: number): void {
    const { transform, wreck } = this.world;
    const { id } = this;
    const share = 1 - Math.exp(-seconds * (wreck.has[id] ? 1 : SUSPENSION_EASING));
    this.pitch = lerp(this.pitch, wreck.has[id] ? FALLING_PITCH : transform.pitch[id], share);
    this.roll = lerp(this.roll, wreck.has[id] ? WRECKED_ROLL * 2 : -transform.roll[id], share);
  }

  private turnOver({ flies }: UnitType, seconds: number): void {
    const goal = this.world.wreck.has[this.id] ? 0 : 1;
    const rate = flies ? ROTOR_TURN_RATE : RADAR_TURN_RATE;
    this.power = lerp(this.power, goal, 1 - Math.exp(-seconds * ROTOR_EASING));
    this.spin = (seconds < Infinity ? this.spin + rate * this.power * seconds : this.id) % TWO_PI;
  }

  /** Tilts the hull to the ground under it, and lifts it clear of a hollow. */
  private settle({ width, length, flies }: UnitType, heading: number, seconds: number): void {
    const along = (length / 2) * FOOTPRINT;
    const across = (width / 2) * FOOTPRINT;
    const front = this.riseToward(heading, along);
    const back = this.riseToward(heading, -along);
    const right = this.riseToward(heading + Math.PI / 2, across);
    const left = this.riseToward(heading + Math.PI / 2, -across);
    const share = 1 - Math.exp(-seconds * SUSPENSION_EASING);
    this.pitch = lerp(this.pitch, Math.atan2(front - back, 2 * along), share);
    const list = flies && this.world.wreck.has[this.id] ? WRECKED_ROLL : 0;
    this.roll = lerp(this.roll, Math.atan2(right - left, 2 * across) + list, share);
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
    const steer = clamp(motion.turnRate[id] / (type.turnRate || 1), -1, 1) * MOST_STEER;
    this.steer = lerp(this.steer, steer, 1 - Math.exp(-seconds * SUSPENSION_EASING));
  }

  private followAim(type: UnitType, seconds: number): void {
    const { weapon } = this.world;
    // The player's gun is laid on every tick, and needs no easing.
    const isManned = this.world.manned.has[this.id] === 1;
    const share = isManned ? 1 : 1 - Math.exp(-seconds * TURRET_EASING);
    const goal = weapon.aimHeading[this.id];
    const eased = Math.abs(wrapAngle(goal - this.aimHeading)) * share;
    // Held near the turret's own rate, the steps of the simulation become one steady swing.
    const steady = share === 1 ? eased : Math.min(eased, (type.turretRate + type.turnRate) * seconds);
    this.aimHeading = turnToward(this.aimHeading, goal, steady);
    this.aimPitch = lerp(this.aimPitch, weapon.aimPitch[this.id], share);
    this.alertness = lerp(this.alertness, weapon.target[this.id] === 0 && !isManned ? 0 : 1, share);
  }

  /** A cannon has fired when its next round is put off. */
  private kick({ weapons, flies }: UnitType, isFresh: boolean): void {
    const { weapon } = this.world;
    if (isFresh) this.kickTick = -Infinity;
    for (let slot = 0; slot < weapons.length; slot++) {
      const readyTick = weapon.readyTick[this.id * WEAPONS_PER_UNIT + slot];
      const hasFired = !isFresh && readyTick !== this.readyTicks[slot];
      this.readyTicks[slot] = readyTick;
      if (!hasFired || flies || (weapons[slot].kind !== 'shell' && slot > 0)) continue;
      this.kickTick = weapon.lastShotTick[this.id];
      this.kickMetres = Math.min(MOST_RECOIL_METRES, weapons[slot].damage * RECOIL_METRES_PER_DAMAGE);
    }
    const left = clamp(1 - ((this.moment - this.kickTick) * TICK_SECONDS) / RECOIL_SECONDS, 0, 1);
    this.recoilMetres = this.kickMetres * left * left;
  }

  private orient(type: UnitType, heading: number): void {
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
    const aimed = Math.asin(clamp(aim.y, type.flies ? -1 : LOWEST_GUN_PITCH, 1));
    const restPitch = blueprintOf(type, this.world.unit.side[this.id]).turret?.restPitch ?? 0;
    this.gunPitch = lerp(restPitch, aimed, this.alertness);
  }

  /** A wreck's turret is knocked round, and its gun droops. */
  private slump({ height }: UnitType): void {
    const secondsDead = (this.moment - this.world.wreck.diedTick[this.id]) * TICK_SECONDS;
    this.charring = clamp(secondsDead / CHARRING_SECONDS, 0, 1);
    this.turretHeading += (noiseOf(this.reference, 0) - 0.5) * 2 * this.charring;
    this.gunPitch = lerp(this.gunPitch, LOWEST_GUN_PITCH, this.charring);
    const { wreckSeconds } = this.world.content.match.spawning;
    this.sinking = smoothstep(wreckSeconds - SINKING_SECONDS, wreckSeconds, secondsDead);
    this.position.y -= this.sinking * height * 1.2;
  }
}

/** Each vehicle's pose, made when it is first asked for. */
export class VehiclePoses {
  private readonly poses = new Map<number, VehiclePose>();

  constructor(private readonly world: BattleWorld) {}

  at(id: number, moment: number, staleTicks = 0): VehiclePose {
    const pose = this.poses.get(id) ?? new VehiclePose(this.world, id);
    this.poses.set(id, pose);
    pose.update(moment, staleTicks);
    return pose;
  }
}
