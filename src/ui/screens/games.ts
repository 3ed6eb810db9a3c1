import type { Text } from '../../schema/text.ts';

export type MenuField = 'size' | 'scale' | 'side' | 'generals' | 'difficulty' | 'seed';

export interface Game {
  /** The scene that it opens, and its name and brief under `games` in the text. */
  readonly id: keyof Text['games'];
  /** What the menu asks for it. */
  readonly fields: readonly MenuField[];
  readonly canBeWatched: boolean;
}

/** What the menu offers, in its order. */
export const GAMES: readonly Game[] = [
  { id: 'conquest', fields: ['size', 'scale', 'side', 'difficulty', 'seed'], canBeWatched: true },
  { id: 'theatre', fields: ['generals', 'difficulty', 'seed'], canBeWatched: true },
  { id: 'arena', fields: ['difficulty', 'seed'], canBeWatched: true },
];
