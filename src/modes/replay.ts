import { naming } from '../engine/input-error.ts';
import type { Plugin } from '../engine/plugin.ts';
import { Playback } from '../engine/replay/playback.ts';
import type { Recorder } from '../engine/replay/recorder.ts';
import { unpackKeyframe } from '../engine/replay/recording.ts';
import type { Replay } from '../schema/replay-file.ts';
import { loadMode } from './catalogue.ts';
import type { ModeMatch } from './mode.ts';
import { originOf, remakeMatch } from './origin.ts';

/** Why this release cannot repeat a replay exactly, and so rejoins it at each snapshot. */
export type RejoinCause = 'olderRules' | 'altered';

/** A match at the start of its replay. Stepping it plays the replay. */
export interface OpenReplay {
  readonly replay: Replay;
  readonly match: ModeMatch;
  readonly playback: Playback;
  readonly rejoinCause: RejoinCause | undefined;
}

export async function replayOf(match: ModeMatch, recorder: Recorder): Promise<Replay> {
  return { ...originOf(match), recording: await recorder.recording() };
}

function rejoinCauseOf(
  { rulesVersion, isAltered, recording }: Replay,
  match: ModeMatch,
): RejoinCause | undefined {
  const recordedFields = recording.keyframes[0].fields.map(({ name }) => name);
  const hasSameFields = recordedFields.join() === Object.keys(match.viewState().arrays).join();
  if (rulesVersion < match.mode.rulesVersion || !hasSameFields) return 'olderRules';
  return isAltered ? 'altered' : undefined;
}

export async function openReplay(
  replay: Replay,
  file: string,
  plugins: readonly Plugin[] = [],
): Promise<OpenReplay> {
  const mode = await loadMode(replay.options.mode);
  const match = remakeMatch(mode, replay, file, plugins);
  naming(file, () => match.restore(unpackKeyframe(replay.recording.keyframes[0])));
  const rejoinCause = rejoinCauseOf(replay, match);
  // A malformed command changed nothing when it was sent, either.
  const commands = replay.recording.commands.filter(
    ([, command]) => mode.commandSchema.safeParse(command).success,
  );
  const playback = new Playback(match, { ...replay.recording, commands }, rejoinCause !== undefined);
  return { replay, match, playback, rejoinCause };
}
