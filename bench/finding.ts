import { median } from '../src/cli/balance/statistics.ts';

/** The median of several rounds, and their spread. */
export interface Sample {
  readonly median: number;
  readonly least: number;
  readonly most: number;
}

export type Target = { readonly atLeast: number } | { readonly atMost: number };

/** One row of the table. `value` is what the target is about, and `from` holds the times that it came from. */
export interface Finding {
  readonly measure: string;
  readonly value: Sample;
  readonly target?: Target;
  readonly from?: Readonly<Record<string, Sample>>;
}

export type Bench = (rounds: number) => Finding[] | Promise<Finding[]>;

export function sampleOf(values: readonly number[]): Sample {
  return { median: median(values) ?? NaN, least: Math.min(...values), most: Math.max(...values) };
}

/** Round by round, so that a slow spell of the machine falls on both. */
export function ratioOf(over: readonly number[], under: readonly number[]): Sample {
  return sampleOf(over.map((value, round) => value / under[round]));
}

export function isMet({ median }: Sample, target: Target): boolean {
  return 'atLeast' in target ? median >= target.atLeast : median <= target.atMost;
}

export function millisecondsOf(work: () => unknown): number {
  const startedMs = performance.now();
  work();
  return performance.now() - startedMs;
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percentileOf(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Gives each contender a turn in every round, after one round that only warms it up. */
export function turnAbout<Name extends string, Result>(
  rounds: number,
  contenders: Readonly<Record<Name, () => Result>>,
): Record<Name, Result[]> {
  const turns = Object.entries<() => Result>(contenders);
  const results = Array.from({ length: rounds + 1 }, () => turns.map(([, take]) => take())).slice(1);
  const byName = turns.map(([name], at) => [name, results.map((round) => round[at])]);
  return Object.fromEntries(byName) as Record<Name, Result[]>;
}
