import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { clamp, length3, lerp } from '../../engine/maths.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { heightOf, speedOf, vehicleOf } from '../../rules/crew/aboard.ts';
import { setAwareness } from '../../rules/player/alarm.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { canSee, eyeOf } from '../../rules/sight.ts';
import { type BattleWorld, distanceBetween, typeOf } from '../../rules/world.ts';
import { castRay } from '../../space/collision.ts';
import { visibility } from '../../space/sight.ts';

export const DETECTION_HZ = 10;
/** With no ground within this distance behind it, an aircraft is seen against the sky. */
const BACKDROP_METRES = 2000;

/** Enemies notice the vehicle that the player is in, each kind of vehicle in its own way. */
export function detectionSystem(world: BattleWorld, units: Readonly<Batch>): void {
  const player = playerOf(world);
  const vehicle = vehicleOf(world, player);
  if (vehicle === NOBODY) return;
  const { level, detected } = world.awareness;
  for (let i = 0; i < units.count; i++) {
    const unit = units.ids[i];
    if (world.unit.side[unit] === world.unit.side[vehicle]) continue;
    if (detected[unit] && canSee(world, unit, vehicle)) continue;
    const rate = rateOf(world, unit, vehicle) || -world.content.awareness.decayPerSecond;
    setAwareness(world, unit, player, clamp(level[unit] + rate / DETECTION_HZ, 0, 1));
  }
}

/** Awareness a second; 0 when the unit has no sign of it. */
function rateOf(world: BattleWorld, unit: number, vehicle: number): number {
  const { ground, jet } = world.content.crew.detection;
  const metres = distanceBetween(world, unit, vehicle);
  const plainly = 1 / world.content.awareness.secondsToDetect;
  if (!world.aircraft.has[vehicle])
    return metres <= ground.engineNoise || (metres <= ground.sight && canSee(world, unit, vehicle))
      ? plainly
      : 0;
  if (typeOf(world, vehicle).moves === 'rotor' || heightOf(world, vehicle) < jet.above)
    return rateForHelicopter(world, unit, vehicle, metres);
  return metres <= jet.range && (jet.radars.includes(typeOf(world, unit).id) || canSee(world, unit, vehicle))
    ? plainly
    : 0;
}

function rateForHelicopter(world: BattleWorld, unit: number, vehicle: number, metres: number): number {
  const { perSecond, range, lurking, againstSky, earshot } = world.content.crew.detection.helicopter;
  if (metres >= range) return 0;
  const eye = eyeOf(world, unit, world.scratch.player.from);
  const seen = eyeOf(world, vehicle, world.scratch.player.to);
  const clear = visibility(world.field, eye, seen);
  if (clear === 0) return 0;
  const isLurking = heightOf(world, vehicle) < lurking.below && speedOf(world, vehicle) < lurking.slowerThan;
  return (
    perSecond *
    (1 - metres / range) *
    clear *
    (isLurking ? lurking.factor : 1) *
    (metres <= earshot.range ? earshot.factor : 1) *
    (isAgainstSky(world, eye, seen) ? againstSky : 1)
  );
}

function isAgainstSky(world: BattleWorld, eye: Vector, seen: Vector): boolean {
  const { localTo: beyond, rayHit } = world.scratch.player;
  const stretch = 1 + BACKDROP_METRES / Math.max(1, length3(seen.x - eye.x, seen.y - eye.y, seen.z - eye.z));
  setVector(beyond, lerp(eye.x, seen.x, stretch), lerp(eye.y, seen.y, stretch), lerp(eye.z, seen.z, stretch));
  return seen.y > eye.y && !castRay(world.field, seen, beyond, rayHit);
}
