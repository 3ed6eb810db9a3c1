import { unpackAngle } from '../../../components/commands.ts';
import { asin, clamp, cos, lerp, moveToward, radians, sin } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { setVector } from '../../../engine/vector.ts';
import { heightOf, speedOf } from '../../../rules/crew/aboard.ts';
import { crash } from '../../../rules/crew/crash.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import { castRay } from '../../../space/collision.ts';
import { climbToClear, rateToClose, turnTowardLook } from './airmanship.ts';

/** A second: the share of the way to the wanted bank that it rolls. */
const ROLL_RESPONSE = 3;
const LOOK_AHEAD_SECONDS = 3;

/** It flies to where he looks, banks by itself and cannot stall. Forward and back are the throttle. */
export function flyWing(world: BattleWorld, soldier: number, vehicle: number): void {
  const { transform, motion } = world;
  const { turnRate, bank } = world.content.crew.wing;
  const speed = nextSpeed(world, soldier, vehicle);
  turnTowardLook(world, soldier, vehicle, turnRate);
  const off = wantedPitch(world, soldier, vehicle, speed) - transform.pitch[vehicle];
  transform.pitch[vehicle] += rateToClose(off, turnRate) * TICK_SECONDS;
  const roll = (motion.turnRate[vehicle] / turnRate) * bank;
  transform.roll[vehicle] = lerp(transform.roll[vehicle], roll, ROLL_RESPONSE * TICK_SECONDS);

  const level = cos(transform.pitch[vehicle]) * speed;
  motion.x[vehicle] = sin(transform.heading[vehicle]) * level;
  motion.y[vehicle] = sin(transform.pitch[vehicle]) * speed;
  motion.z[vehicle] = cos(transform.heading[vehicle]) * level;
  if (isAboutToHit(world, vehicle)) crash(world, vehicle, speed);
}

function nextSpeed(world: BattleWorld, soldier: number, vehicle: number): number {
  const { slowest, fastest, acceleration } = world.content.crew.wing;
  const cruise = typeOf(world, vehicle).roadSpeed;
  const throttle = world.controls.moveForward[soldier];
  const wanted = cruise * lerp(1, throttle < 0 ? slowest : fastest, Math.abs(throttle));
  return moveToward(Math.max(speedOf(world, vehicle), cruise * slowest), wanted, acceleration * TICK_SECONDS);
}

function wantedPitch(world: BattleWorld, soldier: number, vehicle: number, speed: number): number {
  const { ceiling, wing } = world.content.crew;
  const look = unpackAngle(world.controls.pitch[soldier]);
  const steepest = radians(wing.steepest);
  const asked = clamp(look, -steepest, heightOf(world, vehicle) < ceiling ? steepest : 0);
  if (look < radians(wing.divesBelow)) return asked;
  const needed = climbToClear(world, vehicle, wing.clearance, LOOK_AHEAD_SECONDS) / speed;
  return Math.max(asked, Math.min(steepest, asin(clamp(needed, -1, 1))));
}

function isAboutToHit(world: BattleWorld, vehicle: number): boolean {
  const { transform, motion } = world;
  const { from, to, rayHit } = world.scratch.player;
  setVector(from, transform.x[vehicle], transform.y[vehicle], transform.z[vehicle]);
  setVector(
    to,
    from.x + motion.x[vehicle] * TICK_SECONDS,
    from.y + motion.y[vehicle] * TICK_SECONDS,
    from.z + motion.z[vehicle] * TICK_SECONDS,
  );
  return heightOf(world, vehicle) < 0 || castRay(world.field, from, to, rayHit);
}
