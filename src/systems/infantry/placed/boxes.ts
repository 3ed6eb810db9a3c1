import { MemberState, Stance } from '../../../components/squad.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length2 } from '../../../engine/maths.ts';
import { TICK_SECONDS, ticksIn } from '../../../engine/time.ts';
import { setVector } from '../../../engine/vector.ts';
import { sumHealth } from '../../../rules/damage.ts';
import { memberPose } from '../../../rules/member-pose.ts';
import { unitsWithin } from '../../../rules/nearby.ts';
import { UNIT_REACH } from '../../../rules/player/hull.ts';
import { drawMagazine } from '../../../rules/player/kit.ts';
import { playerOnFoot } from '../../../rules/player/presence.ts';
import { isLowOnAmmunition, restock } from '../../../rules/supply.ts';
import { type BattleWorld, distanceTo, isFielded } from '../../../rules/world.ts';
import type { EquipmentOf } from '../../../schema/equipment.ts';
import { SLOTS_PER_SQUAD } from '../../../schema/units.ts';

/** A man who fell further than this from where his squad is now gets up in its midst. */
const RISES_WHERE_HE_LIES_WITHIN = 10;

export function giveAid(world: BattleWorld, row: number, type: EquipmentOf<'medicalBox'>): void {
  const { soldier, squad } = world;
  const { nearby } = world.scratch.player;
  const player = playerBeside(world, row, type.radius);
  const most = world.content.soldier.health.hp;
  if (player !== NOBODY)
    soldier.hp[player] = Math.min(most, soldier.hp[player] + type.hpPerSecond * TICK_SECONDS);
  const count = isDue(world, row, 1) ? squadsBeside(world, row, type.radius, nearby) : 0;
  for (let i = 0; i < count; i++) {
    const id = nearby[i];
    const slot = firstFallen(world, id);
    if (slot < 0 || ++squad.tendedSeconds[id] < type.reviveSeconds) continue;
    squad.tendedSeconds[id] = 0;
    standUp(world, id, slot, world.entities.resolve(world.placed.owner[row]));
  }
}

export function giveAmmunition(world: BattleWorld, row: number, type: EquipmentOf<'ammunitionBox'>): void {
  const { nearby } = world.scratch.player;
  const player = playerBeside(world, row, type.radius);
  if (player !== NOBODY && isDue(world, row, type.magazineSeconds)) drawMagazine(world, player);
  const count = isDue(world, row, 1) ? squadsBeside(world, row, type.radius, nearby) : 0;
  const owner = world.entities.resolve(world.placed.owner[row]);
  for (let i = 0; i < count; i++) {
    if (isLowOnAmmunition(world, nearby[i])) world.events.emit('resupplied', owner, nearby[i]);
    restock(world, nearby[i]);
  }
}

/** True once in each such period since the box was placed. */
function isDue({ placed, tick }: BattleWorld, row: number, seconds: number): boolean {
  return tick > placed.placedTick[row] && (tick - placed.placedTick[row]) % ticksIn(seconds) === 0;
}

function playerBeside(world: BattleWorld, row: number, radius: number): number {
  const player = playerOnFoot(world);
  return distanceTo(world, player, world.placed.x[row], world.placed.z[row]) <= radius ? player : NOBODY;
}

/** Writes the friendly squads that have a living man within the radius, and gives how many. */
function squadsBeside(world: BattleWorld, row: number, radius: number, outIds: Int32Array): number {
  const { x, z, side } = world.placed;
  const found = unitsWithin(world, x[row], z[row], radius + UNIT_REACH, outIds);
  let count = 0;
  for (let i = 0; i < found; i++) {
    const id = outIds[i];
    const isFriend = world.squad.has[id] && isFielded(world, id) && world.unit.side[id] === side[row];
    if (isFriend && hasManWithin(world, id, x[row], z[row], radius)) outIds[count++] = id;
  }
  return count;
}

function hasManWithin(world: BattleWorld, squad: number, x: number, z: number, radius: number): boolean {
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    if (world.slots.state[squad * SLOTS_PER_SQUAD + slot] !== MemberState.alive) continue;
    const man = memberPose(world, squad, slot, world.tick, world.scratch.player.pose);
    if (length2(man.x - x, man.z - z) <= radius) return true;
  }
  return false;
}

function firstFallen({ slots }: BattleWorld, squad: number): number {
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    if (slots.state[squad * SLOTS_PER_SQUAD + slot] === MemberState.fallen) return slot;
  }
  return -1;
}

function standUp(world: BattleWorld, squad: number, slot: number, medic: number): void {
  const { slots, transform } = world;
  const member = squad * SLOTS_PER_SQUAD + slot;
  const liesNear =
    distanceTo(world, squad, slots.lastX[member], slots.lastZ[member]) <= RISES_WHERE_HE_LIES_WITHIN;
  slots.lastX[member] = slots.nextX[member] = liesNear ? slots.lastX[member] - transform.x[squad] : 0;
  slots.lastZ[member] = slots.nextZ[member] = liesNear ? slots.lastZ[member] - transform.z[squad] : 0;
  slots.state[member] = MemberState.alive;
  slots.hp[member] = world.content.combat.memberHp;
  slots.changeTick[member] = slots.arrivalTick[member] = world.tick;
  slots.lastStance[member] = Stance.prone;
  slots.stance[member] = Stance.standing;
  slots.inCover[member] = 0;
  world.squad.members[squad]++;
  sumHealth(world, squad);
  const { x, y, z } = memberPose(world, squad, slot, world.tick, world.scratch.player.pose);
  setVector(world.events.emit('revived', medic, squad, slot).at, x, y, z);
}
