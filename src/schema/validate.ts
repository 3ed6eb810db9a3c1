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

const TYPE_WORDS: Readonly<Record<string, string>> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 40))}`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** What the field should have held, for the faults that zod words for programmers. */
function expectation(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code === 'invalid_type') return TYPE_WORDS[issue.expected];
  if (issue.code === 'invalid_value') return issue.values.map((value) => JSON.stringify(value)).join(' or ');
  if (issue.code === 'not_multiple_of') return `a multiple of ${issue.divisor}`;
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return undefined;
  const bound =
    issue.code === 'too_small'
      ? `${issue.inclusive === false ? 'more than' : 'at least'} ${issue.minimum}`
      : `${issue.inclusive === false ? 'less than' : 'at most'} ${issue.maximum}`;
  if (issue.origin === 'string') return `text of length ${bound}`;
  return issue.origin === 'array' ? `a list of ${bound}` : bound;
}

function causeOf(issue: z.core.$ZodIssue, whole: unknown): string {
  const expected = expectation(issue);
  if (expected === undefined) return issue.message;
  const given = issue.path.reduce((node, key) => (node as Record<PropertyKey, unknown>)?.[key], whole);
  return given === undefined
    ? `missing; expected ${expected}`
    : `expected ${expected}, not ${describeValue(given)}`;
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
      : [`${locate(issue.path)}: ${causeOf(issue, value)}`],
  );
  throw new InputError(faults.join('\n'));
}
