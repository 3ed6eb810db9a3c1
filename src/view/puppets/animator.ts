import { Stance } from '../../components/squad.ts';
import { lerp } from '../../engine/maths.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import type { MemberPose } from '../../rules/member-pose.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { surfaceAt } from '../../space/footing.ts';
import { Action, type Clip, FALL_SECONDS, rowAt } from './animation.ts';
import { Field, POSE_FLOATS } from './instance-record.ts';

/** Metres a second. */
const STILL_BELOW = 0.25;
const RUNS_FROM = 2.6;

const CROSSFADE_SECONDS = 0.18;
/** A man who was out of sight for longer takes up his action at once. */
const FORGOTTEN_SECONDS = 0.5;
const WEAPON_UP_SECONDS = 1.5;
const KICK_SECONDS = 0.14;
const FLINCH_SECONDS = 0.35;
/** The slope is measured across this many metres: about a man's length. */
const SLOPE_SPAN = 1.5;
/** Steeper than any ground that he can stand on: it is the edge of a bridge. */
const STEEPEST_SLOPE = 1.2;
/** The slope under a man is measured again once he has come the way that he covers in this time. */
const SLOPE_SECONDS = 0.15;
/** Where the ground is felt about him: east, west, north and south. */
const PROBES_X = Float64Array.of(0.5, -0.5, 0, 0).map((share) => share * SLOPE_SPAN);
const PROBES_Z = Float64Array.of(0, 0, 0.5, -0.5).map((share) => share * SLOPE_SPAN);
const GOLDEN_RATIO = 0.618034;

/** By stance. */
const AT_REST = [Action.idle, Action.crouch, Action.prone];
const MOVING = [Action.walk, Action.sneak, Action.crawl];
const FALLING = [Action.fall, Action.fallCrouched, Action.fallProne];

/** Seconds since something that is stamped 0 until it first happens. */
export function secondsSince(tick: number, moment: number): number {
  return tick === 0 ? Infinity : moment > tick ? (moment - tick) * TICK_SECONDS : 0;
}

/** Many times quicker than `% 1`. */
function fractionOf(value: number): number {
  return value - Math.floor(value);
}

/** A number from 0 to 1 of a man's own, far from his neighbours', so that no two keep step. */
export function temperOf(member: number): number {
  return fractionOf(member * GOLDEN_RATIO);
}

function fading(seconds: number, over: number): number {
  return seconds < over ? 1 - seconds / over : 0;
}

function slopeOf(rise: number): number {
  return Math.abs(rise) > STEEPEST_SLOPE * SLOPE_SPAN ? 0 : rise / SLOPE_SPAN;
}

function actionOf(member: number, { isFallen, stance, speed }: MemberPose, hasJustFired: boolean): number {
  const isStanding = stance === Stance.standing;
  if (isFallen) return isStanding && temperOf(member) < 0.4 ? Action.fallSideways : FALLING[stance];
  const isShooting = isStanding && hasJustFired;
  if (speed < STILL_BELOW) return isShooting ? Action.fire : AT_REST[stance];
  if (isShooting) return Action.advance;
  return isStanding && speed >= RUNS_FROM ? Action.run : MOVING[stance];
}

/** Turns what the simulation says of each man into frames of animation. It remembers only what it has shown. */
export class Animator {
  /** That of the frame, in ticks. As an argument, it would be boxed for every man. */
  moment = 0;
  /** `POSE_FLOATS` for each member, laid out as the start of his instance record. */
  private readonly poses: Float32Array;
  private readonly pairs: Float64Array;
  /** The moment of each member's last pose. */
  private readonly posedAt: Float64Array;
  private readonly action: Uint8Array;
  private readonly lastAction: Uint8Array;
  private readonly changedAt: Float64Array;
  /** How far through his stride he is. */
  private readonly gait: Float32Array;
  /** Where the slope under him was measured. */
  private readonly slopeAtX: Float32Array;
  private readonly slopeAtZ: Float32Array;
  private readonly heights = new Float64Array(PROBES_X.length);

  constructor(private readonly world: BattleWorld) {
    const members = world.slots.state.length;
    this.poses = new Float32Array(members * POSE_FLOATS);
    this.pairs = new Float64Array(this.poses.buffer);
    this.posedAt = new Float64Array(members).fill(-Infinity);
    this.action = new Uint8Array(members);
    this.lastAction = new Uint8Array(members);
    this.changedAt = new Float64Array(members);
    this.gait = Float32Array.from({ length: members }, (_, member) => temperOf(member));
    this.slopeAtX = new Float32Array(members).fill(Infinity);
    this.slopeAtZ = new Float32Array(members);
  }

