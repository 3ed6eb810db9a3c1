import { InputError, naming } from '../../engine/input-error.ts';
import type { Playback } from '../../engine/replay/playback.ts';
import { cutRecording } from '../../engine/replay/recording.ts';
import { loadMode, modeOfScenario } from '../../modes/catalogue.ts';
import type { ModeMatch } from '../../modes/mode.ts';
import { openReplay, type OpenReplay } from '../../modes/replay.ts';
import { resumeSave } from '../../modes/save.ts';
import { LARGEST_ARCHIVE_MEGABYTES, unpackArchive } from '../../schema/archive.ts';
import type { Content } from '../../schema/content.ts';
import { LARGEST_JSON_MEGABYTES, parseJson } from '../../schema/json-document.ts';
import { readReplay } from '../../schema/replay-file.ts';
import { readSave } from '../../schema/save-file.ts';
import type { Past } from './journal.ts';
import { Timeline } from './timeline.ts';

/** A match that is ready for a scene. With a `playback` it is a replay, to be watched. */
export interface Opening extends Partial<OpenReplay> {
  readonly match: ModeMatch;
  readonly past?: Past;
}

const ARCHIVE_ENDING = /\.(save|replay)$/i;

/** Lets the page be painted. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function bytesOf(file: Blob, name: string, largestMegabytes: number): Promise<Uint8Array> {
  if (file.size > largestMegabytes * 1e6)
    throw new InputError(`${name}: larger than the limit of ${largestMegabytes} MB`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new InputError(`${name}: cannot be read: it is a folder, or has changed since it was chosen`);
  });
  return new Uint8Array(buffer);
}

/** A save, a replay or a scenario, told apart by what is in it. A scenario is staged with the page's content. */
export async function openingOfFile(file: File, content: Content): Promise<Opening> {
  const { name } = file;
  const signature = String.fromCharCode(...(await bytesOf(file.slice(0, 2), name, 1)));
  if (signature !== 'PK' && !ARCHIVE_ENDING.test(name)) {
    const { value, locate } = parseJson(await bytesOf(file, name, LARGEST_JSON_MEGABYTES), name);
    const mode = modeOfScenario(value);
    const options = { scenario: value, ...(mode && { player: 'human' as const }) };
    return { match: (await loadMode(mode)).createMatch(content, options, { scenario: locate }) };
  }
  const entries = unpackArchive(await bytesOf(file, name, LARGEST_ARCHIVE_MEGABYTES), name);
  if ('replay.json' in entries) return openReplay(readReplay(entries, name), name, content.plugins);
  return { match: await resumeSave(readSave(entries, name), name, content.plugins) };
}

/** Ends a replay where it stands. The match keeps its past if the recording truly leads there. */
export function leavePlayback(match: ModeMatch, playback: Playback, next = match): Opening {
  match.witness = undefined;
  if (next !== match || !playback.isExact) return { match: next };
  return { match, past: { recording: cutRecording(playback.recording, match.world.tick) } };
}

/** A kept recording, at its last moment. */
export async function openingAtEnd(
  { match, playback }: OpenReplay,
  id: string,
  name: string,
): Promise<Opening> {
  const timeline = new Timeline(match, playback);
  naming(name, () => timeline.seek(Infinity));
  while (timeline.catchUp()) await pause();
  const { past } = leavePlayback(match, playback);
  return { match, past: past && { ...past, replaces: id } };
}
