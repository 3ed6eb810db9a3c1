import type { z } from 'zod';
import { InputError } from '../engine/input-error.ts';

export type FieldPath = readonly PropertyKey[];

/** Says where a field came from, such as `mod/modes.json: quick.tickets`. */
export type Locate = (path: FieldPath) => string;

export function describePath(path: FieldPath): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

export function inFile(file: string): Locate {
  return (path) => (path.length > 0 ? `${file}: ${describePath(path)}` : file);
}

/** Returns the checked value, or throws one error that lists every fault, a line each. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  locate: Locate,
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => `${locate([...issue.path, key])}: no such field`)
      : [`${locate(issue.path)}: ${issue.message}`],
  );
  throw new InputError(faults.join('\n'));
}
