import { MemberState } from '../../../components/squad.ts';
import { square } from '../../../engine/maths.ts';
import { noiseOf } from '../../../engine/random.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { mostExposed, strike, suppress } from '../../../rules/damage.ts';
import { memberPose } from '../../../rules/member-pose.ts';
import { launchMissile } from '../../../rules/missiles.ts';
import { steadinessOf } from '../../../rules/steadiness.ts';
import { type BattleWorld, rangeBetween, typeOf } from '../../../rules/world.ts';
import type { WeaponType } from '../../../schema/unit-types.ts';
import { SLOTS_PER_SQUAD } from '../../../schema/units.ts';

/** Of a man's weapon above the ground, by stance. Only the drawing of a shot depends on these. */
const MUZZLE_HEIGHTS = [1.45, 0.95, 0.3];
const MISS_METRES = 7;

/** One shot at a unit, settled by chance. */
export function shoot(world: BattleWorld, shooter: number, target: number, weapon: WeaponType): void {
  const { transform } = world;
  const chance = hitChance(world, shooter, target, weapon);
  const isHit = world.manned.has[target]
    ? world.random.player.chance(chance * world.content.difficulties[world.setup.difficulty].accuracy)
    : world.random.bots.chance(chance);
  const event = world.events.emit('fired', shooter, target, weapon.index);
  const isGuided = weapon.kind === 'missile';
  event.amount = isHit && !isGuided ? 1 : 0;
  const firer = world.squad.has[shooter] ? chooseFirer(world, shooter, weapon) : -1;
  locate(world, shooter, firer, event.at);
  locate(world, target, world.squad.has[target] ? mostExposed(world, target) : -1, event.to);
  if (!isHit) scatter(world.tick + world.events.count, shooter, event.to);

  world.weapon.lastShotTick[shooter] = world.tick;
  if (firer >= 0) world.slots.firedTick[shooter * SLOTS_PER_SQUAD + firer] = world.tick;
  suppress(world, target, transform.x[shooter], transform.z[shooter]);
  if (isGuided) launchMissile(world, shooter, target, weapon, event.at, isHit);
  else if (isHit) strike(world, target, weapon, shooter);
}

export function hitChance(world: BattleWorld, shooter: number, target: number, weapon: WeaponType): number {
  if (weapon.kind === 'missile') return weapon.accuracy;
  const byRange = 1 - square(rangeBetween(world, shooter, target) / weapon.range);
  const exposure = world.squad.has[target] ? world.squad.exposure[target] : 1;
  return weapon.accuracy * byRange * exposure * steadinessOf(world, shooter);
}

/** The first man carries the heavy weapon; with small arms, all take turns. */
function chooseFirer({ slots }: BattleWorld, squad: number, weapon: WeaponType): number {
  const first = squad * SLOTS_PER_SQUAD;
  let chosen = -1;
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    if (slots.state[first + slot] !== MemberState.alive) continue;
    if (weapon.kind !== 'bullet') return slot;
    if (chosen < 0 || slots.firedTick[first + slot] < slots.firedTick[first + chosen]) chosen = slot;
  }
  return chosen;
}

/** A man's weapon, or with no slot a vehicle's turret. */
function locate(world: BattleWorld, unit: number, slot: number, out: Vector): void {
  const { transform } = world;
  if (slot < 0) {
    setVector(
      out,
      transform.x[unit],
      transform.y[unit] + typeOf(world, unit).height * 0.8,
      transform.z[unit],
    );
    return;
  }
  const pose = memberPose(world, unit, slot, world.tick, world.scratch.pose);
  setVector(out, pose.x, pose.y + MUZZLE_HEIGHTS[pose.stance], pose.z);
}

function scatter(shot: number, shooter: number, aim: Vector): void {
  aim.x += (noiseOf(shot, shooter * 3) - 0.5) * MISS_METRES;
  aim.y += (noiseOf(shot, shooter * 3 + 1) - 0.6) * (MISS_METRES / 2);
  aim.z += (noiseOf(shot, shooter * 3 + 2) - 0.5) * MISS_METRES;
}
