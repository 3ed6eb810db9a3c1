import { Button } from '../../../components/commands.ts';
import { clamp, cos, length2, lerp, moveToward, radians, sin } from '../../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../engine/time.ts';
import { setPlace } from '../../../engine/vector.ts';
import { floorAt, isAirborne } from '../../../rules/aircraft.ts';
import { heightOf } from '../../../rules/crew/aboard.ts';
import { crash } from '../../../rules/crew/crash.ts';
import { isDown } from '../../../rules/player/controls.ts';
import { type BattleWorld, stop, typeOf } from '../../../rules/world.ts';
import { pushOutOfObstacles } from '../../../space/collision.ts';
import { waterDepthAt } from '../../../space/footing.ts';
import { climbToClear, turnTowardLook } from './airmanship.ts';

/** A second: the share of the way to the wanted velocity, and to the wanted tilt, that it closes. */
const RESPONSE = 1.5;
const TILT_RESPONSE = 3;
/** Slower than this, with nothing asked, it is still. */
const DRIFT = 0.3;
const LANDED_METRES = 0.05;
const LOOK_AHEAD_SECONDS = 4;
/** Near the ground it gathers only this much speed for each metre of height, so it lifts before it leaves. */
const SPEED_PER_METRE = 5;
/** It will not settle on water, but hangs this far over it. */
const OVER_WATER = 2;
/** It may climb this many times faster to miss a hill than it does when asked. */
const URGENCY = 2;

/** It turns to where he looks and goes where he moves; jump climbs and sprint descends. Left alone, it hovers. */
export function flyRotor(world: BattleWorld, soldier: number, vehicle: number): void {
  if (isAirborne(world, vehicle)) turnTowardLook(world, soldier, vehicle, world.content.crew.rotor.turnRate);
  else world.motion.turnRate[vehicle] = 0;
  translate(world, soldier, vehicle);
  const { acceleration } = world.content.crew.rotor;
  const climb = wantedClimb(world, soldier, vehicle);
  world.motion.y[vehicle] = moveToward(world.motion.y[vehicle], climb, URGENCY * acceleration * TICK_SECONDS);
  touch(world, vehicle);
  world.aircraft.isOnGround[vehicle] = Number(heightOf(world, vehicle) < LANDED_METRES);
}

function translate(world: BattleWorld, soldier: number, vehicle: number): void {
  const { controls, motion, transform } = world;
  const { acceleration, sidewaysSpeed, tilt } = world.content.crew.rotor;
  const top = typeOf(world, vehicle).roadSpeed;
  const most = heightOf(world, vehicle) * SPEED_PER_METRE;
  const sine = sin(transform.heading[vehicle]);
  const cosine = cos(transform.heading[vehicle]);
  const ahead = motion.x[vehicle] * sine + motion.z[vehicle] * cosine;
  const right = motion.x[vehicle] * cosine - motion.z[vehicle] * sine;
  const stick = controls.moveForward[soldier];
  const wantedAhead = clamp(stick * (stick > 0 ? top : sidewaysSpeed), -most, most);
  const wantedRight = clamp(controls.moveRight[soldier] * sidewaysSpeed, -most, most);
  const push = clamp((wantedAhead - ahead) * RESPONSE, -acceleration, acceleration);
  const slide = clamp((wantedRight - right) * RESPONSE, -URGENCY * acceleration, URGENCY * acceleration);
  motion.x[vehicle] += (push * sine + slide * cosine) * TICK_SECONDS;
  motion.z[vehicle] += (push * cosine - slide * sine) * TICK_SECONDS;
  if (wantedAhead === 0 && wantedRight === 0 && length2(ahead, right) < DRIFT)
    motion.x[vehicle] = motion.z[vehicle] = 0;

  const pitch = -radians(push * tilt.perAcceleration + (ahead / top) * tilt.atTopSpeed);
  const roll = radians(slide * tilt.perAcceleration);
  transform.pitch[vehicle] = lerp(transform.pitch[vehicle], pitch, TILT_RESPONSE * TICK_SECONDS);
  transform.roll[vehicle] = lerp(transform.roll[vehicle], roll, TILT_RESPONSE * TICK_SECONDS);
}

function wantedClimb(world: BattleWorld, soldier: number, vehicle: number): number {
  const { controls, motion, transform } = world;
  const { ceiling, rotor } = world.content.crew;
  const height = heightOf(world, vehicle);
  if (isDown(world, soldier, Button.sprint)) {
    const isOverWater = waterDepthAt(world.field, transform.x[vehicle], transform.z[vehicle]) > 0;
    return -Math.min(rotor.climbSpeed, isOverWater ? height - OVER_WATER : rotor.touchdownSpeed + height / 2);
  }
  const asked = isDown(world, soldier, Button.jump) && height < ceiling ? rotor.climbSpeed : 0;
  const isUnderWay =
    controls.moveForward[soldier] !== 0 ||
    controls.moveRight[soldier] !== 0 ||
    length2(motion.x[vehicle], motion.z[vehicle]) > world.content.crew.crash.safeSpeed;
  if (!isUnderWay) return asked;
  const needed = climbToClear(world, vehicle, rotor.clearance, LOOK_AHEAD_SECONDS);
  return clamp(needed, asked, URGENCY * rotor.climbSpeed);
}

/** Gently, the ground is a landing and a wall a nudge. At speed, either is a crash. */
function touch(world: BattleWorld, vehicle: number): void {
  const { transform, motion } = world;
  const { width, height } = typeOf(world, vehicle);
  const speed = length2(motion.x[vehicle], motion.z[vehicle]);
  const y = transform.y[vehicle] + motion.y[vehicle] * TICK_SECONDS;
  const next = setPlace(
    world.scratch.player.place,
    transform.x[vehicle] + motion.x[vehicle] * TICK_SECONDS,
    transform.z[vehicle] + motion.z[vehicle] * TICK_SECONDS,
  );
  const floor = floorAt(world, next.x, next.z);
  if (y < floor) {
    motion.x[vehicle] = motion.z[vehicle] = 0;
    motion.y[vehicle] =
      Math.min(0, floorAt(world, transform.x[vehicle], transform.z[vehicle]) - transform.y[vehicle]) *
      TICKS_PER_SECOND;
    crash(world, vehicle, speed);
  } else if (pushOutOfObstacles(world.field, next, width / 2, y, y + height)) {
    transform.x[vehicle] = next.x;
    transform.z[vehicle] = next.z;
    stop(world, vehicle);
    crash(world, vehicle, speed);
  }
}
