import { SingleBar } from 'cli-progress';
import { Tinypool } from 'tinypool';
import type { BalanceJob } from '../balance-worker.ts';
import type { MatchResult } from './result.ts';
import { type Setting, WORKER_URL } from './setting.ts';

export interface Fixture {
  readonly setting: Setting;
  readonly seed: number;
}

function jobFor({ setting: { id, sample, bundles }, seed }: Fixture): BalanceJob {
  return { setting: id, source: sample.world.content.source, bundles, options: { ...sample.options, seed } };
}

/** Plays the matches on worker threads, and hands each result over as it comes. */
export async function playAll(
  fixtures: readonly Fixture[],
  jobs: number,
  onResult: (setting: Setting, result: MatchResult) => void,
): Promise<void> {
  if (fixtures.length === 0) return;
  const threads = Math.min(jobs, fixtures.length);
  const pool = new Tinypool({ filename: WORKER_URL.href, minThreads: threads, maxThreads: threads });
  // It draws on stderr, and only on a terminal.
  const progress = new SingleBar({
    format: '{bar} {value}/{total} matches, {duration_formatted}',
    clearOnComplete: true,
    linewrap: true,
  });
  const play = async (fixture: Fixture): Promise<void> => {
    onResult(fixture.setting, await pool.run(jobFor(fixture)));
    progress.increment();
  };
  progress.start(fixtures.length, 0);
  try {
    await Promise.all(fixtures.map(play));
  } finally {
    progress.stop();
    await pool.destroy();
  }
}
