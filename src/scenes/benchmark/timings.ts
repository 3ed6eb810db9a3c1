/** In milliseconds. */
export interface Spread {
  readonly mean: number;
  readonly median: number;
  readonly p95: number;
  readonly p99: number;
  readonly worst: number;
}

export function rounded(figure: number): number {
  return Math.round(figure * 100) / 100;
}

export function spreadOf(milliseconds: readonly number[]): Spread {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const percentile = (share: number): number => rounded(sorted[Math.ceil(share * sorted.length) - 1]);
  return {
    mean: rounded(sorted.reduce((sum, each) => sum + each, 0) / sorted.length),
    median: percentile(0.5),
    p95: percentile(0.95),
    p99: percentile(0.99),
    worst: percentile(1),
  };
}

/** What `?benchmark` logs. */
export interface BenchmarkResult {
  readonly benchmark: 'flight';
  readonly version: 1;
  readonly renderer: string;
  readonly quality: string;
  readonly width: number;
  readonly height: number;
  readonly mode: string;
  readonly map: string;
  readonly scale: number;
  readonly seed: number;
  /** On the field as the flight begins. */
  readonly units: number;
  readonly soldiers: number;
  readonly frames: number;
  readonly framesPerSecond: number;
  /** Simulated seconds in a real one: 1, if the device keeps up. */
  readonly gameSpeed: number;
  /** From one frame to the next; and of that, the script's time in the simulation and in drawing. */
  readonly frame: Spread;
  readonly simulation: Spread;
  readonly drawing: Spread;
  readonly mostDrawCalls: number;
  readonly mostTriangles: number;
}
