import type { Rate } from './rate.ts';
import { CallTimes } from './call-times.ts';

/** Milliseconds since any fixed moment. The simulation has no clock of its own. */
export type Clock = () => number;

/** How many steps are remembered one by one: 10 s of ticks, which the slowest system has a turn in. */
export const RECENT_STEPS = 1200;
export const DID_NOT_RUN = -1;

/** What one system has cost. */
export class SystemTiming {
  /** Since profiling began. */
  readonly all = new CallTimes();
  /** Rings, by step. */
  private readonly ms = new Float32Array(RECENT_STEPS).fill(DID_NOT_RUN);
  private readonly entities = new Int32Array(RECENT_STEPS);

  /** A system with no rate runs once a step. */
  constructor(
    readonly name: string,
    readonly rate?: Rate,
  ) {}

  /** Of one of the last `RECENT_STEPS`. */
  msAt(step: number): number {
    return step < 0 ? DID_NOT_RUN : this.ms[step % RECENT_STEPS];
  }

  recent(): CallTimes {
    const calls = new CallTimes();
    this.ms.forEach((ms, at) => ms !== DID_NOT_RUN && calls.add(ms, this.entities[at]));
    return calls;
  }

  record(step: number, ms: number, entities: number): void {
    this.all.add(ms, entities);
    this.ms[step % RECENT_STEPS] = ms;
    this.entities[step % RECENT_STEPS] = entities;
  }

  forget(step: number): void {
    this.ms[step % RECENT_STEPS] = DID_NOT_RUN;
  }
}

/** Times systems through a run of steps: a simulation's ticks, or a picture's frames. */
export class Profiler {
  readonly timings: SystemTiming[] = [];
  /** Steps begun so far. */
  steps = 0;
  /** The shortest time that the clock has told from none. */
  grainMs = Infinity;
  /** Hears every call, with the clock's own times. */
  onCall?: (timing: SystemTiming, startedMs: number, endedMs: number) => void;
  private startedMs = 0;
  private stepStartedMs = 0;
  private accountedMs = 0;

  /** `stepsPerFrame` is how many steps fall in a sixtieth of a second, which costs are compared over. */
  constructor(
    private readonly clock: Clock,
    readonly stepsPerFrame: number,
  ) {}

  /** Returns the index to `end` it by. */
  add(name: string, rate?: Rate): number {
    return this.timings.push(new SystemTiming(name, rate)) - 1;
  }

  beginStep(): void {
    for (let i = 0; i < this.timings.length; i++) this.timings[i].forget(this.steps);
    this.steps++;
    this.accountedMs = 0;
    this.stepStartedMs = this.clock();
  }

  begin(): void {
    this.startedMs = this.clock();
  }

  end(index: number, entities: number): void {
    const endedMs = this.clock();
    const ms = endedMs - this.startedMs;
    if (ms > 0 && ms < this.grainMs) this.grainMs = ms;
    this.accountedMs += ms;
    this.timings[index].record(this.steps - 1, ms, entities);
    this.onCall?.(this.timings[index], this.startedMs, endedMs);
  }

  /** Puts all of this step's time that no system has claimed down to one last row. */
  endRemainder(index: number): void {
    const ms = this.clock() - this.stepStartedMs - this.accountedMs;
    this.timings[index].record(this.steps - 1, Math.max(0, ms), 0);
  }
}
