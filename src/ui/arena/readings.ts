import { Phase } from '../../components/arena.ts';
import { abilityAt, endOfUses, firstUseOf, NO_USE } from '../../rules/arena/abilities.ts';
import { attributeOf, fullValueOf } from '../../rules/arena/attributes.ts';
import { targetOf } from '../../rules/arena/perception.ts';
import { type ArenaWorld, monsterTypeOf } from '../../rules/arena/world.ts';
import { playerOf } from '../../rules/player/presence.ts';
import type { Text } from '../../schema/text.ts';
import { phaseShareOf, shownUseOf } from '../../view/arena/casting.ts';

export function shareOf(world: ArenaWorld, id: number, attribute: number): number {
  return attributeOf(world, id, attribute) / (fullValueOf(world, id, attribute) || 1);
}

export function bossesOf(world: ArenaWorld): number[] {
  return world.lists.active.toArray().filter((id) => monsterTypeOf(world, id).isBoss);
}

/** The first of a fighter's abilities that a tag asks for. */
export function findTagged(world: ArenaWorld, id: number, tag: string): number {
  for (let use = firstUseOf(id); use < endOfUses(world, id); use++) {
    if (abilityAt(world, use).answersTo.has(tag)) return use;
  }
  return NO_USE;
}

/** From 0 when it has just been used, to 1 when it can be again. */
export function readinessOf(world: ArenaWorld, use: number): number {
  const { phase, readyTick } = world.abilities;
  if (phase[use] !== Phase.idle) return 0;
  return world.tick >= readyTick[use] ? 1 : phaseShareOf(world, use, world.tick);
}

export interface Answer {
  readonly id: keyof Text['arena']['answers'];
  readonly colour: string;
  /** Of the time that there was to give it. */
  readonly shareLeft: number;
}

/** A boss's attack comes first. Of the others only a blow is named, since its mark is then under the player's feet. */
export function answerDue(world: ArenaWorld): Answer | undefined {
  const blows = world.lists.active
    .toArray()
    .filter((id) => targetOf(world, id) === playerOf(world))
    .map((id) => answerTo(world, id))
    .filter((answer) => answer?.id === 'melee');
  return [...bossesOf(world).map((id) => answerTo(world, id)), ...blows].find(Boolean);
}

/** What to do about what a monster is doing. It goes by the ability's kind, so a new one needs nothing here. */
export function answerTo(world: ArenaWorld, id: number): Answer | undefined {
  const use = shownUseOf(world, id);
  if (use === NO_USE) return undefined;
  const { action, damageTaken, cue } = abilityAt(world, use);
  const phase = world.abilities.phase[use];
  const rest = { colour: cue.colour, shareLeft: 1 - phaseShareOf(world, use, world.tick) };
  if (phase === Phase.active && damageTaken && damageTaken.factor > 1) return { id: 'open', ...rest };
  const { type } = action;
  const hasAnswer = type === 'melee' || type === 'projectile' || type === 'column' || type === 'sweep';
  return phase === Phase.windUp && hasAnswer ? { id: type, ...rest } : undefined;
}
