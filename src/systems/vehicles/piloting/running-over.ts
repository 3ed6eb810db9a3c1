import { MemberState } from '../../../components/squad.ts';
import { length2 } from '../../../engine/maths.ts';
import { setVector } from '../../../engine/vector.ts';
import { hurtMember } from '../../../rules/damage.ts';
import { memberPose } from '../../../rules/member-pose.ts';
import { unitsWithin } from '../../../rules/nearby.ts';
import { hullOf, UNIT_REACH } from '../../../rules/player/hull.ts';
import { type BattleWorld, isFielded } from '../../../rules/world.ts';
import { SLOTS_PER_SQUAD } from '../../../schema/units.ts';
import { distanceToFootprint } from '../../../space/geometry.ts';

/** The player's vehicle kills any man that it hits, of either side. */
export function runMenOver(world: BattleWorld, soldier: number, vehicle: number): void {
  const { transform, motion } = world;
  if (length2(motion.x[vehicle], motion.z[vehicle]) <= world.content.soldier.runOverSpeed) return;
  const { nearby } = world.scratch.player;
  const count = unitsWithin(world, transform.x[vehicle], transform.z[vehicle], UNIT_REACH, nearby);
  for (let i = 0; i < count; i++) {
    if (world.squad.has[nearby[i]] && isFielded(world, nearby[i]))
      ploughInto(world, soldier, vehicle, nearby[i]);
  }
}

function ploughInto(world: BattleWorld, soldier: number, vehicle: number, squad: number): void {
  const { radius, standingHeight } = world.content.soldier.members;
  const hull = hullOf(world, vehicle);
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    if (world.slots.state[squad * SLOTS_PER_SQUAD + slot] !== MemberState.alive) continue;
    const man = memberPose(world, squad, slot, world.tick, world.scratch.player.pose);
    if (distanceToFootprint(hull, man.x, man.z) > radius || hull.bottom > man.y + standingHeight) continue;
    hurtMember(world, squad, slot, world.content.combat.memberHp, soldier);
    if (world.unit.side[squad] === world.soldier.side[soldier]) continue;
    world.soldier.kills[soldier]++;
    const hit = world.events.emit('hit', soldier, squad, 1);
    hit.amount = world.content.soldier.health.hp;
    setVector(hit.at, man.x, man.y, man.z);
  }
}
