import { strToU8 } from 'fflate';
import { z } from 'zod';
import { InputError } from '../engine/input-error.ts';
import type { Snapshot } from '../engine/snapshot.ts';
import type { Column } from '../engine/tables.ts';
import { packArchive, unpackArchive } from './archive.ts';
import { count } from './fields.ts';
import { parseJson } from './json-document.ts';
import { originSchema, refuseLater } from './origin.ts';
import { inFile, validate } from './validate.ts';

/** Rises when an earlier release could no longer read the file. Each keeps a fixture in test/fixtures. */
const FORMAT_VERSION = 1;

const COLUMN_TYPES = {
  f64: Float64Array,
  f32: Float32Array,
  i32: Int32Array,
  u16: Uint16Array,
  i8: Int8Array,
  u8: Uint8Array,
};
type ColumnType = keyof typeof COLUMN_TYPES;
const TYPE_NAMES = Object.keys(COLUMN_TYPES) as ColumnType[];

const headerSchema = originSchema.extend({
  tick: count,
  fields: z
    .array(z.object({ name: z.string(), type: z.enum(TYPE_NAMES), length: count }))
    .describe('In the order that state.bin holds them'),
});
type Header = z.output<typeof headerSchema>;

/** All that it takes to go on with a match. */
export interface Save extends Omit<Header, 'tick' | 'fields'> {
  readonly snapshot: Snapshot;
}

function typeOf(column: Column): ColumnType | undefined {
  return TYPE_NAMES.find((type) => column instanceof COLUMN_TYPES[type]);
}

function joinColumns(columns: readonly Column[]): Uint8Array {
  const state = new Uint8Array(columns.reduce((sum, column) => sum + column.byteLength, 0));
  let offset = 0;
  for (const { buffer, byteOffset, byteLength } of columns) {
    state.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    offset += byteLength;
  }
  return state;
}

function splitColumns(state: Uint8Array, fields: Header['fields'], file: string): Snapshot['arrays'] {
  let offset = 0;
  const columns = fields.map(({ name, type, length }): [string, Column] => {
    const Values = COLUMN_TYPES[type];
    const start = offset;
    offset += length * Values.BYTES_PER_ELEMENT;
    if (offset > state.length)
      throw new InputError(`${file}: ${name}: state.bin ends before this field does`);
    return [name, new Values(state.slice(start, offset).buffer)];
  });
  return Object.fromEntries(columns);
}

export function encodeSave({ snapshot, ...facts }: Save): Uint8Array {
  const { tick, arrays } = snapshot;
  const fields = Object.entries(arrays).map(([name, column]) => ({
    name,
    type: typeOf(column),
    length: column.length,
  }));
  return packArchive({
    'save.json': strToU8(JSON.stringify({ formatVersion: FORMAT_VERSION, ...facts, tick, fields })),
    'state.bin': joinColumns(Object.values(arrays)),
  });
}

export function decodeSave(bytes: Uint8Array, file: string): Save {
  const { 'save.json': json, 'state.bin': state = new Uint8Array() } = unpackArchive(bytes, file);
  if (!json) throw new InputError(`${file}: this file is not a saved match`);
  const header = parseJson(json, file).value;
  // The version comes first: a later header need not fit this release's schema.
  const { formatVersion } = validate(z.object({ formatVersion: count }), header, inFile(file));
  refuseLater(file, 'format', formatVersion, FORMAT_VERSION);
  const { tick, fields, ...facts } = validate(headerSchema, header, inFile(file));
  return { ...facts, snapshot: { tick, arrays: splitColumns(state, fields, file) } };
}
