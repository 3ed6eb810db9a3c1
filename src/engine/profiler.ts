import type { Rate } from './rate.ts';

/** Milliseconds since any fixed moment. The simulation has no clock of its own. */
export type Clock = () => number;

export interface SystemTiming {
  readonly name: string;
  readonly hz: number;
  calls: number;
  /** Summed over the calls. */
  entities: number;
  totalMs: number;
  worstMs: number;
}

/** Times each system of a schedule. */
export class Profiler {
  readonly timings: readonly SystemTiming[];
  private startedMs = 0;

  constructor(
    schedule: readonly { name: string; rate: Rate }[],
    private readonly clock: Clock,
  ) {
    this.timings = schedule.map(({ name, rate }) => ({
      name,
      hz: rate.hz,
      calls: 0,
      entities: 0,
      totalMs: 0,
      worstMs: 0,
    }));
  }

  begin(): void {
    this.startedMs = this.clock();
  }

  end(systemIndex: number, entities: number): void {
    const elapsedMs = this.clock() - this.startedMs;
    const timing = this.timings[systemIndex];
    timing.calls++;
    timing.entities += entities;
    timing.totalMs += elapsedMs;
    timing.worstMs = Math.max(timing.worstMs, elapsedMs);
  }
}
