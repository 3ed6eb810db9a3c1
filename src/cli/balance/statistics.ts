import { mean, sum } from '../../engine/totals.ts';

/** The chance, in a comparison, of calling noise a difference. Intervals are the matching 95% ones. */
export const SIGNIFICANCE = 0.05;
const NORMAL_QUANTILE = 1.959964;

export type Interval = readonly [low: number, high: number];

export function median(values: readonly number[]): number | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Wilson's score interval, which stays honest with few trials and near 0 or 1. */
export function shareInterval(successes: number, trials: number): Interval {
  const weight = NORMAL_QUANTILE ** 2;
  const centre = (successes + weight / 2) / (trials + weight);
  const reach =
    (NORMAL_QUANTILE * Math.sqrt((successes * (trials - successes)) / trials + weight / 4)) /
    (trials + weight);
  return [successes === 0 ? 0 : centre - reach, successes === trials ? 1 : centre + reach];
}

/** The chance that Student's t lies within `tan(angle) * sqrt(freedom)` of zero. The series is exact. */
function studentWithin(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  let series = 0;
  for (let power = freedom % 2, term = isOdd ? Math.cos(angle) : 1; power <= freedom - 2; power += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? ((angle + Math.sin(angle) * series) * 2) / Math.PI : Math.sin(angle) * series;
}

function studentQuantile(freedom: number): number {
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (studentWithin(middle, freedom) < 1 - SIGNIFICANCE) low = middle;
    else high = middle;
  }
  return Math.tan(low) * Math.sqrt(freedom);
}

/** The chance that a fair coin would split the rises and falls at least this unevenly. */
function signTest(differences: readonly number[]): number {
  const changed = differences.filter((difference) => difference !== 0);
  const rises = changed.filter((difference) => difference > 0).length;
  let tail = 0;
  for (let k = 0, logChance = -changed.length * Math.LN2; k <= Math.min(rises, changed.length - rises); k++) {
    tail += Math.exp(logChance);
    logChance += Math.log((changed.length - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}

/** The paired t-test. Changes of only one or two sizes, as in wins, are judged by their signs and get no interval. */
export function pairedTest(differences: readonly number[]): { p: number; interval: Interval | null } {
  const freedom = differences.length - 1;
  const sizes = new Set(differences.filter((each) => each !== 0).map(Math.abs));
  if (sizes.size <= 2) return { p: signTest(differences), interval: null };
  const centre = mean(differences);
  const error = Math.sqrt(
    sum(differences.map((each) => (each - centre) ** 2)) / freedom / differences.length,
  );
  const reach = studentQuantile(freedom) * error;
  return {
    p: Math.max(0, 1 - studentWithin(Math.atan(Math.abs(centre) / error / Math.sqrt(freedom)), freedom)),
    interval: [centre - reach, centre + reach],
  };
}

/** Holm's correction: looking at several measures gives noise several chances to pass for a difference. */
export function allowForMany(chances: readonly number[]): number[] {
  const ranked = chances.toSorted((a, b) => a - b);
  return chances.map((chance) =>
    Math.min(
      1,
      Math.max(
        ...ranked.filter((other) => other <= chance).map((other, rank) => other * (ranked.length - rank)),
      ),
    ),
  );
}
