import type { BattleCommand } from '../../components/commands.ts';
import type { WarWorld } from '../../rules/theatre/position.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { SIDES } from '../../schema/fields.ts';
import type { General, SettledWarOptions } from '../../schema/war-options.ts';
import type { Mode, ModeMatch } from '../mode.ts';
import type { Plan } from './ai/plan-turn.ts';

export type Battle = ModeMatch<BattleWorld, BattleCommand>;

/** All that an AI needs. */
export interface LedWorld extends WarWorld {
  readonly options: SettledWarOptions;
}

export interface TheatreWorld extends LedWorld {
  /** The game that an engagement is fought in. */
  readonly battles: Mode<Battle>;
  /** While an engagement is on. It is part of the war's snapshot and hash. */
  battle?: Battle;
  /** The latest plan. It follows from the state alone, so a worker may make it ahead of its tick. */
  plan?: Plan;
}

export function generalToMove({ options, turn }: LedWorld): General {
  return options.ai[SIDES[turn.side[0]]];
}
