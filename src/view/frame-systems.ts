import type { Gauge } from '../engine/gauge.ts';
import { type Clock, Profiler } from '../engine/profiler.ts';

/** The named parts of a frame, so that a profiler can time them and switch them off as it does a schedule's. */
export class FrameSystems {
  readonly gauges: Gauge[] = [];
  private readonly switches = new Map<string, boolean>();
  private profiler?: Profiler;

  beginFrame(): void {
    this.profiler?.beginStep();
  }

  /** Runs a part of the frame, unless it is switched off. `count` says how many things it has dealt with. */
  run(name: string, system: () => void, count?: () => number): void {
    if (!this.switches.has(name)) this.switches.set(name, true);
    if (this.switches.get(name)) this.runVital(name, system, count);
  }

  /** For a part that the rest cannot do without, and that so has no switch. */
  runVital<Result>(name: string, system: () => Result, count?: () => number): Result {
    const { profiler } = this;
    if (!profiler?.steps) return system();
    const known = profiler.timings.findIndex((timing) => timing.name === name);
    const index = known < 0 ? profiler.add(name) : known;
    profiler.begin();
    const result = system();
    profiler.end(index, count?.() ?? 0);
    return result;
  }

  /** Times every system from the next frame on, afresh. */
  profile(clock: Clock): Profiler {
    return (this.profiler = new Profiler(clock, 1));
  }

  stopProfiling(): void {
    this.profiler = undefined;
  }

  /** Undefined for one that has no switch. */
  isOn(name: string): boolean | undefined {
    return this.switches.get(name);
  }

  switchSystem(name: string, isOn: boolean): void {
    this.switches.set(name, isOn);
  }
}
