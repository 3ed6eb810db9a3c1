import { availableParallelism } from 'node:os';
import { SingleBar } from 'cli-progress';
import { Command, InvalidArgumentError } from 'commander';
import { Tinypool } from 'tinypool';
import { describeSummary, type MatchResult, summarise } from './balance-summary.ts';
import type { BalanceJob } from './balance-worker.ts';
import { LARGEST_SEED, type MatchFlags, matchFromFlags, matchOptions, wholeNumber } from './flags.ts';

const MOST_SEEDS = 100_000;
const MOST_JOBS = 1024;

interface BalanceFlags extends MatchFlags {
  readonly seeds: readonly number[];
  readonly jobs?: number;
  readonly json?: boolean;
}

function parseSeeds(text: string): number[] {
  const [, from, to] = /^(\d+)-(\d+)$/.exec(text) ?? [];
  if (!from) throw new InvalidArgumentError('Expected a range such as 1-20, or 7-7 for one seed.');
  const [first, last] = [from, to].map(wholeNumber(0, LARGEST_SEED));
  if (last < first) throw new InvalidArgumentError('The lower seed comes first.');
  if (last - first >= MOST_SEEDS) throw new InvalidArgumentError(`A run takes at most ${MOST_SEEDS} seeds.`);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

async function playAll(jobs: readonly BalanceJob[], threads: number): Promise<MatchResult[]> {
  const filename = new URL('balance-worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  // It draws on stderr, and only on a terminal.
  const progress = new SingleBar({
    format: '{bar} {value}/{total} matches',
    clearOnComplete: true,
    linewrap: true,
  });
  progress.start(jobs.length, 0);
  try {
    return await Promise.all(jobs.map((job) => pool.run(job).finally(() => progress.increment())));
  } finally {
    progress.stop();
    await pool.destroy();
  }
}

async function balance(flags: BalanceFlags): Promise<void> {
  // Setting one match up here reports bad input once, before any thread starts.
  const { options, world } = await matchFromFlags(flags);
  const jobs = flags.seeds.map((seed) => ({ source: world.content.source, options: { ...options, seed } }));
  const summary = summarise(await playAll(jobs, Math.min(flags.jobs ?? availableParallelism(), jobs.length)));
  console.log(flags.json ? JSON.stringify(summary) : describeSummary(summary));
}

export function balanceCommand(): Command {
  const command = new Command('balance')
    .description('Plays one match for each seed, and counts the wins')
    .requiredOption('--seeds <a-b>', 'a range that includes both ends', parseSeeds)
    .option('--jobs <n>', 'matches to play at once (default: one a core)', wholeNumber(1, MOST_JOBS));
  for (const option of matchOptions()) if (option.name() !== 'seed') command.addOption(option);
  return command
    .option('--json', "prints the totals, and each match's result, as JSON")
    .addHelpText('after', '\nExample:\n  echelon balance --seeds 1-20 --content my-mod')
    .action(balance);
}
