import { LossCause } from '../components/match.ts';
import { MemberState } from '../components/squad.ts';
import { Wreck } from '../components/unit.ts';
import { degrees, headingOf, wrapAngle } from '../engine/maths.ts';
import { ticksIn } from '../engine/time.ts';
import { setVector } from '../engine/vector.ts';
import type { WeaponType } from '../schema/unit-types.ts';
import { SLOTS_PER_SQUAD } from '../schema/units.ts';
import { memberPose } from './member-pose.ts';
import { scheduleRespawn } from './platoon.ts';
import { loseTickets } from './tickets.ts';
import { disembark, nextPassenger } from './transport.ts';
import { type BattleWorld, isAlive, stop, typeOf } from './world.ts';

/** What is left of a man's health after rounding to 32 bits must not keep him standing. */
const LEAST_HP = 1e-3;

/** A shot that hits or nearly hits a unit. A squad ducks, and takes cover facing the shooter. */
export function suppress(world: BattleWorld, id: number, fromX: number, fromZ: number): void {
  const { squad, transform } = world;
  const until = world.tick + ticksIn(world.content.combat.suppression.seconds);
  world.unit.underFireUntil[id] = until;
  if (squad.has[id]) squad.threatHeading[id] = headingOf(fromX - transform.x[id], fromZ - transform.z[id]);
}

/** Damage is on the bots' scale. Returns whether he fell. */
export function hurtMember(
  world: BattleWorld,
  squad: number,
  slot: number,
  damage: number,
  attacker: number,
): boolean {
  const { slots } = world;
  const member = squad * SLOTS_PER_SQUAD + slot;
  if (slots.state[member] !== MemberState.alive) return false;
  const falls = slots.hp[member] - damage < LEAST_HP;
  slots.hp[member] = falls ? 0 : slots.hp[member] - damage;
  slots.hitTick[member] = world.tick;
  sumHealth(world, squad);
  if (falls) fell(world, squad, slot, attacker);
  return falls;
}

export function sumHealth({ slots, unit }: BattleWorld, squad: number): void {
  let hp = 0;
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) hp += slots.hp[squad * SLOTS_PER_SQUAD + slot];
  unit.hp[squad] = hp;
}

function fell(world: BattleWorld, squad: number, slot: number, attacker: number): void {
  const { slots } = world;
  const member = squad * SLOTS_PER_SQUAD + slot;
  const pose = memberPose(world, squad, slot, world.tick, world.scratch.pose);
  slots.state[member] = MemberState.fallen;
  slots.lastX[member] = pose.x;
  slots.lastZ[member] = pose.z;
  slots.lastHeading[member] = pose.heading;
  slots.lastStance[member] = pose.stance;
  slots.changeTick[member] = world.tick;
  setVector(world.events.emit('memberFell', squad, attacker, slot).at, pose.x, pose.y, pose.z);
  loseTickets(world, world.unit.side[squad], LossCause.infantry, typeOf(world, squad).tickets);
  if (--world.squad.members[squad] === 0) destroy(world, squad, attacker);
}

export function armourFactor(world: BattleWorld, penetration: number, armour: number): number {
  const factors = world.content.combat.armour;
  return penetration < armour ? factors.below : penetration > armour ? factors.above : factors.equal;
}

/** In the player's fights a ground vehicle is softer from the side and the rear. `flight` is the shot's heading. */
export function facingFactor(world: BattleWorld, vehicle: number, flight: number): number {
  if (world.aircraft.has[vehicle]) return 1;
  const { side, rear, frontWithin, rearWithin } = world.content.soldier.vehicleFacings;
  // A shot from dead astern flies the way that the vehicle points.
  const fromAstern = degrees(Math.abs(wrapAngle(flight - world.transform.heading[vehicle])));
  return fromAstern <= rearWithin ? rear : fromAstern >= 180 - frontWithin ? 1 : side;
}

/** Damage is before armour. Returns whether the vehicle was destroyed. */
export function hurtVehicle(
  world: BattleWorld,
  vehicle: number,
  damage: number,
  penetration: number,
  attacker: number,
): boolean {
  if (!isAlive(world, vehicle)) return false;
  const { unit } = world;
  const type = typeOf(world, vehicle);
  unit.hp[vehicle] -= damage * armourFactor(world, penetration, type.armour);
  if (unit.hp[vehicle] >= LEAST_HP) return false;
  loseTickets(world, unit.side[vehicle], LossCause.vehicles, type.tickets);
  destroy(world, vehicle, attacker);
  bailOut(world, vehicle, attacker);
  return true;
}

function bailOut(world: BattleWorld, vehicle: number, attacker: number): void {
  const { memberHp } = world.content.combat;
  const passengerEscapeChance = world.aircraft.has[vehicle] ? 0 : world.content.combat.passengerEscapeChance;
  for (let squad = nextPassenger(world, vehicle); squad; squad = nextPassenger(world, vehicle)) {
    disembark(world, squad);
    for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
      if (!world.random.bots.chance(passengerEscapeChance))
        hurtMember(world, squad, slot, memberHp, attacker);
    }
  }
}

function destroy(world: BattleWorld, id: number, attacker: number): void {
  const { transform, entities } = world;
  entities.add(id, Wreck);
  world.wreck.diedTick[id] = world.tick;
  world.unit.hp[id] = 0;
  world.weapon.target[id] = 0;
  // An aircraft's wreck keeps its speed until it meets the ground.
  if (!world.aircraft.has[id]) stop(world, id);
  scheduleRespawn(world, id);
  setVector(
    world.events.emit('destroyed', id, attacker).at,
    transform.x[id],
    transform.y[id],
    transform.z[id],
  );
}

/** A bot's hit on a unit. */
export function strike(world: BattleWorld, target: number, weapon: WeaponType, shooter: number): void {
  if (world.squad.has[target]) return hurtSquad(world, target, weapon, shooter);
  const { x, z } = world.transform;
  const facing = world.manned.has[target]
    ? facingFactor(world, target, headingOf(x[target] - x[shooter], z[target] - z[shooter]))
    : 1;
  hurtVehicle(world, target, weapon.damage * facing, weapon.penetration, shooter);
}

function hurtSquad(world: BattleWorld, squad: number, weapon: WeaponType, shooter: number): void {
  let damage = weapon.damage;
  for (
    let men = world.content.combat.membersFelled[weapon.kind];
    men > 0 && damage > 0 && isAlive(world, squad);
    men--
  ) {
    const slot = mostExposed(world, squad);
    const hp = world.slots.hp[squad * SLOTS_PER_SQUAD + slot];
    hurtMember(world, squad, slot, damage, shooter);
    damage -= hp;
  }
}

/** Hits go to the man who is already hurt, so that a squad's fire weakens in step with its health. */
export function mostExposed({ slots }: BattleWorld, squad: number): number {
  let chosen = -1;
  let least = Infinity;
  for (let slot = SLOTS_PER_SQUAD - 1; slot >= 0; slot--) {
    const member = squad * SLOTS_PER_SQUAD + slot;
    const protection = slots.hp[member] + slots.inCover[member] * 1e-3;
    if (slots.state[member] !== MemberState.alive || protection >= least) continue;
    least = protection;
    chosen = slot;
  }
  return chosen;
}
