import type { ArenaWorld } from '../rules/arena/world.ts';
import type { Hearer } from './soundscape.ts';
import { soundsOf } from './voices.ts';

/** Each ability is heard as it winds up and as it lands, by its cue. */
export function hearArena({ arena, content, soldier }: ArenaWorld): Hearer {
  const { recipes } = content.sound;
  return ({ type, subject, detail, amount, at }, arrivals) => {
    if (type === 'ability' || type === 'released') {
      const { cue } = arena.abilities[detail];
      const recipe = recipes[type === 'ability' ? cue.windUpSound : cue.releaseSound];
      if (soldier.has[subject]) arrivals.own(recipe);
      else arrivals.from(at, recipe);
    } else if (type === 'parried' && amount > 0) arrivals.from(at, soundsOf(content).clang);
    else if (type === 'destroyed') arrivals.from(at, soundsOf(content).vanish);
  };
}
