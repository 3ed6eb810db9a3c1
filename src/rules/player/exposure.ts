import { MemberState } from '../../components/squad.ts';
import { NOBODY } from '../../engine/entities.ts';
import { lerp } from '../../engine/maths.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { STANCES } from '../../schema/fields.ts';
import { SLOTS_PER_SQUAD } from '../../schema/units.ts';
import { castRay } from '../../space/collision.ts';
import { visibility } from '../../space/sight.ts';
import { memberPose } from '../member-pose.ts';
import { unitsWithin } from '../nearby.ts';
import { eyeOf } from '../sight.ts';
import { isCutBySmoke } from '../smoke.ts';
import type { BattleWorld } from '../world.ts';
import { hullEntry, UNIT_REACH } from './hull.ts';
import { playerOnFoot, soldierEye } from './presence.ts';

/** How much of the player shows, from least to most. */
export const Exposure = { hidden: 0, partlyHidden: 1, open: 2 } as const;

/** As a share of his eye's height. Cover that reaches it hides him in part. */
const WAIST = 0.55;

export function memberEye(world: BattleWorld, squad: number, slot: number, out: Vector): Vector {
  const { stances } = world.content.soldier;
  const pose = memberPose(world, squad, slot, world.tick, world.scratch.player.pose);
  const from = stances[STANCES[pose.lastStance]].eyeHeight;
  const height = lerp(from, stances[STANCES[pose.stance]].eyeHeight, pose.stanceShare);
  return setVector(out, pose.x, pose.y + height, pose.z);
}

/** How much of a view gets through. All that would stop his bullets stops it, so his cover never lies. */
function clearness(world: BattleWorld, observer: number, eye: Vector, target: Vector): number {
  const { field } = world;
  const { rayHit, nearby } = world.scratch.player;
  if (isCutBySmoke(world, eye, target)) return 0;
  const clear = visibility(field, eye, target);
  if (clear < world.content.combat.sight.leastVisibility || castRay(field, target, eye, rayHit)) return 0;
  const count = unitsWithin(world, target.x, target.z, UNIT_REACH, nearby);
  for (let i = 0; i < count; i++) {
    const unit = nearby[i];
    if (unit !== observer && world.vehicle.has[unit] && hullEntry(world, unit, eye, target) <= 1) return 0;
  }
  return clear;
}

/** What one of `observer`'s eyes sees of the soldier. */
export function exposureFrom(world: BattleWorld, soldier: number, observer: number, eye: Vector): number {
  const target = soldierEye(world, soldier, world.scratch.player.to);
  const head = clearness(world, observer, eye, target);
  target.y = lerp(world.transform.y[soldier], target.y, WAIST);
  const waist = clearness(world, observer, eye, target);
  if (head + waist === 0) return Exposure.hidden;
  return head + waist === 2 ? Exposure.open : Exposure.partlyHidden;
}

/** The best view of the soldier that a vehicle, or any man of a squad, has. It stops at one that is `enough`. */
export function exposureTo(world: BattleWorld, soldier: number, observer: number, enough: number): number {
  const eye = world.scratch.player.from;
  if (!world.squad.has[observer]) return exposureFrom(world, soldier, observer, eyeOf(world, observer, eye));
  let best: number = Exposure.hidden;
  for (let slot = 0; slot < SLOTS_PER_SQUAD && best < enough; slot++) {
    if (world.slots.state[observer * SLOTS_PER_SQUAD + slot] !== MemberState.alive) continue;
    best = Math.max(best, exposureFrom(world, soldier, observer, memberEye(world, observer, slot, eye)));
  }
  return best;
}

export function canSeePlayer(world: BattleWorld, observer: number): boolean {
  const player = playerOnFoot(world);
  return player !== NOBODY && exposureTo(world, player, observer, Exposure.partlyHidden) > Exposure.hidden;
}
