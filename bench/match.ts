import { cpus } from 'node:os';
import { Command } from 'commander';
import { median } from '../src/cli/balance/statistics.ts';
import {
  type MatchFlags,
  matchFromFlags,
  matchOptions,
  secondsOption,
  wholeNumber,
} from '../src/cli/flags.ts';
import { describeProfile, startProfile } from '../src/cli/profile-text.ts';
import { runProgram } from '../src/cli/run.ts';
import { clockTime } from '../src/cli/text.ts';
import { secondsIn } from '../src/engine/time.ts';
import type { ModeMatch } from '../src/modes/mode.ts';

const FRAMES_PER_SECOND = 60;

interface BenchFlags extends MatchFlags {
  readonly seconds?: number;
  readonly runs: number;
}

/** Simulated seconds for each real one. Generating the map and setting the armies up are not counted. */
function multipleOfRealTime(match: ModeMatch, seconds?: number): number {
  const startedMs = performance.now();
  match.run(seconds);
  return (1000 * secondsIn(match.world.tick)) / (performance.now() - startedMs);
}

async function bench(flags: BenchFlags): Promise<void> {
  const { mode, options, world } = await matchFromFlags(flags);
  const newMatch = (): ModeMatch => mode.createMatch(world.content, options);
  console.log(
    `${options.mode}, scale ${options.scale}, seed ${options.seed}: ${world.lists.living.count} units`,
  );
  console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}\n`);

  // These come first, so that the engine has not been compiled around the profiler's calls.
  const multiples = Array.from({ length: flags.runs }, () => multipleOfRealTime(newMatch(), flags.seconds));
  const profiled = newMatch();
  const finishProfile = startProfile(profiled);
  const seconds = secondsIn(profiled.run(flags.seconds).world.tick);

  const typical = median(multiples) ?? 0;
  console.log(describeProfile(finishProfile()));
  console.log(
    `\nWith the profiler off, ${clockTime(seconds)} of battle ran at ${typical.toFixed(1)} times real time:`,
  );
  console.log(
    `${(1000 / FRAMES_PER_SECOND / typical).toFixed(3)} ms for each ${FRAMES_PER_SECOND} Hz frame.`,
  );
  console.log(
    `That is the median of ${multiples.map((multiple) => multiple.toFixed(1)).join(', ')}; the first is cold.`,
  );
}

const command = new Command('npm run bench --').description('Measures one match, and each system in it');
for (const option of matchOptions()) command.addOption(option);
await runProgram(
  command
    .addOption(secondsOption('simulated seconds to measure (default: the whole match)'))
    .option('--runs <n>', 'timed runs', wholeNumber(1, 100), 3)
    .action(bench),
);
