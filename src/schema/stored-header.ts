import { z } from 'zod';
import { COLUMN_TYPE_NAMES } from '../engine/flat-state.ts';
import { count } from './fields.ts';
import { refuseLater } from './origin.ts';
import { inFile, validate } from './validate.ts';

export const storedFieldsSchema = z
  .array(z.object({ name: z.string(), type: z.enum(COLUMN_TYPE_NAMES), length: count }))
  .readonly();

/** The version comes first: a later header need not fit this release's schema. */
export function readHeader<Schema extends z.ZodType>(
  schema: Schema,
  newestVersion: number,
  header: unknown,
  file: string,
): z.output<Schema> {
  const { formatVersion } = validate(z.object({ formatVersion: count }), header, inFile(file));
  refuseLater(file, 'format', formatVersion, newestVersion);
  return validate(schema, header, inFile(file));
}
