import type { Report, Winner } from '../modes/conquest/report.ts';
import { clockTime, percentage, table } from './text.ts';

export interface MatchResult extends Pick<Report, 'winner' | 'seconds' | 'tickets' | 'hash'> {
  readonly seed: number;
}

export interface BalanceSummary {
  readonly matches: number;
  readonly wins: Readonly<Record<Winner, number>>;
  readonly medianSeconds: number;
  /** In order of seed. */
  readonly results: readonly MatchResult[];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function summarise(results: readonly MatchResult[]): BalanceSummary {
  const winsOf = (winner: Winner): number => results.filter((result) => result.winner === winner).length;
  return {
    matches: results.length,
    wins: { coalition: winsOf('coalition'), vpa: winsOf('vpa'), draw: winsOf('draw') },
    medianSeconds: median(results.map(({ seconds }) => seconds)),
    results,
  };
}

export function describeSummary({ matches, wins, medianSeconds, results }: BalanceSummary): string {
  const lengths = results.map(({ seconds }) => seconds);
  const range = `${clockTime(Math.min(...lengths))} to ${clockTime(Math.max(...lengths))}`;
  const rows = Object.entries(wins).map(([winner, won]) => [winner, won, percentage(won, matches)]);
  return [
    `${matches} ${matches === 1 ? 'match' : 'matches'}, lasting ${range} (median ${clockTime(medianSeconds)})`,
    table(['winner', 'matches', 'share'], rows),
  ].join('\n\n');
}
