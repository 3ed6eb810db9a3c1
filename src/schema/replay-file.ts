import { strToU8 } from 'fflate';
import { z } from 'zod';
import { byteLengthOf } from '../engine/flat-state.ts';
import { InputError } from '../engine/input-error.ts';
import type { Keyframe, Recording } from '../engine/replay/recording.ts';
import { ticksIn } from '../engine/time.ts';
import { bytesOf, type Entries, jsonOf, packArchive, refuseOversized, unpackArchive } from './archive.ts';
import { count } from './fields.ts';
import { type Origin, originSchema } from './origin.ts';
import { readHeader, storedFieldsSchema } from './stored-header.ts';
import { inFile, validate } from './validate.ts';

/** Rises when an earlier release could no longer read the file. Each keeps a fixture in test/fixtures. */
const FORMAT_VERSION = 1;
const tick = count.max(ticksIn(7 * 24 * 3600));

const headerSchema = originSchema.extend({
  endTick: tick,
  checkParts: z.int().min(1),
  checks: z.array(z.tuple([tick, z.string()])),
  snapshots: z.array(z.object({ tick, fields: storedFieldsSchema })).min(1),
});
const commandsSchema = z.array(z.tuple([tick, z.unknown()]));

export interface Replay extends Origin {
  readonly recording: Recording;
}

const entryOf = (at: number): string => `snapshots/${at}.gz`;

export function entriesOfReplay({ recording, ...origin }: Replay): Entries {
  const { keyframes, commands, ...rest } = recording;
  const snapshots = keyframes.map(({ packed, ...layout }) => layout);
  return {
    'replay.json': strToU8(JSON.stringify({ formatVersion: FORMAT_VERSION, ...origin, ...rest, snapshots })),
    'commands.json': strToU8(JSON.stringify(commands)),
    ...Object.fromEntries(keyframes.map((keyframe) => [entryOf(keyframe.tick), keyframe.packed])),
  };
}

export function encodeReplay(replay: Replay): Uint8Array {
  return packArchive(entriesOfReplay(replay));
}

export function readReplay(entries: Entries, file: string): Replay {
  if (!entries['replay.json']) {
    throw new InputError(`${file}: this is ${'save.json' in entries ? 'a saved match, ' : ''}not a replay`);
  }
  const header = readHeader(headerSchema, FORMAT_VERSION, jsonOf(entries, 'replay.json', file), file);
  const { snapshots, checks, checkParts, endTick, ...origin } = header;
  const keyframes = snapshots.map((layout, i): Keyframe => {
    refuseOversized(file, byteLengthOf(layout.fields));
    if (layout.tick > endTick || layout.tick <= (snapshots[i - 1]?.tick ?? -1)) {
      throw new InputError(`${file}: snapshots[${i}].tick: out of order, or after the end`);
    }
    return { ...layout, packed: bytesOf(entries, entryOf(layout.tick), file) };
  });
  const commands = validate(
    commandsSchema,
    jsonOf(entries, 'commands.json', file),
    inFile(`${file}: commands.json`),
  );
  return { ...origin, recording: { keyframes, commands, checks, checkParts, endTick } };
}

export function decodeReplay(bytes: Uint8Array, file: string): Replay {
  return readReplay(unpackArchive(bytes, file), file);
}
