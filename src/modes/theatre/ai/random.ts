import type { Draft } from './draft.ts';

/** Legal play with no thought, which any AI should beat. */
export function playAtRandom(draft: Draft): void {
  const pick = <Choice>(choices: readonly Choice[]): Choice => choices[draft.random.below(choices.length)];
  draft.moveArmy(() => 0, pick);
  for (const hex of draft.recruitingHexes()) draft.recruit(hex, pick(draft.affordable()));
}
