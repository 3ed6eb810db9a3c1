import { readerOf } from '../engine/gauge.ts';
import { figure, frameMsOf, microseconds, type ProfileRow, profileRows } from '../engine/profile-rows.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { World } from '../engine/world.ts';
import { percentage, table } from './text.ts';

export interface Profile {
  readonly systems: readonly ProfileRow[];
  /** As they stand at the end. A name that ends in % is a share over the whole run. */
  readonly gauges: Readonly<Record<string, number>>;
}

/** Starts timing a simulation. Returns a function that gives the result. */
export function startProfile<W extends World, Command>(simulation: Simulation<W, Command>): () => Profile {
  const profiler = simulation.profile(() => performance.now());
  const readers = (simulation.game.gauges ?? []).map((gauge) => ({
    name: gauge.outOf ? `${gauge.name} %` : gauge.name,
    read: readerOf(gauge, simulation.world),
  }));
  return () => ({
    systems: profileRows(profiler, 'all'),
    gauges: Object.fromEntries(readers.map(({ name, read }) => [name, read()])),
  });
}

export function describeProfile({ systems, gauges }: Profile): string {
  const allMs = frameMsOf(systems);
  const rows = systems.map((row) => [
    row.name,
    Number((row.hz ?? 0).toFixed(2)),
    row.calls,
    figure(row.entities),
    ...[row.meanMs, row.p99Ms, row.worstMs, row.frameMs].map(microseconds),
    percentage(row.frameMs, allMs || 1),
  ]);
  const times = ['mean µs', 'p99 µs', 'worst µs', 'µs a frame', 'share'];
  return [
    table(['system', 'Hz', 'calls', 'entities', ...times], rows),
    `In all, ${allMs.toFixed(3)} ms for each 60 Hz frame.`,
    Object.entries(gauges)
      .map(([name, value]) => `${name}: ${Math.round(value)}`)
      .join(', '),
  ]
    .filter(Boolean)
    .join('\n\n');
}
