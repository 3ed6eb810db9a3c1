import { setVector, type Vector } from '../../engine/vector.ts';
import { armourFactor, hurtMember, hurtVehicle } from '../damage.ts';
import { type BattleWorld, typeOf } from '../world.ts';

// What the player does to an enemy: the damage, his tally, and the event that marks a hit.

export function onBotScale({ content }: BattleWorld, damage: number): number {
  return (damage * content.combat.memberHp) / content.soldier.health.hp;
}

/** `damage` is on the player's scale. */
export function harmMember(
  world: BattleWorld,
  owner: number,
  squad: number,
  slot: number,
  damage: number,
  at: Vector,
): void {
  credit(world, owner, squad, hurtMember(world, squad, slot, onBotScale(world, damage), owner), damage, at);
}

/** `damage` is on the bots' scale, before armour. */
export function harmVehicle(
  world: BattleWorld,
  owner: number,
  vehicle: number,
  damage: number,
  penetration: number,
  at: Vector,
): void {
  const dealt = damage * armourFactor(world, penetration, typeOf(world, vehicle).armour);
  credit(world, owner, vehicle, hurtVehicle(world, vehicle, damage, penetration, owner), dealt, at);
}

function credit(
  world: BattleWorld,
  owner: number,
  unit: number,
  kills: boolean,
  damage: number,
  at: Vector,
): void {
  if (kills && world.soldier.has[owner]) world.soldier.kills[owner]++;
  const hit = world.events.emit('hit', owner, unit, Number(kills));
  hit.amount = damage;
  setVector(hit.at, at.x, at.y, at.z);
}
