import { signal } from '@preact/signals';
import { type Gauge, readerOf } from '../../engine/gauge.ts';
import { type ProfileRow, profileRows, type Span } from '../../engine/profile-rows.ts';
import type { Clock, Profiler } from '../../engine/profiler.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { World } from '../../engine/world.ts';
import type { FrameSystems } from '../../view/frame-systems.ts';

const HEAVIEST_LISTED = 5;

export const GROUP_NAMES = ['simulation', 'view'] as const;
export type GroupName = (typeof GROUP_NAMES)[number];

export interface GaugeReading {
  readonly name: string;
  readonly value: number;
  readonly isPercentage: boolean;
}

export interface Readings {
  readonly rows: Readonly<Record<GroupName, readonly ProfileRow[]>>;
  readonly gauges: readonly GaugeReading[];
}

type Profiled = Pick<FrameSystems, 'profile' | 'stopProfiling' | 'isOn' | 'switchSystem'>;

/** The profile of any simulation and its picture, from its making until `dispose`. */
export class ProfileBoard {
  readonly systems: Readonly<Record<GroupName, Profiled>>;
  readonly profilers: Readonly<Record<GroupName, Profiler>>;
  /** As of the last `refresh`. */
  readonly readings = signal<Readings>({ rows: { simulation: [], view: [] }, gauges: [] });
  readonly span = signal<Span>('recent');
  /** Whether each call is also sent to the browser's Performance panel. */
  readonly isMarking = signal(false);
  private readonly readGauges: readonly (() => GaugeReading)[];

  constructor(
    readonly simulation: Simulation<World, unknown>,
    view: FrameSystems,
    clock: Clock,
  ) {
    this.systems = { simulation, view };
    this.profilers = { simulation: simulation.profile(clock), view: view.profile(clock) };
    this.readGauges = [
      ...(simulation.game.gauges ?? []).map((gauge) => readingOf(gauge, simulation.world)),
      ...view.gauges.map((gauge) => readingOf(gauge, undefined)),
    ];
    this.refresh();
  }

  refresh(): void {
    const rowsOf = (group: GroupName): ProfileRow[] => profileRows(this.profilers[group], this.span.peek());
    this.readings.value = {
      rows: { simulation: rowsOf('simulation'), view: rowsOf('view') },
      gauges: this.readGauges.map((read) => read()),
    };
  }

  dispose(): void {
    for (const group of GROUP_NAMES) this.systems[group].stopProfiling();
  }
}

/** The few that cost most in a frame, the costliest first. */
export function heaviestOf(rows: readonly ProfileRow[]): ProfileRow[] {
  return rows
    .filter(({ calls }) => calls > 0)
    .sort((a, b) => b.frameMs - a.frameMs)
    .slice(0, HEAVIEST_LISTED);
}

function readingOf<Subject>(gauge: Gauge<Subject>, subject: Subject): () => GaugeReading {
  const read = readerOf(gauge, subject);
  return () => ({ name: gauge.name, value: read(), isPercentage: gauge.outOf !== undefined });
}
