import { EFFECT_SLOTS } from '../../components/arena.ts';
import { clamp } from '../../engine/maths.ts';
import { Attribute, ATTRIBUTES } from '../../schema/arena/abilities.ts';
import type { ArenaWorld } from './world.ts';

export function fullValueOf({ attributes }: ArenaWorld, id: number, attribute: number): number {
  return attributes.full[id * ATTRIBUTES.length + attribute];
}

function baseValueOf({ attributes, soldier }: ArenaWorld, id: number, attribute: number): number {
  if (attribute === Attribute.health && soldier.has[id]) return soldier.hp[id];
  return attributes.value[id * ATTRIBUTES.length + attribute];
}

/** With the factors of the timed effects on it. */
export function attributeOf(world: ArenaWorld, id: number, attribute: number): number {
  const { effects, arena } = world;
  let value = baseValueOf(world, id, attribute);
  for (let slot = id * EFFECT_SLOTS; slot < (id + 1) * EFFECT_SLOTS; slot++) {
    if (effects.ticksLeft[slot] === 0) continue;
    const effect = arena.effects[effects.type[slot]];
    if (effect.attributeIndex === attribute) value *= effect.factor;
  }
  return value;
}

/** Health and mana stay between none and full. Use `harm.ts` for anything that could kill. */
export function addToAttribute(world: ArenaWorld, id: number, attribute: number, amount: number): void {
  const isPool = attribute === Attribute.health || attribute === Attribute.mana;
  const most = isPool ? fullValueOf(world, id, attribute) : Infinity;
  const value = clamp(baseValueOf(world, id, attribute) + amount, 0, most);
  if (attribute === Attribute.health && world.soldier.has[id]) world.soldier.hp[id] = value;
  else world.attributes.value[id * ATTRIBUTES.length + attribute] = value;
}

export function fillAttributes(
  { attributes }: ArenaWorld,
  id: number,
  values: Readonly<Record<(typeof ATTRIBUTES)[number], number>>,
): void {
  ATTRIBUTES.forEach((name, attribute) => {
    const at = id * ATTRIBUTES.length + attribute;
    attributes.value[at] = attributes.full[at] = values[name];
  });
}
