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
  return tick === 0 ? Infinity : Math.max(0, moment - tick) * TICK_SECONDS;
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
  return Math.max(0, 1 - seconds / over);
}

function slopeOf(rise: number): number {
  return Math.abs(rise) > STEEPEST_SLOPE * SLOPE_SPAN ? 0 : rise / SLOPE_SPAN;
}

/** Turns what the simulation says of each man into frames of animation. It remembers only what it has shown. */
export class Animator {
  /** `POSE_FLOATS` for each member, laid out as the start of his instance record. */
  private readonly poses: Float32Array;
  /** The moment of each member's last pose. */
  private readonly posedAt: Float64Array;
  private readonly action: Uint8Array;
  private readonly lastAction: Uint8Array;
  private readonly changedAt: Float64Array;
  /** How far through his stride he is. */
  private readonly gait: Float32Array;
  private readonly heights = new Float64Array(PROBES_X.length);

  constructor(private readonly world: BattleWorld) {
    const members = world.slots.state.length;
    this.poses = new Float32Array(members * POSE_FLOATS);
    this.posedAt = new Float64Array(members).fill(-Infinity);
    this.action = new Uint8Array(members);
    this.lastAction = new Uint8Array(members);
    this.changedAt = new Float64Array(members);
    this.gait = Float32Array.from({ length: members }, (_, member) => temperOf(member));
  }

  pose(member: number, man: MemberPose, clips: readonly Clip[], moment: number): void {
    const { poses } = this;
    const { slots } = this.world;
    const at = member * POSE_FLOATS;
    const sinceShot = man.isFallen ? Infinity : secondsSince(slots.firedTick[member], moment);
    const action = this.actionOf(member, man, sinceShot);
    this.advance(member, action, man.speed, clips[action].stride, moment);

    const isChangingStance = man.stanceShare < 1 && man.lastStance !== man.stance;
    const from = isChangingStance ? AT_REST[man.lastStance] : this.lastAction[member];
    const sinceChange = (moment - this.changedAt[member]) * TICK_SECONDS;
    // A change of stance keeps the simulation's time, since bullets go by it.
    const fromShare = isChangingStance ? 1 - man.stanceShare : fading(sinceChange, CROSSFADE_SECONDS);
    poses[at + Field.row] = this.rowOf(member, action, clips[action], moment);
    poses[at + Field.fromRow] = fromShare > 0 ? this.rowOf(member, from, clips[from], moment) : 0;
    poses[at + Field.fromShare] = fromShare;
    poses[at + Field.lying] = this.lyingShare(member, man, moment);
    poses[at + Field.kick] = fading(sinceShot, KICK_SECONDS);
    poses[at + Field.flinch] = fading(secondsSince(slots.hitTick[member], moment), FLINCH_SECONDS);
    this.measureSlope(man, at);
  }

  /** Into the start of an instance record. It is written out because a loop is much slower. */
  copyPose(member: number, records: Float32Array, at: number): void {
    const { poses } = this;
    const from = member * POSE_FLOATS;
    records[at] = poses[from];
    records[at + 1] = poses[from + 1];
    records[at + 2] = poses[from + 2];
    records[at + 3] = poses[from + 3];
    records[at + 4] = poses[from + 4];
    records[at + 5] = poses[from + 5];
    records[at + 6] = poses[from + 6];
    records[at + 7] = poses[from + 7];
  }

  private actionOf(member: number, { isFallen, stance, speed }: MemberPose, sinceShot: number): number {
    const isStanding = stance === Stance.standing;
    if (isFallen) return isStanding && temperOf(member) < 0.4 ? Action.fallSideways : FALLING[stance];
    const isShooting = isStanding && sinceShot < WEAPON_UP_SECONDS;
    if (speed < STILL_BELOW) return isShooting ? Action.fire : AT_REST[stance];
    if (isShooting) return Action.advance;
    return isStanding && speed >= RUNS_FROM ? Action.run : MOVING[stance];
  }

  private advance(member: number, action: number, speed: number, stride: number, moment: number): void {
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

  private rowOf(member: number, action: number, clip: Clip, moment: number): number {
    if (action >= Action.fall) return rowAt(clip, this.secondsFallen(member, moment) / clip.seconds);
    if (clip.stride > 0) return rowAt(clip, this.gait[member]);
    return rowAt(clip, fractionOf((Math.max(0, moment) * TICK_SECONDS) / clip.seconds + temperOf(member)));
  }

  private secondsFallen(member: number, moment: number): number {
    return Math.max(0, moment - this.world.slots.changeTick[member]) * TICK_SECONDS;
  }

  private lyingShare(member: number, man: MemberPose, moment: number): number {
    const prone = lerp(
      Number(man.lastStance === Stance.prone),
      Number(man.stance === Stance.prone),
      man.stanceShare,
    );
    return man.isFallen ? Math.min(1, prone + this.secondsFallen(member, moment) / FALL_SECONDS) : prone;
  }

  /** One lookup in a loop is inlined, where four apart are not, and box their numbers. */
  private measureSlope({ x, z }: MemberPose, at: number): void {
    const { heights, poses } = this;
    const { field } = this.world;
    for (let probe = 0; probe < heights.length; probe++) {
      heights[probe] = surfaceAt(field, x + PROBES_X[probe], z + PROBES_Z[probe]);
    }
    poses[at + Field.slopeX] = slopeOf(heights[0] - heights[1]);
    poses[at + Field.slopeZ] = slopeOf(heights[2] - heights[3]);
  }
}
