import { createMatch } from '../modes/conquest/match.ts';
import { compileContent, type Content } from '../schema/content.ts';
import type { MatchOptions } from '../schema/match-options.ts';
import type { MatchResult } from './balance-summary.ts';

export interface BalanceJob {
  /** The same tree for every job of a run. */
  readonly source: unknown;
  readonly options: MatchOptions;
}

// Compiled once a thread, so that its matches share one generated map.
let content: Content | undefined;

export default function playMatch({ source, options }: BalanceJob): MatchResult {
  content ??= compileContent(source);
  const match = createMatch(content, options).run();
  const { winner, seconds, tickets, hash } = match.report();
  return { seed: match.options.seed, winner, seconds, tickets, hash };
}
