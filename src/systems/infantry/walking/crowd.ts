import { DeathCause } from '../../../components/soldier.ts';
import { MemberState } from '../../../components/squad.ts';
import { length2 } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import type { Place } from '../../../engine/vector.ts';
import { memberPose } from '../../../rules/member-pose.ts';
import { unitsWithin } from '../../../rules/nearby.ts';
import { killPlayer } from '../../../rules/player/health.ts';
import { hullOf, UNIT_REACH } from '../../../rules/player/hull.ts';
import { type BattleWorld, isFielded } from '../../../rules/world.ts';
import { SLOTS_PER_SQUAD } from '../../../schema/units.ts';
import { pushOutOfBox } from '../../../space/collision.ts';
import { distanceToFootprint } from '../../../space/geometry.ts';

/** Moves the place that he is stepping to out of vehicles, and a little way from any man that it is too near. */
export function giveWay(world: BattleWorld, soldier: number, place: Place, headY: number): void {
  const { nearby } = world.scratch.player;
  const count = unitsWithin(world, place.x, place.z, UNIT_REACH, nearby);
  let isJostled = false;
  for (let i = 0; i < count; i++) {
    const unit = nearby[i];
    if (world.vehicle.has[unit]) meetVehicle(world, soldier, unit, place, headY);
    // One shove a tick, so that not even a crowd can hold him back.
    else if (!isJostled && isFielded(world, unit)) isJostled = jostle(world, unit, place);
  }
}

function meetVehicle(
  world: BattleWorld,
  soldier: number,
  vehicle: number,
  place: Place,
  headY: number,
): void {
  const { radius, runOverSpeed } = world.content.soldier;
  const hull = hullOf(world, vehicle);
  if (hull.top <= world.transform.y[soldier] || hull.bottom >= headY + hull.halfLength) return;
  if (distanceToFootprint(hull, place.x, place.z) >= radius) return;
  if (length2(world.motion.x[vehicle], world.motion.z[vehicle]) > runOverSpeed) {
    killPlayer(world, soldier, DeathCause.runOver, vehicle);
  }
  pushOutOfBox(hull, place, radius);
}

function jostle(world: BattleWorld, squad: number, place: Place): boolean {
  const { radius, members, jostleSpeed } = world.content.soldier;
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    if (world.slots.state[squad * SLOTS_PER_SQUAD + slot] !== MemberState.alive) continue;
    const man = memberPose(world, squad, slot, world.tick, world.scratch.player.pose);
    const distance = length2(place.x - man.x, place.z - man.z);
    const shove = Math.min(radius + members.radius - distance, jostleSpeed * TICK_SECONDS);
    if (shove <= 0) continue;
    place.x += distance === 0 ? shove : ((place.x - man.x) / distance) * shove;
    place.z += distance === 0 ? 0 : ((place.z - man.z) / distance) * shove;
    return true;
  }
  return false;
}
