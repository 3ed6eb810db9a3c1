import type { ModeMatch, Standing } from '../modes/mode.ts';
import { clockTime, printable, table } from './text.ts';

function headline({ winner, seconds, tick, hash }: Standing): string {
  const result = winner === null ? 'No winner' : winner === 'draw' ? 'A draw' : `Won by ${winner}`;
  return `${result} after ${clockTime(seconds)} (tick ${tick}, hash ${hash})`;
}

export function describeMatch(match: ModeMatch): string {
  const parts = match
    .describe()
    .map((part) => (typeof part === 'string' ? printable(part) : table(part.headings, part.rows)));
  return [headline(match.report()), ...parts].join('\n\n');
}
