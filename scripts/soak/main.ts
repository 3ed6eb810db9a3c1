import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { Tinypool } from 'tinypool';
import { LARGEST_SEED, wholeNumber } from '../../src/cli/flags.ts';
import { FAILED_CHECK, runProgram } from '../../src/cli/run.ts';
import { Random } from '../../src/engine/random.ts';
import { OTHER_MODE_NAMES } from '../../src/modes/catalogue.ts';
import { compileContent } from '../../src/schema/content.ts';
import { DIFFICULTIES, SIDES } from '../../src/schema/fields.ts';
import { type MatchOptions, PLAYERS, STRATEGIST_SIDES } from '../../src/schema/match-options.ts';
import { AI_KINDS } from '../../src/schema/war-options.ts';

/** A match that takes longer, in real time, has hung. */
const PATIENCE_MINUTES = 10;
const MODES = [...Object.keys(compileContent().modes), ...OTHER_MODE_NAMES];

/** The seed settles everything, so that one match can be played again alone. A `human` sends random commands. */
function optionsFor(seed: number): MatchOptions {
  const random = new Random().seed(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
  const mode = MODES[seed % MODES.length];
  if (mode === 'theatre') {
    const ais = ['random', ...AI_KINDS.flatMap((kind) => DIFFICULTIES.map((level) => `${kind}:${level}`))];
    return { mode, seed, ai: { coalition: random.chance(0.25) ? 'human' : pick(ais), vpa: pick(ais) } };
  }
  const options = {
    mode,
    seed,
    difficulty: pick(DIFFICULTIES),
    player: pick([...PLAYERS, 'human'] as const),
  };
  if (OTHER_MODE_NAMES.includes(mode)) return options;
  const strategist = random.chance(0.3) ? pick(STRATEGIST_SIDES) : undefined;
  return { ...options, side: pick(SIDES), scale: pick([1, 1, 1, 1, 2]), strategist };
}

async function soak({ matches, from, jobs }: Record<'matches' | 'from' | 'jobs', number>): Promise<void> {
  const pool = new Tinypool({ filename: new URL('worker.js', import.meta.url).href, maxThreads: jobs });
  const seeds = Array.from({ length: matches }, (_, index) => from + index).values();
  const failed: number[] = [];
  const work = async (): Promise<void> => {
    for (const seed of seeds) {
      const options = optionsFor(seed);
      const result = await pool
        .run(options, { signal: AbortSignal.timeout(PATIENCE_MINUTES * 60_000) })
        .catch((error: Error) => {
          failed.push(seed);
          return `FAILED\n${error.name === 'AbortError' ? 'It hung' : error.stack}`;
        });
      console.log(`${JSON.stringify(options)}: ${result}`);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  await pool.destroy();
  console.log(`\n${matches - failed.length} of ${matches} matches were sound.`);
  for (const seed of failed)
    console.log(`To play one that failed: npm run soak -- --from ${seed} --matches 1`);
  if (failed.length > 0) process.exitCode = FAILED_CHECK;
}

await runProgram(
  new Command('npm run soak --')
    .description(
      'Plays matches of every mode to the end, watching for a crash, a hang, a NaN or a unit off the map',
    )
    .option('--matches <n>', 'how many', wholeNumber(1, 100_000), 200)
    .option('--from <seed>', 'the first seed', wholeNumber(0, LARGEST_SEED), 1)
    .option('--jobs <n>', 'matches to play at once', wholeNumber(1, 1024), availableParallelism())
    .action(soak),
);
