import { Command } from 'commander';
import { naming } from '../engine/input-error.ts';
import type { Divergence } from '../engine/replay/playback.ts';
import { secondsIn, ticksIn } from '../engine/time.ts';
import { openReplay, type RejoinCause } from '../modes/replay.ts';
import { saveMatch } from '../modes/save.ts';
import { LARGEST_ARCHIVE_MEGABYTES } from '../schema/archive.ts';
import { decodeReplay } from '../schema/replay-file.ts';
import { logEvents } from './event-file.ts';
import { readBytes, refuseClash, replaceFile, writablePath } from './files.ts';
import { pluginOption, secondsOption } from './flags.ts';
import { loadPlugins, refuseUnused } from './plugin-files.ts';
import { describeMatch } from './report-text.ts';
import { FAILED_CHECK } from './run.ts';
import { clockTime, table } from './text.ts';

const MOST_FIELDS_LISTED = 20;

const REJOIN_WORDS: Readonly<Record<RejoinCause, string>> = {
  olderRules: 'made under older rules',
  altered: 'altered while it was played',
};

interface ReplayFlags {
  readonly plugin?: readonly string[];
  readonly seconds?: number;
  readonly events?: string;
  readonly save?: string;
  readonly json?: boolean;
}

function describeDivergence({ tick, snapshot }: Divergence): string {
  const headline = `diverged by tick ${tick} (${clockTime(secondsIn(tick))})`;
  if (!snapshot) return `${headline}, and stopped before another snapshot`;
  const { differences } = snapshot;
  if (differences.length === 0) return `${headline}, yet agrees with the snapshot of tick ${snapshot.tick}`;
  // Those that have spread least are nearest to the cause.
  const rows = differences
    .toSorted((a, b) => a.values - b.values)
    .slice(0, MOST_FIELDS_LISTED)
    .map(({ field, entity, index, recorded, replayed, values }) => [
      field,
      entity ?? '-',
      index,
      recorded,
      replayed,
      values,
    ]);
  return [
    `${headline}. Fields that differ from the snapshot of tick ${snapshot.tick}: ${differences.length}`,
    table(['field', 'entity', 'index', 'recorded', 'replayed', 'values that differ'], rows),
  ].join('\n');
}

async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const inputs = [file, ...(flags.plugin ?? [])];
  refuseClash('--save', flags.save, ...inputs);
  refuseClash('--events', flags.events, ...inputs, flags.save);
  if (flags.save !== undefined) writablePath(flags.save);
  const stored = decodeReplay(readBytes(file, LARGEST_ARCHIVE_MEGABYTES), file);
  const plugins = await loadPlugins(flags.plugin);
  const { match, playback, rejoinCause } = await openReplay(stored, file, plugins);
  refuseUnused(file, plugins, match.plugins);
  const closeLog = flags.events === undefined ? undefined : logEvents(match, flags.events);
  const lastTick = playback.startTick + ticksIn(flags.seconds ?? Infinity);
  naming(file, () => {
    while (!playback.isOver && !playback.divergence?.snapshot && match.world.tick < lastTick) match.step();
  });
  closeLog?.();
  if (flags.save !== undefined) replaceFile(flags.save, saveMatch(match));

  const { divergence, checksPassed } = playback;
  console.log(
    flags.json
      ? JSON.stringify({ ...match.report(), rejoined: rejoinCause, divergence })
      : describeMatch(match),
  );
  if (divergence) {
    console.error(`${file}: ${describeDivergence(divergence)}`);
    process.exitCode = FAILED_CHECK;
  } else if (rejoinCause) {
    console.warn(
      `${file}: ${REJOIN_WORDS[rejoinCause]}, so it rejoined at each snapshot, and no hash was checked`,
    );
  } else if (!flags.json) console.log(`\nIt played as it was recorded. Hashes checked: ${checksPassed}.`);
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('Simulates a recorded match again, checks its hashes, and prints its report')
    .argument('<file>', 'from simulate --record, or exported from the game')
    .addOption(secondsOption('stops this many seconds after its start (default: at its end)'))
    .addOption(pluginOption())
    .option('--events <file>', 'writes what happens, as JSON Lines')
    .option('--save <file>', 'writes the state where it stops')
    .option('--json', 'prints the report as JSON')
    .addHelpText('after', '\nIt exits 1 if the match diverges.\n\nExample:\n  echelon replay match.replay')
    .action(replay);
}
