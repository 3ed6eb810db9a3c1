import { Button } from '../../../components/commands.ts';
import { clamp, cos, moveToward, radians, sin, wrapAngle } from '../../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../engine/time.ts';
import { crash } from '../../../rules/crew/crash.ts';
import { isDown } from '../../../rules/player/controls.ts';
import { type BattleWorld, stop, typeOf } from '../../../rules/world.ts';
import { isOnRoad, surfaceAt, waterDepthAt } from '../../../space/footing.ts';
import { isBlocked } from './obstruction.ts';

/** It glances off what it meets at up to this many steps of this angle, and is stopped by the rest. */
const GLANCE = radians(22);
const GLANCES = 3;
/** How fast a glance swings the hull, in radians a second. */
const GLANCE_TURN_RATE = 1.2;
/** The share of its turn rate that is left at top speed, so that a touch of a key does not leave the road. */
const STEERING_AT_SPEED = 0.6;

/** Forward and back are the throttle, left and right steer, and jump is the brake. */
export function drive(world: BattleWorld, soldier: number, vehicle: number): void {
  const { transform, motion } = world;
  const heading = (transform.heading[vehicle] = wrapAngle(transform.heading[vehicle]));
  const speed = nextSpeed(
    world,
    soldier,
    vehicle,
    motion.x[vehicle] * sin(heading) + motion.z[vehicle] * cos(heading),
  );
  const turnRate = turnRateAt(world, soldier, vehicle, speed);
  stop(world, vehicle);
  motion.turnRate[vehicle] = turnRate;
  if (speed === 0) return;

  for (let step = 0; step <= 2 * GLANCES; step++) {
    const glance = Math.ceil(step / 2) * GLANCE * (step % 2 === 0 ? -1 : 1);
    if (isBlocked(world, vehicle, heading + glance, speed * TICK_SECONDS)) continue;
    motion.turnRate[vehicle] += Math.sign(glance) * GLANCE_TURN_RATE;
    roll(world, vehicle, heading + glance, speed);
    return;
  }
  crash(world, vehicle, Math.abs(speed));
}

function nextSpeed(world: BattleWorld, soldier: number, vehicle: number, speed: number): number {
  const { acceleration, braking, coasting, reverseSpeed } = world.content.crew.ground;
  const throttle = world.controls.moveForward[soldier];
  const top = topSpeed(world, vehicle);
  if (isDown(world, soldier, Button.jump) || throttle * speed < 0)
    return moveToward(speed, 0, braking * TICK_SECONDS);
  const wanted = throttle * (throttle < 0 ? Math.min(top, reverseSpeed) : top);
  return moveToward(
    speed,
    wanted,
    (Math.abs(wanted) > Math.abs(speed) ? acceleration : coasting) * TICK_SECONDS,
  );
}

function topSpeed(world: BattleWorld, vehicle: number): number {
  const { roadSpeed, offRoadSpeed } = typeOf(world, vehicle);
  const x = world.transform.x[vehicle];
  const z = world.transform.z[vehicle];
  if (waterDepthAt(world.field, x, z) > 0) return offRoadSpeed * world.content.movement.wadingSpeed;
  return isOnRoad(world.field, x, z) ? roadSpeed : offRoadSpeed;
}

/** Tracks turn on the spot. Wheels must roll, or at least be asked to, and in reverse they turn the other way. */
function turnRateAt(world: BattleWorld, soldier: number, vehicle: number, speed: number): number {
  const { moveRight, moveForward } = world.controls;
  const { moves, turnRate, roadSpeed } = typeOf(world, vehicle);
  const rate = moveRight[soldier] * turnRate * (1 - ((1 - STEERING_AT_SPEED) * Math.abs(speed)) / roadSpeed);
  if (moves === 'tracks') return speed < 0 ? -rate : rate;
  // Nosed against a wall, it can still be worked round.
  return rate * clamp(speed / world.content.crew.ground.fullTurnSpeed + moveForward[soldier] / 3, -1, 1);
}

function roll(
  { transform, motion, field }: BattleWorld,
  vehicle: number,
  heading: number,
  speed: number,
): void {
  motion.x[vehicle] = sin(heading) * speed;
  motion.z[vehicle] = cos(heading) * speed;
  const x = transform.x[vehicle] + motion.x[vehicle] * TICK_SECONDS;
  const z = transform.z[vehicle] + motion.z[vehicle] * TICK_SECONDS;
  motion.y[vehicle] = (surfaceAt(field, x, z) - transform.y[vehicle]) * TICKS_PER_SECOND;
}
