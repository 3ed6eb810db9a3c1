import { EFFECT_SLOTS, Phase } from '../../components/arena.ts';
import { NOBODY } from '../../engine/entities.ts';
import { ticksIn } from '../../engine/time.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { type AbilityType, Attribute } from '../../schema/arena/abilities.ts';
import { ABILITY_SLOTS } from '../../schema/arena/monsters.ts';
import { findAim } from './aiming.ts';
import { addToAttribute, attributeOf } from './attributes.ts';
import { targetOf } from './perception.ts';
import type { ArenaWorld } from './world.ts';

// A `use` is the place of one of a fighter's abilities in the wide fields of `Abilities`.
export const NO_USE = -1;

export function firstUseOf(id: number): number {
  return id * ABILITY_SLOTS;
}

/** Just past a fighter's last. */
export function endOfUses({ abilities }: ArenaWorld, id: number): number {
  return firstUseOf(id) + abilities.count[id];
}

export function abilityAt({ abilities, arena }: ArenaWorld, use: number): AbilityType {
  return arena.abilities[abilities.type[use]];
}

export function giveAbilities({ abilities }: ArenaWorld, id: number, types: readonly AbilityType[]): void {
  abilities.count[id] = types.length;
  types.forEach(({ index }, slot) => (abilities.type[firstUseOf(id) + slot] = index));
}

/** By an ability in use or a timed effect. A tag is held if any tag under it is. */
export function hasTag(world: ArenaWorld, id: number, tag: string): boolean {
  const { abilities, effects, arena } = world;
  for (let use = firstUseOf(id), left = abilities.inUse[id]; left !== 0; use++, left >>= 1) {
    if (left & 1 && abilityAt(world, use).holds.has(tag)) return true;
  }
  for (let slot = id * EFFECT_SLOTS; slot < (id + 1) * EFFECT_SLOTS; slot++) {
    if (effects.ticksLeft[slot] > 0 && arena.effects[effects.type[slot]].holds.has(tag)) return true;
  }
  return false;
}

/** What the abilities that it is using make of its speed. */
export function paceOf(world: ArenaWorld, id: number): number {
  let pace = 1;
  for (let use = firstUseOf(id), left = world.abilities.inUse[id]; left !== 0; use++, left >>= 1) {
    if (left & 1) pace *= abilityAt(world, use).pace;
  }
  return pace;
}

function canUse(world: ArenaWorld, id: number, use: number): boolean {
  const { phase, readyTick } = world.abilities;
  const { costs, blockedBy } = abilityAt(world, use);
  if (phase[use] !== Phase.idle || world.tick < readyTick[use]) return false;
  for (let i = 0; i < blockedBy.length; i++) if (hasTag(world, id, blockedBy[i])) return false;
  for (let attribute = 0; attribute < costs.length; attribute++) {
    if (costs[attribute] === 0) continue;
    const left = attributeOf(world, id, attribute) - costs[attribute];
    if (left < 0 || (left === 0 && attribute === Attribute.health)) return false;
  }
  return true;
}

/** The first of its abilities under a tag that is paid for, cooled down and not blocked. */
export function findUsable(world: ArenaWorld, id: number, tag: string): number {
  for (let use = firstUseOf(id); use < endOfUses(world, id); use++) {
    if (abilityAt(world, use).answersTo.has(tag) && canUse(world, id, use)) return use;
  }
  return NO_USE;
}

/** Begins an ability's wind-up, and gives its use. A request that fails spends nothing. */
export function requestAbility(world: ArenaWorld, id: number, tag: string): number {
  const use = findUsable(world, id, tag);
  if (use === NO_USE) return NO_USE;
  const ability = abilityAt(world, use);
  if (!findAim(world, id, ability, world.workshop.there)) return NO_USE;
  setAim(world, use, world.workshop.there);
  for (let attribute = 0; attribute < ability.costs.length; attribute++)
    addToAttribute(world, id, attribute, -ability.costs[attribute]);
  const seconds = ability.windUpSeconds * (world.monster.has[id] ? world.arena.difficulty.windUp : 1);
  world.abilities.shotsFired[use] = 0;
  enterPhase(world, id, use, Phase.windUp, seconds);
  announce(world, 'ability', id, use);
  return use;
}

export function enterPhase(world: ArenaWorld, id: number, use: number, phase: number, seconds: number): void {
  const { abilities, tick } = world;
  const bit = 1 << (use - firstUseOf(id));
  abilities.inUse[id] = phase === Phase.idle ? abilities.inUse[id] & ~bit : abilities.inUse[id] | bit;
  abilities.phase[use] = phase;
  abilities.fromTick[use] = tick;
  abilities.untilTick[use] = tick + ticksIn(seconds);
  if (phase === Phase.idle) abilities.readyTick[use] = abilities.untilTick[use];
}

export function setAim({ abilities }: ArenaWorld, use: number, { x, y, z }: Vector): void {
  abilities.aimX[use] = x;
  abilities.aimY[use] = y;
  abilities.aimZ[use] = z;
}

export function aimOf({ abilities }: ArenaWorld, use: number, out: Vector): Vector {
  return setVector(out, abilities.aimX[use], abilities.aimY[use], abilities.aimZ[use]);
}

export function announce(world: ArenaWorld, type: 'ability' | 'released', id: number, use: number): void {
  const { x, y, z } = world.transform;
  const target = world.monster.has[id] ? targetOf(world, id) : NOBODY;
  const event = world.events.emit(type, id, target, world.abilities.type[use]);
  setVector(event.at, x[id], y[id], z[id]);
  aimOf(world, use, event.to);
}
