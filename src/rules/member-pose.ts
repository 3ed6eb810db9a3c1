import { MemberState, Stance } from '../components/squad.ts';
import { clamp, headingOf, length2, wrapAngle } from '../engine/maths.ts';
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

/** How far along the way between his two offsets a man is, from 0 to 1. */
export function shareWalked({ slots }: BattleWorld, member: number, tick: number): number {
  const departure = slots.changeTick[member];
  const arrival = slots.arrivalTick[member];
  return tick >= arrival ? 1 : tick <= departure ? 0 : (tick - departure) / (arrival - departure);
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
  out.isFallen = world.slots.state[member] === MemberState.fallen;
  if (out.isFallen) poseFallen(world, member, out);
  else poseLiving(world, squad, member, tick, out);
  out.y = surfaceAt(world.field, out.x, out.z);
  return out;
}

function poseFallen({ slots }: BattleWorld, member: number, out: MemberPose): void {
  out.x = slots.lastX[member];
  out.z = slots.lastZ[member];
  out.heading = slots.lastHeading[member];
  out.speed = 0;
  out.stance = out.lastStance = slots.lastStance[member];
  out.stanceShare = 1;
}

function poseLiving(world: BattleWorld, squad: number, member: number, tick: number, out: MemberPose): void {
  const { transform, motion, slots } = world;
  const seconds = (tick - world.tick) * TICK_SECONDS;
  const walked = shareWalked(world, member, tick);
  const stepX = slots.nextX[member] - slots.lastX[member];
  const stepZ = slots.nextZ[member] - slots.lastZ[member];
  out.x = transform.x[squad] + motion.x[squad] * seconds + slots.lastX[member] + stepX * walked;
  out.z = transform.z[squad] + motion.z[squad] * seconds + slots.lastZ[member] + stepZ * walked;

  const walkSeconds = (slots.arrivalTick[member] - slots.changeTick[member]) * TICK_SECONDS;
  const hasWalk = walkSeconds > 0;
  const isWalking = hasWalk && walked < 1;
  const velocityX = motion.x[squad] + (isWalking ? stepX / walkSeconds : 0);
  const velocityZ = motion.z[squad] + (isWalking ? stepZ / walkSeconds : 0);
  out.speed = length2(velocityX, velocityZ);

  // A man gets up to walk, and takes his new stance where he arrives.
  const hasArrived = hasWalk && !isWalking;
  const sinceTick = hasArrived ? slots.arrivalTick[member] : slots.changeTick[member];
  const share = clamp(
    ((tick - sinceTick) * TICK_SECONDS) / world.content.movement.members.stanceSeconds,
    0,
    1,
  );
  out.stance = isWalking ? Stance.standing : slots.stance[member];
  out.lastStance = hasArrived ? Stance.standing : slots.lastStance[member];
  out.stanceShare = share;

  const isMarching = world.squad.isMarching[squad] === 1;
  const squadHeading = transform.heading[squad] + motion.turnRate[squad] * seconds;
  const walkHeading = isMarching || !hasWalk ? squadHeading : headingOf(stepX, stepZ);
  const from = hasArrived ? walkHeading : slots.lastHeading[member];
  const to = isWalking ? walkHeading : squadHeading;
  out.heading = wrapAngle(from + wrapAngle(to - from) * share);
}
