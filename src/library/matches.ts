import { InputError } from '../engine/input-error.ts';
import type { Playback } from '../engine/replay/playback.ts';
import { Recorder } from '../engine/replay/recorder.ts';
import { type ArenaMode, createArena as createArenaMode } from '../modes/arena/match.ts';
import { createMatch as createBattle, type Match } from '../modes/conquest/match.ts';
import type { ModeMatch } from '../modes/mode.ts';
import { openReplay as openRecording, replayOf } from '../modes/replay.ts';
import { openSave as openSaved } from '../modes/save.ts';
import type { ArenaLeaves } from '../rules/arena/leaf-types.ts';
import type { Content } from '../schema/content.ts';
import type { MatchOptions as AnyModesOptions } from '../schema/match-options.ts';
import { childOf } from '../schema/overlay.ts';
import { decodeReplay, encodeReplay } from '../schema/replay-file.ts';
import { checkPlugins, type Plugin } from './content.ts';

export type MatchOptions = Omit<AnyModesOptions, 'ai'>;

export interface OpenOptions {
  /** It takes those that the file names, and is refused if one is not here. */
  readonly plugins?: readonly Plugin[];
}

/** Stepping the match plays the replay. */
export interface OpenReplay {
  readonly match: ModeMatch;
  readonly playback: Pick<Playback, 'isOver' | 'divergence'>;
}

function checkContent(content: Content): Content {
  if (childOf(content, 'unitTypes')) return content;
  throw new InputError(
    'createMatch: expected content first, as in createMatch(createContent(), { seed: 7 })',
  );
}

function checkBytes(bytes: Uint8Array, caller: string): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return bytes;
  throw new InputError(`${caller}: expected the bytes of the file, as a Uint8Array`);
}

/** A Conquest battle or a scenario, at tick 0. */
export function createMatch(content: Content, options: MatchOptions = {}): Match {
  return createBattle(checkContent(content), options);
}

/** Arena, with a program's own tasks and conditions for its trees to name. */
export function createArena(own?: Partial<ArenaLeaves>): ArenaMode {
  const arena = createArenaMode(own);
  return { ...arena, createMatch: (content, ...rest) => arena.createMatch(checkContent(content), ...rest) };
}

/** Records from now on. The function gives a replay file of all that has been played so far. */
export function recordMatch(match: ModeMatch): () => Promise<Uint8Array> {
  const recorder = new Recorder(match);
  return async () => encodeReplay(await replayOf(match, recorder));
}

export async function openSave(bytes: Uint8Array, { plugins }: OpenOptions = {}): Promise<ModeMatch> {
  return openSaved(checkBytes(bytes, 'openSave'), 'openSave', checkPlugins(plugins, 'openSave'));
}

export async function openReplay(bytes: Uint8Array, { plugins }: OpenOptions = {}): Promise<OpenReplay> {
  const replay = decodeReplay(checkBytes(bytes, 'openReplay'), 'openReplay');
  const { match, playback } = await openRecording(replay, 'openReplay', checkPlugins(plugins, 'openReplay'));
  return { match, playback };
}
