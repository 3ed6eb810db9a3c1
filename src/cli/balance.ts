import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { compare, type Comparison } from './balance/comparison.ts';
import { type BalanceFlags, balanceOptions } from './balance/flags.ts';
import { type Series, writeReport } from './balance/report.ts';
import type { MatchResult } from './balance/result.ts';
import { readResults, ResultsFile, type StoredResult } from './balance/results-file.ts';
import { playAll } from './balance/runner.ts';
import { type Setting, settingFrom } from './balance/setting.ts';
import { summarise } from './balance/summary.ts';
import { describeComparison, describeSummary } from './balance/tables.ts';
import { refuseClash, replaceFile, writablePath } from './files.ts';
import { isMapFile } from './flags.ts';
import { idleFlag, warn } from './idle-flags.ts';

type Played = Omit<Series, 'summary'>;

const titleOf = (flags: string): string => flags || 'The default setting';
const keyOf = (setting: string, seed: number): string => `${setting} ${seed}`;

function seedsOf({ seeds, shard }: BalanceFlags): readonly number[] {
  if (!shard) return seeds;
  if (shard.of > seeds.length) {
    throw new InputError(
      `--shard ${shard.number}/${shard.of}: there are only ${seeds.length} seeds to share`,
    );
  }
  return seeds.filter((_, i) => i % shard.of === shard.number - 1);
}

function settingsOf({ seed: _, ...flags }: BalanceFlags): Promise<Setting[]> {
  const { content = [], set = [], versusContent = [], versusSet = [] } = flags;
  const changed = {
    ...flags,
    ...(flags.versusContent && { content: [...content, ...versusContent] }),
    ...(flags.versusSet && { set: [...set, ...versusSet] }),
  };
  return Promise.all((flags.versusContent || flags.versusSet ? [flags, changed] : [flags]).map(settingFrom));
}

function readBaseline(file: string, seeds: readonly number[]): Played {
  const stored = readResults(file);
  const settings = new Set(stored.map(({ setting }) => setting)).size;
  if (settings > 1)
    throw new InputError(`--baseline ${file}: holds ${settings} settings, where one is needed`);
  const bySeed = new Map(stored.map(({ setting, flags, ...result }) => [result.seed, result]));
  const results = seeds.map((seed) => {
    const result = bySeed.get(seed);
    if (!result) throw new InputError(`--baseline ${file}: has no result for seed ${seed}`);
    return result;
  });
  return { title: `${titleOf(stored[0].flags)}, from ${file}`, results };
}

function readShard(file: string, settings: readonly Setting[]): StoredResult[] {
  const stored = readResults(file);
  if (stored.length === 0 || stored.some(({ setting }) => settings.some(({ id }) => id === setting)))
    return stored;
  throw new InputError(
    `--merge ${file}: made with other flags, content or code (its flags: ${stored[0].flags || 'none'})`,
  );
}

/** Plays whatever no file holds yet. */
async function gather(
  flags: BalanceFlags,
  settings: readonly Setting[],
  seeds: readonly number[],
): Promise<Played[]> {
  const merged = (flags.merge ?? []).flatMap((file) => readShard(file, settings));
  const out = flags.out === undefined ? undefined : new ResultsFile(flags.out);
  const byId = new Map(settings.map((setting) => [setting.id, setting]));
  const known = new Map<string, MatchResult>();
  const keep = (setting: Setting, result: MatchResult): void => {
    if (known.has(keyOf(setting.id, result.seed))) return;
    known.set(keyOf(setting.id, result.seed), result);
    out?.add(setting, result);
  };
  for (const { setting, flags: _, ...result } of out?.earlier ?? [])
    known.set(keyOf(setting, result.seed), result);
  const foreign = out?.earlier.filter(({ setting }) => !byId.has(setting)).length;
  if (foreign)
    console.warn(
      `${flags.out}: ${foreign} of its results had other flags, content or code, and are not counted`,
    );
  for (const { setting: id, flags: _, ...result } of merged) {
    const setting = byId.get(id);
    if (setting) keep(setting, result);
  }
  const unplayed = seeds
    .flatMap((seed) => Array.from(byId.values(), (setting) => ({ setting, seed })))
    .filter(({ setting, seed }) => !known.has(keyOf(setting.id, seed)));
  await playAll(unplayed, flags.jobs ?? availableParallelism(), keep);
  return settings.map((setting) => ({
    title: titleOf(setting.flags),
    setting,
    results: seeds.flatMap((seed) => known.get(keyOf(setting.id, seed)) ?? []),
  }));
}

function asText(series: readonly Series[], comparison?: Comparison): string {
  const [first, second] = series.map(({ summary }) => describeSummary(summary));
  if (!comparison) return first;
  return [
    `First: ${series[0].title}`,
    first,
    `Second: ${series[1].title}`,
    second,
    describeComparison(comparison),
  ].join('\n\n');
}

/** The top level is always the setting that the match flags give. */
function asJson(series: readonly Series[], comparison: Comparison | undefined, hasBaseline: boolean): string {
  const [first, second] = series.map(({ summary }) => summary);
  return JSON.stringify(
    hasBaseline ? { ...second, baseline: first, comparison } : { ...first, versus: second, comparison },
  );
}

async function balance(flags: BalanceFlags, command: Command): Promise<void> {
  const { out, report, baseline, merge = [] } = flags;
  const inputs = [baseline, isMapFile(flags.map) ? flags.map : undefined, ...(flags.plugin ?? [])];
  refuseClash('--out', out, ...inputs);
  refuseClash('--report', report, out, ...inputs, ...merge);
  if (report !== undefined) writablePath(report);
  const seeds = seedsOf(flags);
  const earlier = baseline === undefined ? [] : [readBaseline(baseline, seeds)];
  const settings = await settingsOf(flags);
  warn(settings.flatMap(({ warnings }) => warnings));
  if (flags.seed !== undefined) warn([idleFlag(`--seed ${flags.seed}`, '--seeds gives the seeds')]);
  if (report === undefined && command.getOptionValueSource('game') === 'cli')
    warn([idleFlag('--game', 'there is no --report')]);
  const { winners } = settings[0].sample.mode;
  const played = [...earlier, ...(await gather(flags, settings, seeds))];
  const series = played.map((each) => ({ ...each, summary: summarise(each.results, winners) }));
  const comparison =
    series.length > 1 ? compare(series[0].results, series[1].results, winners[0]) : undefined;
  console.log(flags.json ? asJson(series, comparison, baseline !== undefined) : asText(series, comparison));
  if (report !== undefined) replaceFile(report, Buffer.from(writeReport(series, comparison, flags.game)));
}

export function balanceCommand(): Command {
  const command = new Command('balance').description(
    'Plays one match for each seed, and says what they show',
  );
  for (const option of balanceOptions()) command.addOption(option);
  return command
    .addHelpText(
      'after',
      '\nExample:\n  echelon balance --seeds 1-20 --versus-set rosters.quick.tank=4 --report tanks.html',
    )
    .action(balance);
}