  pose(member: number, man: MemberPose, clips: readonly Clip[]): void {
    const { poses, moment } = this;
    const { slots } = this.world;
    const at = member * POSE_FLOATS;
    const sinceShot = man.isFallen ? Infinity : secondsSince(slots.firedTick[member], moment);
    const action = actionOf(member, man, sinceShot < WEAPON_UP_SECONDS);
    this.advance(member, action, man, clips[action]);

    const isChangingStance = man.stanceShare < 1 && man.lastStance !== man.stance;
    const sinceChange = (moment - this.changedAt[member]) * TICK_SECONDS;
    // A change of stance keeps the simulation's time, since bullets go by it.
    const fromShare = isChangingStance ? 1 - man.stanceShare : fading(sinceChange, CROSSFADE_SECONDS);
    this.setRow(member, Field.row, action, clips);
    if (fromShare > 0) {
      const from = isChangingStance ? AT_REST[man.lastStance] : this.lastAction[member];
      this.setRow(member, Field.fromRow, from, clips);
    }
    poses[at + Field.fromShare] = fromShare;
    poses[at + Field.lying] = this.lyingShare(member, man);
    poses[at + Field.kick] = fading(sinceShot, KICK_SECONDS);
    poses[at + Field.flinch] = fading(secondsSince(slots.hitTick[member], moment), FLINCH_SECONDS);
    const metresOn = Math.abs(man.x - this.slopeAtX[member]) + Math.abs(man.z - this.slopeAtZ[member]);
    if (metresOn > (man.speed + STILL_BELOW) * SLOPE_SECONDS) this.measureSlope(member, man);
  }

  /** Into the record that starts at `at` of a crowd, by its `pairs`. A loop would be much slower. */
  copyPose(member: number, into: Float64Array, at: number): void {
    const { pairs } = this;
    const from = (member * POSE_FLOATS) >> 1;
    const to = at >> 1;
    into[to] = pairs[from];
    into[to + 1] = pairs[from + 1];
    into[to + 2] = pairs[from + 2];
    into[to + 3] = pairs[from + 3];
  }

  private advance(member: number, action: number, { speed }: MemberPose, { stride }: Clip): void {
    const { moment } = this;
    const seconds = (moment - this.posedAt[member]) * TICK_SECONDS;
    this.posedAt[member] = moment;
    if (seconds < 0 || seconds > FORGOTTEN_SECONDS) {
      this.changedAt[member] = -Infinity;
    } else if (action !== this.action[member]) {
      this.lastAction[member] = this.action[member];
      this.changedAt[member] = moment;
    }
    this.action[member] = action;
    if (stride > 0 && seconds > 0 && seconds < Infinity) {
      this.gait[member] = fractionOf(this.gait[member] + (speed * seconds) / stride);
    }
  }

  private setRow(member: number, field: number, action: number, clips: readonly Clip[]): void {
    const clip = clips[action];
    let share = this.gait[member];
    if (action >= Action.fall) share = this.secondsFallen(member) / clip.seconds;
    else if (clip.stride === 0)
      share = fractionOf((this.moment * TICK_SECONDS) / clip.seconds + temperOf(member));
    this.poses[member * POSE_FLOATS + field] = rowAt(clip, share);
  }

  private secondsFallen(member: number): number {
    return Math.max(0, this.moment - this.world.slots.changeTick[member]) * TICK_SECONDS;
  }

  private lyingShare(member: number, man: MemberPose): number {
    const prone = lerp(
      Number(man.lastStance === Stance.prone),
      Number(man.stance === Stance.prone),
      man.stanceShare,
    );
    return man.isFallen ? Math.min(1, prone + this.secondsFallen(member) / FALL_SECONDS) : prone;
  }

  /** One lookup in a loop is inlined, where four apart are not, and box their numbers. */
  private measureSlope(member: number, { x, z }: MemberPose): void {
    const { heights, poses } = this;
    const { field } = this.world;
    const at = member * POSE_FLOATS;
    this.slopeAtX[member] = x;
    this.slopeAtZ[member] = z;
    for (let probe = 0; probe < heights.length; probe++) {
      heights[probe] = surfaceAt(field, x + PROBES_X[probe], z + PROBES_Z[probe]);
    }
    poses[at + Field.slopeX] = slopeOf(heights[0] - heights[1]);
    poses[at + Field.slopeZ] = slopeOf(heights[2] - heights[3]);
  }
}
