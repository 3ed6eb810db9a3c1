import { mean } from '../../engine/totals.ts';
import type { MatchResult } from './result.ts';
import { allowForMany, type Interval, pairedTest, SIGNIFICANCE } from './statistics.ts';

export interface Difference {
  readonly measure: string;
  /** The two means. */
  readonly first: number;
  readonly second: number;
  /** The second less the first, with its 95% interval. */
  readonly difference: number;
  readonly interval: Interval | null;
  /** The chance that noise alone would give as much, allowing for the number of measures. */
  readonly p: number;
  readonly isReal: boolean;
}

export interface Comparison {
  readonly isReal: boolean;
  readonly differences: readonly Difference[];
}

type Measures = Readonly<Record<string, number | null | undefined>>;

function measuresOf({ winner, seconds, figures, player }: MatchResult, side: string): Measures {
  return {
    [`${side}WinPercent`]: winner === side ? 100 : winner === 'draw' ? 50 : 0,
    seconds,
    ...figures,
    playerKills: player?.kills,
    playerDeaths: player?.deaths,
  };
}

/** Both lists hold the same seeds in the same order, so each match is set against its twin. */
export function compare(
  first: readonly MatchResult[],
  second: readonly MatchResult[],
  side: string,
): Comparison {
  const twins = first.map((result, i) => [measuresOf(result, side), measuresOf(second[i], side)]);
  const tested = Object.keys(twins[0][0]).flatMap((measure) => {
    const pairs = twins
      .map((both) => both.map((measures) => measures[measure]))
      .filter((pair): pair is number[] => pair.every((value) => typeof value === 'number'));
    if (pairs.length === 0) return [];
    const changes = pairs.map(([before, after]) => after - before);
    return {
      measure,
      first: mean(pairs.map(([before]) => before)),
      second: mean(pairs.map(([, after]) => after)),
      difference: mean(changes),
      hasVaried: changes.some((change) => change !== 0),
      ...pairedTest(changes),
    };
  });
  // A measure that was the same in every pair of matches gave noise no chance, and is not allowed for.
  const varied = tested.filter(({ hasVaried }) => hasVaried);
  const chances = allowForMany(varied.map(({ p }) => p));
  const differences = tested.map((each) => {
    const { hasVaried, ...figures } = each;
    const p = hasVaried ? chances[varied.indexOf(each)] : 1;
    return { ...figures, p, isReal: p < SIGNIFICANCE };
  });
  return { isReal: differences.some(({ isReal }) => isReal), differences };
}
