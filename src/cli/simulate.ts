import { Command } from 'commander';
import { Recorder } from '../engine/replay/recorder.ts';
import { replayOf } from '../modes/replay.ts';
import { saveMatch } from '../modes/save.ts';
import { encodeReplay } from '../schema/replay-file.ts';
import { logEvents } from './event-file.ts';
import { refuseClash, replaceFile, writablePath } from './files.ts';
import { isMapFile, type MatchFlags, matchOptions, secondsOption } from './flags.ts';
import { idleFlags, warn } from './idle-flags.ts';
import { matchFromFlags, matchFromSave } from './open-match.ts';
import { describeProfile, startProfile } from './profile-text.ts';
import { describeMatch } from './report-text.ts';

interface SimulateFlags extends MatchFlags {
  readonly seconds?: number;
  readonly events?: string;
  readonly record?: string;
  readonly save?: string;
  readonly resume?: string;
  readonly profile?: boolean;
  readonly json?: boolean;
}

/** Saving over the resumed file is meant. */
function checkOutputs(
  { events, record, save, resume, map, plugin = [] }: SimulateFlags,
  scenario?: string,
): void {
  const inputs = [scenario, isMapFile(map) ? map : undefined, ...plugin];
  refuseClash('--save', save, ...inputs);
  refuseClash('--events', events, ...inputs, resume, save);
  refuseClash('--record', record, ...inputs, resume, save, events);
  for (const output of [save, record]) if (output !== undefined) writablePath(output);
}

async function simulate(scenario: string | undefined, flags: SimulateFlags): Promise<void> {
  checkOutputs(flags, scenario);
  const { resume } = flags;
  const match = await (resume === undefined
    ? matchFromFlags(flags, scenario)
    : matchFromSave(resume, flags, scenario));
  warn(idleFlags(flags, match));
  const closeLog = flags.events === undefined ? undefined : logEvents(match, flags.events);
  const recorder = flags.record === undefined ? undefined : new Recorder(match);
  const finishProfile = flags.profile ? startProfile(match) : undefined;
  match.run(flags.seconds);
  const profile = finishProfile?.();
  closeLog?.();
  if (flags.save !== undefined) replaceFile(flags.save, saveMatch(match));
  if (flags.record !== undefined && recorder)
    replaceFile(flags.record, encodeReplay(await replayOf(match, recorder)));
  console.log(flags.json ? JSON.stringify({ ...match.report(), profile }) : describeMatch(match));
  if (profile && !flags.json) console.log(`\n${describeProfile(profile)}`);
}

export function simulateCommand(): Command {
  const command = new Command('simulate')
    .description('Runs a match or a scenario with no picture, and prints its report')
    .argument('[scenario]', "a scenario's .json file");
  for (const option of matchOptions()) command.addOption(option);
  return command
    .addOption(secondsOption('runs for this many more simulated seconds (default: to the end)'))
    .option('--events <file>', 'writes what happens, as JSON Lines')
    .option('--record <file>', 'writes a replay')
    .option('--save <file>', 'writes the state at the end')
    .option('--resume <file>', 'goes on from a save, with the options and content in it')
    .option('--profile', 'times each system, and prints the table after the report')
    .option('--json', 'prints the report as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  echelon simulate --seed 7 --set modes.quick.tickets=200 --events log.jsonl',
    )
    .action(simulate);
}
