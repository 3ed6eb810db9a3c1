import type { z } from 'zod';
import { advise, didYouMean, likelyName } from './spelling.ts';

type Issue = z.core.$ZodIssue;

/** What is wrong with a value, in a user's words, and what to carry on with so that the rest can be checked. */
export interface Diagnosis {
  readonly cause: string;
  readonly standIn?: unknown;
  /** The stand-in is what the user meant, so what follows from it is his to mend too. */
  readonly isSure?: boolean;
}

const TYPES: Readonly<Record<string, readonly [words: string, standIn: unknown]>> = {
  number: ['a number', 1],
  int: ['a whole number', 1],
  string: ['text', '?'],
  boolean: ['true or false', false],
  array: ['a list', []],
  tuple: ['a list', []],
  object: ['an object', {}],
  record: ['an object', {}],
};

/** Give this to every parse: an issue does not otherwise say which fields its object could have had. */
export const NOTING_FIELDS: z.core.ParseContext<Issue> = {
  error(issue) {
    if (issue.code !== 'unrecognized_keys') return undefined;
    const { shape, keyType } = issue.inst as { shape?: z.ZodRawShape; keyType?: z.ZodEnum };
    Object.assign(issue, { fields: shape ? Object.keys(shape) : (keyType?.options ?? []) });
    return undefined;
  },
};

export function fieldsOf(issue: Issue): readonly string[] {
  return (issue as { fields?: string[] }).fields ?? [];
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 40))}`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function mismatch(expected: string, given: unknown, advice?: string): string {
  if (given === undefined) return `missing; expected ${expected}`;
  return `expected ${expected}, not ${describeValue(given)}${advice ? `; ${advice}` : ''}`;
}

/** What `"200"`, `"0,5"` or `"True"` was meant to be. In `"1,200"` the comma could be either kind. */
function unquoted(given: unknown, type: string): { meant: number | boolean; advice: string } | undefined {
  const text = typeof given === 'string' ? given.trim().toLowerCase() : '';
  if (type === 'boolean' && /^(true|false)$/.test(text))
    return { meant: text === 'true', advice: `write ${text}, with no quotes` };
  if (!['number', 'int'].includes(type) || !/^[-+]?\d*[.,]?\d+$/.test(text)) return undefined;
  const meant = Number(text.replace(',', '.'));
  return { meant, advice: text.includes(',') ? adviseOnComma(text) : `write ${meant}, with no quotes` };
}

export function adviseOnComma(number: string): string {
  const whole = /^-?[1-9]\d{0,2},\d{3}$/.test(number) ? `, or ${number.replace(',', '')} for thousands` : '';
  return `a decimal takes a point, not a comma: write ${number.replace(',', '.')}${whole}`;
}

function wrongType(type: string, given: unknown): Diagnosis {
  const [words, standIn] = TYPES[type] ?? [type, undefined];
  const { meant, advice } = unquoted(given, type) ?? {};
  return { cause: mismatch(words, given, advice), standIn: meant ?? standIn, isSure: meant !== undefined };
}

function wrongChoice(choices: readonly unknown[], given: unknown): Diagnosis {
  const names = choices.map(String);
  const likely = typeof given === 'string' ? likelyName(given, names) : undefined;
  const meant = likely === undefined ? undefined : choices[names.indexOf(likely)];
  const advice = typeof meant === 'string' ? didYouMean(meant) : unquoted(given, typeof meant)?.advice;
  const expected = choices.map((choice) => JSON.stringify(choice)).join(' or ');
  return {
    cause: mismatch(expected, given, advice),
    standIn: meant ?? choices[0],
    isSure: meant !== undefined,
  };
}

function outOfBounds(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall, given: unknown): Diagnosis {
  const isLow = issue.code === 'too_small';
  const limit = Number(isLow ? issue.minimum : issue.maximum);
  const isOpen = issue.inclusive === false;
  const bound = `${isLow ? (isOpen ? 'more than' : 'at least') : isOpen ? 'less than' : 'at most'} ${limit}`;
  if (issue.origin === 'string') return { cause: mismatch(`text of length ${bound}`, given), standIn: '?' };
  if (!Array.isArray(given))
    return { cause: mismatch(bound, given), standIn: isOpen ? limit + (isLow ? 0.001 : -0.001) : limit };
  const isFewNumbers = !isLow && given.length <= 2 * limit && given.every((each) => typeof each === 'number');
  return {
    cause: mismatch(`a list of ${bound}`, given, isFewNumbers ? 'a decimal takes a point, not a comma' : ''),
    // A list that is far too long is not worth checking.
    standIn: Array.from(
      { length: isLow || isFewNumbers ? limit : 0 },
      (_, index): unknown => given[index] ?? null,
    ),
  };
}

/** For any issue but unknown fields and a union's, which `validate` takes apart first. */
export function diagnose(issue: Issue, given: unknown): Diagnosis {
  if (issue.code === 'invalid_type') return wrongType(issue.expected, given);
  if (issue.code === 'invalid_value') return wrongChoice(issue.values, given);
  if (issue.code === 'too_small' || issue.code === 'too_big') return outOfBounds(issue, given);
  if (issue.code === 'not_multiple_of') {
    const standIn = Math.ceil(Number(given) / issue.divisor) * issue.divisor;
    return { cause: mismatch(`a multiple of ${issue.divisor}`, given), standIn };
  }
  if (issue.code === 'invalid_union' && 'options' in issue) return wrongChoice(issue.options ?? [], given);
  return { cause: issue.message, standIn: given, isSure: true };
}

export function unknownField(name: string, fields: readonly string[]): string {
  return `no such field; ${advise(name, fields)}`;
}
