import { type Profiler, RECENT_STEPS } from './profiler.ts';

/** One line of the table that the Inspector shows and the command line prints. */
export interface ProfileRow {
  readonly name: string;
  /** How often it serves each entity; null for one that runs at every step. */
  readonly hz: number | null;
  /** The calls that one period is spread over. */
  readonly turns: number;
  readonly calls: number;
  /** This and the three times are of one call. */
  readonly entities: number;
  readonly meanMs: number;
  readonly p99Ms: number;
  readonly worstMs: number;
  /** Its cost in each frame, at 60 frames a second: the figure that compares systems of different rates. */
  readonly frameMs: number;
}

export type Span = 'recent' | 'all';

export function profileRows({ timings, steps, stepsPerFrame }: Profiler, span: Span): ProfileRow[] {
  const frames = Math.max(1, span === 'all' ? steps : Math.min(steps, RECENT_STEPS)) / stepsPerFrame;
  return timings.map((timing) => {
    const times = span === 'all' ? timing.all : timing.recent();
    const calls = Math.max(1, times.calls);
    return {
      name: timing.name,
      hz: timing.rate?.hz ?? null,
      turns: timing.rate?.turns ?? 1,
      calls: times.calls,
      entities: times.entities / calls,
      meanMs: times.totalMs / calls,
      p99Ms: times.percentileMs(0.99),
      worstMs: times.worstMs,
      frameMs: times.totalMs / frames,
    };
  });
}

export function frameMsOf(rows: readonly ProfileRow[]): number {
  return rows.reduce((sum, { frameMs }) => sum + frameMs, 0);
}

/** To two or three figures, whatever its size. */
export function figure(value: number): string {
  return value.toFixed(value === 0 || value >= 100 ? 0 : value >= 1 ? 1 : 2);
}

export function microseconds(ms: number): string {
  return figure(ms * 1000);
}
