import { InputError } from './input-error.ts';
import type { Snapshot } from './snapshot.ts';
import type { Column } from './tables.ts';

const COLUMN_TYPES = {
  f64: Float64Array,
  f32: Float32Array,
  i32: Int32Array,
  u16: Uint16Array,
  i8: Int8Array,
  u8: Uint8Array,
};
export type ColumnType = keyof typeof COLUMN_TYPES;
export const COLUMN_TYPE_NAMES = Object.keys(COLUMN_TYPES) as ColumnType[];

export interface StoredField {
  readonly name: string;
  readonly type: ColumnType;
  readonly length: number;
}

/** A snapshot as it is stored: its arrays end to end, in the order of `fields`. */
export interface FlatState {
  readonly tick: number;
  readonly fields: readonly StoredField[];
  readonly bytes: Uint8Array;
}

export function fieldsOf(arrays: Snapshot['arrays']): StoredField[] {
  return Object.entries(arrays).map(([name, column]) => ({
    name,
    type: COLUMN_TYPE_NAMES.find((type) => column instanceof COLUMN_TYPES[type])!,
    length: column.length,
  }));
}

export function byteLengthOf(fields: readonly StoredField[]): number {
  return fields.reduce((sum, { type, length }) => sum + length * COLUMN_TYPES[type].BYTES_PER_ELEMENT, 0);
}

/** It writes into `room`, if that is large enough. */
export function flatten({ tick, arrays }: Snapshot, room?: Uint8Array): FlatState {
  const fields = fieldsOf(arrays);
  const size = byteLengthOf(fields);
  const bytes = room && room.length >= size ? room.subarray(0, size) : new Uint8Array(size);
  let offset = 0;
  for (const { buffer, byteOffset, byteLength } of Object.values(arrays)) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    offset += byteLength;
  }
  return { tick, fields, bytes };
}

export function unflatten({ tick, fields, bytes }: FlatState): Snapshot {
  let offset = 0;
  const columns = fields.map(({ name, type, length }): [string, Column] => {
    const Values = COLUMN_TYPES[type];
    const start = offset;
    offset += length * Values.BYTES_PER_ELEMENT;
    if (offset > bytes.length) throw new InputError(`${name}: the state ends before this field does`);
    return [name, new Values(bytes.slice(start, offset).buffer)];
  });
  return { tick, arrays: Object.fromEntries(columns) };
}
