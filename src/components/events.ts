import type { GameEvent } from '../engine/events.ts';

export type BattleEventType =
  /** A bot's shot: `subject` at `object`, with weapon type `detail`, from `at` to `to`. `amount` is 1 for a hit. */
  | 'fired'
  /** Man `detail` of squad `subject` fell `at` a place, to `object`. */
  | 'memberFell'
  /** Unit `subject` was destroyed `at` a place, by `object`. */
  | 'destroyed'
  /** Point `subject` is now side `detail`'s, or `NEUTRAL`. */
  | 'captured'
  /** Platoon `subject` was given an order of kind `detail`, for point `object`. */
  | 'ordered'
  /** The match was won by `detail`. */
  | 'ended';

export type BattleEvent = GameEvent<BattleEventType>;
