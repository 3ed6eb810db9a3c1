import { strToU8 } from 'fflate';
import { flatten, unflatten } from '../engine/flat-state.ts';
import { InputError, naming } from '../engine/input-error.ts';
import type { Snapshot } from '../engine/snapshot.ts';
import { type Entries, jsonOf, packArchive, unpackArchive } from './archive.ts';
import { count } from './fields.ts';
import { type Origin, originSchema } from './origin.ts';
import { readHeader, storedFieldsSchema } from './stored-header.ts';

/** Rises when an earlier release could no longer read the file. Each keeps a fixture in test/fixtures. */
const FORMAT_VERSION = 1;

const headerSchema = originSchema.extend({ tick: count, fields: storedFieldsSchema });

/** All that it takes to go on with a match. */
export interface Save extends Origin {
  readonly snapshot: Snapshot;
}

export function entriesOfSave({ snapshot, ...origin }: Save): Entries {
  const { bytes, ...layout } = flatten(snapshot);
  return {
    'save.json': strToU8(JSON.stringify({ formatVersion: FORMAT_VERSION, ...origin, ...layout })),
    'state.bin': bytes,
  };
}

export function encodeSave(save: Save): Uint8Array {
  return packArchive(entriesOfSave(save));
}

export function readSave(entries: Entries, file: string): Save {
  const { 'save.json': json, 'state.bin': bytes = new Uint8Array() } = entries;
  if (!json)
    throw new InputError(`${file}: this is ${'replay.json' in entries ? 'a replay, ' : ''}not a saved match`);
  const { tick, fields, ...origin } = readHeader(
    headerSchema,
    FORMAT_VERSION,
    jsonOf(entries, 'save.json', file),
    file,
  );
  return { ...origin, snapshot: naming(file, () => unflatten({ tick, fields, bytes })) };
}

export function decodeSave(bytes: Uint8Array, file: string): Save {
  return readSave(unpackArchive(bytes, file), file);
}
