import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp, length2, lerp, smoothstep, TWO_PI, wrapAngle } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { Point } from '../kit/shapes.ts';
import { createActivity, readActivity } from './activity.ts';
import { type HeldItem, Piece, PIECE_COUNT, type Pose, REST, type Track } from './held-item.ts';
import { OUT_OF_SIGHT } from './models/parts.ts';

const FLASH_SECONDS = 0.045;
/** Per second. */
const KICK_DECAY = 17;
const EASING = 11;
const KICK_ON_SIGHTS = 0.4;
/** Two paces, over which the gun sways once and dips twice. */
const STRIDE_METRES = 3.4;
const BOB_METRES = 0.005;
const FULL_BOB_SPEED = 5;
const BREATH_RATE = 1.7;
/** The gun trails a turn by what is turned in this time, up to a limit in radians. */
const LAG_SECONDS = 0.014;
const MOST_LAG = 0.05;

/** How the pieces of the held item stand before the eye, from what the soldier is doing. */
export class Handling {
  /** A matrix for each `Piece`, into the camera's space. */
  readonly matrices = new Float32Array(PIECE_COUNT * 16);
  /** 1 while the muzzle flashes, else 0. */
  flash = 0;
  bobs = true;

  private moment = -Infinity;
  private sprintShare = 0;
  private pace = 0;
  private lag = 0;
  private heading = 0;
  private readonly activity = createActivity();
  private readonly pose = new Float64Array(6);
  private readonly body = new Matrix();
  private readonly piece = new Matrix();
  private readonly at = new Vector3();
  private readonly scale = new Vector3();
  private readonly turn = new Quaternion();

  constructor(private readonly world: BattleWorld) {}

  /** `heading` is the camera's. */
  update(id: number, item: HeldItem, moment: number, heading: number): void {
    const { gun, kit, tick } = this.world;
    const { activity } = this;
    readActivity(this.world, id, item, moment, activity);
    const aim = smoothstep(0, 1, gun.aimShare[id]);
    this.ease(id, moment, heading);
    this.flash = item.muzzle && activity.sinceUse < FLASH_SECONDS ? 1 : 0;

    this.blend(item.atHip, (1 - aim) * (1 - this.sprintShare));
    this.blend(item.sprinting, (1 - aim) * this.sprintShare);
    this.blend(OUT_OF_SIGHT, Math.max(smoothstep(0, 1, kit.stowedShare[id]), activity.goneShare));
    this.pose[2] += item.eyeRelief * aim;
    if (item.sightAt) this.blend(item.sightAt, -aim);
    this.kick(item.kick ?? REST, Math.exp(-activity.sinceUse * KICK_DECAY), aim);
    this.sway(id, (moment - tick) * TICK_SECONDS, 1 - aim);
    this.play(activity.action?.body);
    this.takePose(this.body, activity.goneShare < 1 ? 1 : 0).copyToArray(this.matrices, Piece.body * 16);

    this.attach('magazine', REST, activity.isEmpty ? 0 : 1);
    this.attach('lid', item.hinge ?? REST);
    this.attach('leftHand', item.leftHandAt);
    this.attach('rightHand', item.rightHandAt);
    this.pose[5] = noiseOf(activity.useTick, 0) * TWO_PI;
    const flashSize = this.flash * (item.muzzle?.flash ?? 0) * lerp(0.6, 1.1, noiseOf(activity.useTick, 1));
    this.attach('flash', item.muzzle?.at ?? REST, flashSize);
  }

  private ease(id: number, moment: number, heading: number): void {
    const { gait, gun, motion } = this.world;
    const seconds = Math.abs(moment - this.moment) * TICK_SECONDS;
    const turned = wrapAngle(heading - this.heading);
    this.moment = moment;
    this.heading = heading;
    if (seconds === 0) return;
    const share = 1 - Math.exp(-seconds * EASING);
    const speed = gait.isAirborne[id] ? 0 : length2(motion.x[id], motion.z[id]);
    const isCarrying = gait.isSprinting[id] === 1 && gun.reloadShare[id] === 0;
    this.sprintShare = lerp(this.sprintShare, isCarrying ? 1 : 0, share);
    this.pace = lerp(this.pace, speed / FULL_BOB_SPEED, share);
    this.lag = lerp(this.lag, clamp((-turned / seconds) * LAG_SECONDS, -MOST_LAG, MOST_LAG), share);
  }

  /** On the sights the gun comes straight back, so that they stay on the middle of the screen. */
  private kick(kick: Pose, share: number, aim: number): void {
    this.blend(kick, share * (1 - aim));
    this.pose[2] += kick[2] * share * aim * KICK_ON_SIGHTS;
  }

  private sway(id: number, ahead: number, freedom: number): void {
    if (!this.bobs) return;
    const { pose, pace } = this;
    const metres = this.world.gait.metresWalked[id] + ahead * pace * FULL_BOB_SPEED;
    const stride = (metres / STRIDE_METRES) * TWO_PI;
    const bob = BOB_METRES * pace * (1 + this.sprintShare) * freedom;
    pose[0] += Math.sin(stride) * bob;
    pose[1] += Math.sin(stride * 2) * bob * 0.6;
    pose[1] += Math.sin(this.moment * TICK_SECONDS * BREATH_RATE) * 0.001 * freedom;
    pose[4] += this.lag * freedom;
  }

  private blend(pose: readonly number[], weight: number): void {
    for (let axis = 0; axis < pose.length; axis++) this.pose[axis] += pose[axis] * weight;
  }

  private play(track: Track | undefined): void {
    if (!track) return;
    const { share } = this.activity;
    let next = 1;
    while (next < track.length - 1 && track[next][0] < share) next++;
    const along = smoothstep(track[next - 1][0], track[next][0], share);
    this.blend(track[next - 1][1], 1 - along);
    this.blend(track[next][1], along);
  }

  /** Turns what has been blended so far into a matrix, and starts afresh. */
  private takePose(out: Matrix, scale: number): Matrix {
    const { pose } = this;
    Quaternion.RotationYawPitchRollToRef(pose[4], pose[3], pose[5], this.turn);
    Matrix.ComposeToRef(this.scale.setAll(scale), this.turn, this.at.set(pose[0], pose[1], pose[2]), out);
    pose.fill(0);
    return out;
  }

  private attach(piece: keyof typeof Piece, restsAt: Point | Pose, scale = 1): void {
    this.blend(restsAt, 1);
    if (piece !== 'flash') this.play(this.activity.action?.[piece]);
    this.takePose(this.piece, scale).multiplyToArray(this.body, this.matrices, Piece[piece] * 16);
  }
}
