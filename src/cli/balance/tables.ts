import type { TextTable } from '../../modes/mode.ts';
import { clockTime, percentage, table } from '../text.ts';
import type { Comparison } from './comparison.ts';
import type { Summary } from './summary.ts';

/** What the terminal and the HTML report both show. */
export interface Table extends TextTable {
  readonly title: string;
}

const MOST_STUCK_LISTED = 12;

export const tenths = (value: number): string => value.toFixed(1);
const percent = (share: number): string => percentage(share, 1);
const signed = (value: number): string => `${value > 0 ? '+' : ''}${figureText(value)}`;

/** `firstShotSeconds` is "first shot seconds". */
export const words = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** To about three figures, but never coarser than a whole number. */
export function figureText(value: number | null | undefined): string {
  if (typeof value !== 'number') return '-';
  const size = Math.abs(value);
  return value.toFixed(Number.isInteger(value) || size >= 100 ? 0 : size >= 1 ? 1 : 2);
}

export function headline({ matches, medianSeconds, results }: Summary): string {
  const lengths = results.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const range = `${clockTime(lengths[0])} to ${clockTime(lengths[matches - 1])}`;
  return `${matches} ${matches === 1 ? 'match' : 'matches'}, lasting ${range} (median ${clockTime(medianSeconds)})`;
}

function winsTable({ wins, winRates }: Summary): Table {
  const rows = Object.entries(winRates).map(([winner, { share, interval }]) => {
    return [winner, wins[winner], percent(share), interval.map(percent).join(' to ')];
  });
  return { title: 'Wins', headings: ['winner', 'matches', 'share', '95% interval'], rows };
}

function figuresTable({ figures, player }: Summary): Table {
  const rows = Object.entries(figures).map(([name, figure]) => [
    words(name),
    figureText(figure?.mean),
    figureText(figure?.median),
  ]);
  if (player) {
    rows.push(
      ['player first contact seconds', '-', figureText(player.firstContactSeconds)],
      ['player kills', figureText(player.kills), '-'],
      ['player deaths', figureText(player.deaths), '-'],
    );
  }
  return { title: 'The course of a match', headings: ['a match', 'mean', 'median'], rows };
}

function talliedTables({ tables }: Summary): Table[] {
  return Object.entries(tables).map(([name, cells]) => {
    const columns = [...new Set(Object.values(cells).flatMap(Object.keys))];
    return {
      title: `Means a match: ${words(name)}`,
      headings: [name, ...columns].map(words),
      rows: Object.entries(cells).map(([row, values]) => [
        row,
        ...columns.map((column) => figureText(values[column] ?? 0)),
      ]),
    };
  });
}

function stuckTable({ results }: Summary): Table {
  const rows = results.flatMap(({ seed, stuck = [] }) =>
    stuck.map(({ type, side, seconds, at }) => [type, side, seed, clockTime(seconds), ...at]),
  );
  const which = rows.length > MOST_STUCK_LISTED ? ` (${MOST_STUCK_LISTED} of ${rows.length})` : '';
  return {
    title: 'Stuck units',
    headings: [`stuck${which}`, 'side', 'seed', 'from', 'x', 'z'],
    rows: rows.slice(0, MOST_STUCK_LISTED),
  };
}

export function tablesOf(summary: Summary): Table[] {
  return [winsTable(summary), figuresTable(summary), ...talliedTables(summary), stuckTable(summary)].filter(
    ({ rows }) => rows.length > 0,
  );
}

export function comparisonTable({ differences }: Comparison): Table {
  const rows = differences.map(({ measure, first, second, difference, interval, p, isReal }) => [
    words(measure),
    figureText(first),
    figureText(second),
    signed(difference),
    interval?.map(signed).join(' to ') ?? '',
    p.toFixed(3),
    isReal ? 'real' : 'noise',
  ]);
  return {
    title: 'Seed by seed',
    headings: ['mean', 'first', 'second', 'change', '95% interval', 'p', 'verdict'],
    rows,
  };
}

export function verdictOn({ differences }: Comparison): string {
  const real = differences.filter(({ isReal }) => isReal).map(({ measure }) => words(measure));
  if (real.length > 0) return `A real difference in: ${real.join(', ')}.`;
  if (differences.every(({ difference }) => difference === 0)) return 'No difference.';
  return 'No difference beyond noise. More seeds may show one.';
}

export function describeSummary(summary: Summary): string {
  return [headline(summary), ...tablesOf(summary).map(({ headings, rows }) => table(headings, rows))].join(
    '\n\n',
  );
}

export function describeComparison(comparison: Comparison): string {
  const { headings, rows } = comparisonTable(comparison);
  return `${table(headings, rows)}\n\n${verdictOn(comparison)}`;
}
