import { mean } from '../../engine/totals.ts';
import type { Tally } from '../../schema/tally.ts';
import type { MatchResult } from './result.ts';
import { type Interval, median, shareInterval } from './statistics.ts';

type ByName<Value> = Readonly<Record<string, Value>>;

export interface Summary {
  readonly matches: number;
  readonly wins: ByName<number>;
  readonly winRates: ByName<{ readonly share: number; readonly interval: Interval }>;
  readonly medianSeconds: number;
  /** Over the matches that have the figure. */
  readonly figures: ByName<{ readonly mean: number; readonly median: number } | null>;
  /** Means a match. */
  readonly tables: Tally['tables'];
  readonly player?: {
    readonly firstContactSeconds: number | null;
    readonly kills: number;
    readonly deaths: number;
  };
  /** In order of seed. */
  readonly results: readonly Omit<MatchResult, 'deaths'>[];
}

function byName<Value>(names: Iterable<string>, valueOf: (name: string) => Value): Record<string, Value> {
  return Object.fromEntries(Array.from(new Set(names), (name) => [name, valueOf(name)]));
}

/** Gathers, for each name in any of the records, the values of those that have it. */
function across<From, To>(
  records: readonly ByName<From>[],
  fold: (values: From[]) => To,
): Record<string, To> {
  return byName(records.flatMap(Object.keys), (name) =>
    fold(records.filter((record) => Object.hasOwn(record, name)).map((record) => record[name])),
  );
}

function summariseFigure(values: readonly (number | null)[]): Summary['figures'][string] {
  const numbers = values.filter((value) => value !== null);
  const middle = median(numbers);
  return middle === null ? null : { mean: mean(numbers), median: middle };
}

function summarisePlayer(results: readonly MatchResult[]): Pick<Summary, 'player'> {
  const players = results.flatMap(({ player }) => player ?? []);
  if (players.length === 0) return {};
  return {
    player: {
      firstContactSeconds: median(players.flatMap(({ contactSeconds }) => contactSeconds)),
      kills: mean(players.map(({ kills }) => kills)),
      deaths: mean(players.map(({ deaths }) => deaths)),
    },
  };
}

export function summarise(results: readonly MatchResult[], winners: readonly string[]): Summary {
  const matches = results.length;
  const won = results.map(({ winner }) => winner);
  const wins = byName([...winners, ...won], (name) => won.filter((winner) => winner === name).length);
  // A cell that a match lacks counts as zero.
  const meanOfAll = (cells: number[]): number => (mean(cells) * cells.length) / matches;
  return {
    matches,
    wins,
    winRates: byName(Object.keys(wins), (name) => ({
      share: wins[name] / matches,
      interval: shareInterval(wins[name], matches),
    })),
    medianSeconds: median(results.map(({ seconds }) => seconds)) ?? 0,
    figures: across(
      results.map(({ figures }) => figures),
      summariseFigure,
    ),
    tables: across(
      results.map(({ tables }) => tables),
      (tables) => across(tables, (rows) => across(rows, meanOfAll)),
    ),
    ...summarisePlayer(results),
    results: results.map(({ deaths, ...result }) => result),
  };
}
