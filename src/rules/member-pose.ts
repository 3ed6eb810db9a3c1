import { MemberState, Stance } from '../components/squad.ts';
import { headingOf, length2, wrapAngle } from '../engine/maths.ts';
import { TICK_SECONDS } from '../engine/time.ts';
import type { Vector } from '../engine/vector.ts';
import { SLOTS_PER_SQUAD } from '../schema/units.ts';
import { surfaceAt } from '../space/footing.ts';
import type { BattleWorld } from './world.ts';

export interface MemberPose extends Vector {
  heading: number;
  /** Over the ground. */
  speed: number;
  stance: number;
  /** He is `stanceShare` of the way from this to `stance`. */
  lastStance: number;
  stanceShare: number;
  isFallen: boolean;
}

export function createMemberPose(): MemberPose {
  return {
    x: 0,
    y: 0,
    z: 0,
    heading: 0,
    speed: 0,
    stance: 0,
    lastStance: 0,
    stanceShare: 1,
    isFallen: false,
  };
}

/** What the living men of a squad share at one tick, which may be fractional. */
export class SquadPose {
  tick = 0;
  x = 0;
  z = 0;
  motionX = 0;
  motionZ = 0;
  heading = 0;
  isMarching = false;

  read(world: BattleWorld, squad: number, tick: number): this {
    const { transform, motion } = world;
    const seconds = (tick - world.tick) * TICK_SECONDS;
    this.tick = tick;
    this.motionX = motion.x[squad];
    this.motionZ = motion.z[squad];
    this.x = transform.x[squad] + this.motionX * seconds;
    this.z = transform.z[squad] + this.motionZ * seconds;
    this.heading = transform.heading[squad] + motion.turnRate[squad] * seconds;
    this.isMarching = world.squad.isMarching[squad] === 1;
    return this;
  }
}

const hisSquad = new SquadPose();

function shareBetween(departure: number, arrival: number, tick: number): number {
  return tick >= arrival ? 1 : tick <= departure ? 0 : (tick - departure) / (arrival - departure);
}

/** How far along the way between his two offsets a man is, from 0 to 1. */
export function shareWalked({ slots }: BattleWorld, member: number, tick: number): number {
  return shareBetween(slots.changeTick[member], slots.arrivalTick[member], tick);
}

/**
 * Where a man is and how he stands, at a tick that may be fractional. Bullets and puppets both come here,
 * which is why a soldier is hit exactly where he is drawn.
 */
export function memberPose(
  world: BattleWorld,
  squad: number,
  slot: number,
  tick: number,
  out: MemberPose,
): MemberPose {
  const member = squad * SLOTS_PER_SQUAD + slot;
  if (world.slots.state[member] === MemberState.fallen) poseFallen(world, member, out);
  else poseLiving(world, hisSquad.read(world, squad, tick), member, out);
  return out;
}

function poseFallen({ slots, field }: BattleWorld, member: number, out: MemberPose): void {
  out.x = slots.lastX[member];
  out.z = slots.lastZ[member];
  out.y = surfaceAt(field, out.x, out.z);
  out.isFallen = true;
  out.heading = slots.lastHeading[member];
  out.speed = 0;
  out.stance = out.lastStance = slots.lastStance[member];
  out.stanceShare = 1;
}

/** `memberPose` of a living man, for one who goes through a whole squad and so reads it only once. */
export function poseLiving(world: BattleWorld, squad: SquadPose, member: number, out: MemberPose): void {
  const { slots } = world;
  const { tick } = squad;
  const departure = slots.changeTick[member];
  const arrival = slots.arrivalTick[member];
  const walked = shareBetween(departure, arrival, tick);
  const lastX = slots.lastX[member];
  const lastZ = slots.lastZ[member];
  const stepX = slots.nextX[member] - lastX;
  const stepZ = slots.nextZ[member] - lastZ;
  const x = (out.x = squad.x + lastX + stepX * walked);
  const z = (out.z = squad.z + lastZ + stepZ * walked);
  out.y = surfaceAt(world.field, x, z);
  out.isFallen = false;

  const walkSeconds = (arrival - departure) * TICK_SECONDS;
  const hasWalk = arrival > departure;
  const isWalking = hasWalk && walked < 1;
  const velocityX = squad.motionX + (isWalking ? stepX / walkSeconds : 0);
  const velocityZ = squad.motionZ + (isWalking ? stepZ / walkSeconds : 0);
  out.speed = length2(velocityX, velocityZ);

  // A man gets up to walk, and takes his new stance where he arrives.
  const hasArrived = hasWalk && !isWalking;
  const seconds = (tick - (hasArrived ? arrival : departure)) * TICK_SECONDS;
  const { stanceSeconds } = world.content.movement.members;
  const share = seconds > stanceSeconds ? 1 : Math.max(0, seconds / stanceSeconds);
  out.stance = isWalking ? Stance.standing : slots.stance[member];
  out.lastStance = hasArrived ? Stance.standing : slots.lastStance[member];
  out.stanceShare = share;

  const walkHeading = squad.isMarching || !hasWalk ? squad.heading : headingOf(stepX, stepZ);
  const from = hasArrived ? walkHeading : slots.lastHeading[member];
  const to = isWalking ? walkHeading : squad.heading;
  out.heading = wrapped(from + wrapped(to - from) * share);
}

/**
 * A living man whose `arrivalTick` is before this has settled: he stands at his next offset from his squad's centre,
 * and faces as it does. That is most of an army, and far less to work out.
 */
export function settledBy(world: BattleWorld, tick: number): number {
  return tick - world.content.movement.members.stanceSeconds / TICK_SECONDS;
}

/** The rest of a settled man's pose: all but his place and his heading. */
export function poseSettled({ slots }: BattleWorld, squad: SquadPose, member: number, out: MemberPose): void {
  out.speed = length2(squad.motionX, squad.motionZ);
  out.stance = out.lastStance = slots.stance[member];
  out.stanceShare = 1;
  out.isFallen = false;
}

/** Few angles here need it, and rounding is slow. */
function wrapped(angle: number): number {
  return Math.abs(angle) < 3 ? angle : wrapAngle(angle);
}
