import { AT_BASE, PLATOON_PLACES } from '../components/platoon.ts';
import { NOBODY } from '../engine/entities.ts';
import { ticksIn } from '../engine/time.ts';
import type { Patch } from '../space/battlefield.ts';
import { type BattleWorld, isAlive, typeOf } from './world.ts';

export function enlist(world: BattleWorld, platoon: number, place: number, unit: number): void {
  world.platoon.members[platoon * PLATOON_PLACES + place] = world.entities.refOf(unit);
  world.unit.platoon[unit] = world.entities.refOf(platoon);
}

/** The living unit in one of a platoon's places, or `NOBODY`. */
export function holderOf(world: BattleWorld, platoon: number, place: number): number {
  const unit = world.entities.resolve(world.platoon.members[platoon * PLATOON_PLACES + place]);
  return isAlive(world, unit) ? unit : NOBODY;
}

/** The same, if it takes orders: a platoon carries on without a vehicle that the player has taken over. */
export function memberAt(world: BattleWorld, platoon: number, place: number): number {
  const unit = holderOf(world, platoon, place);
  return world.driven.has[unit] ? NOBODY : unit;
}

export function scheduleRespawn(world: BattleWorld, unit: number): void {
  const platoon = world.entities.resolve(world.unit.platoon[unit]);
  if (!platoon) return;
  const place = world.platoon.members.indexOf(world.entities.refOf(unit), platoon * PLATOON_PLACES);
  world.platoon.respawnTick[place] = world.tick + ticksIn(typeOf(world, unit).respawnSeconds);
}

/** The first living member, or `NOBODY`. */
export function leaderOf(world: BattleWorld, platoon: number): number {
  let leader = NOBODY;
  for (let place = 0; place < PLATOON_PLACES && !leader; place++) leader = memberAt(world, platoon, place);
  return leader;
}

/** What a unit counts for in a commander's sums. A squad loses it with its men. */
export function strengthOf(world: BattleWorld, unit: number): number {
  const { strength } = world.content.commander;
  return world.squad.has[unit]
    ? (strength.squad * world.squad.members[unit]) / typeOf(world, unit).men
    : strength.vehicle;
}

/** Refreshes a platoon's strength and place. It is where its first living member is. */
export function takeStock(world: BattleWorld, id: number): void {
  const { platoon, transform } = world;
  let strength = 0;
  for (let place = PLATOON_PLACES - 1; place >= 0; place--) {
    const unit = memberAt(world, id, place);
    if (!unit) continue;
    strength += strengthOf(world, unit);
    platoon.x[id] = transform.x[unit];
    platoon.z[id] = transform.z[unit];
  }
  platoon.strength[id] = strength;
}

export function objectiveOf({ order, field, platoon }: BattleWorld, id: number): Patch {
  return order.point[id] === AT_BASE ? field.bases[platoon.side[id]] : field.points[order.point[id]];
}
