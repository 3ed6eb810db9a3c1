import type { z } from 'zod';
import { InputError } from '../engine/input-error.ts';
import { type Diagnosis, diagnose, fieldsOf, NOTING_FIELDS, unknownField } from './diagnosis.ts';
import { isDangling, likelyName } from './spelling.ts';

export type FieldPath = readonly PropertyKey[];

/** Says where a field came from, such as `mod/modes.json: quick.tickets`. */
export type Locate = (path: FieldPath) => string;

type Issue = z.core.$ZodIssue;
type Branch = Record<PropertyKey, unknown>;

export const MOST_FAULTS = 200;
/** Enough to fill in a missing object, its lists, and their numbers. */
const MOST_ROUNDS = 8;

export function describePath(path: FieldPath): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

export function inFile(file: string): Locate {
  return (path) => (path.length > 0 ? `${file}: ${describePath(path)}` : file);
}

function valueAt(whole: unknown, path: FieldPath): unknown {
  return path.reduce((node, key) => (node as Branch | undefined)?.[key], whole);
}

/** A copy with one field changed, or with undefined taken out. */
function withValue(node: unknown, [key, ...rest]: FieldPath, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(node) ? node.slice() : { ...(node as Branch) }) as Branch;
  copy[key] = withValue(copy[key], rest, value);
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

function startsWith(path: FieldPath, start: FieldPath): boolean {
  return start.every((key, depth) => path[depth] === key);
}

/** The part of a value in which a guess may break a rule: the list's item or the table's entry, or else all of it. */
function reachOf(guess: FieldPath): FieldPath {
  const item = guess.findIndex((key) => typeof key === 'number');
  return guess.slice(0, item >= 0 ? item + 1 : guess.length > 2 ? 2 : 0);
}

/** A union's issues are those of the choice that the value has the form of, or else of the first. */
function unwrap(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [issue];
  const hasForm = (issues: Issue[]): boolean =>
    !issues.some(({ code, path }) => path.length === 0 && ['invalid_type', 'invalid_value'].includes(code));
  const issues = issue.errors.find(hasForm) ?? issue.errors[0];
  return issues.flatMap((inner) => unwrap({ ...inner, path: [...issue.path, ...inner.path] }));
}

/**
 * zod checks references and other rules only in a value of the right shape. So that all faults come at once, each
 * one is noted and then mended in a copy, which is checked again.
 */
class Inquiry {
  readonly faults = new Set<string>();
  private readonly guessed: FieldPath[] = [];
  private readonly renamed: (readonly [meant: FieldPath, written: FieldPath])[] = [];

  constructor(
    public draft: unknown,
    private readonly locate: Locate,
  ) {}

  examine(found: readonly Issue[]): void {
    const issues = found.slice(0, MOST_FAULTS).flatMap(unwrap);
    const { draft } = this;
    const [guesses, renamings] = [this.guessed.slice(), this.renamed.length];
    const isReal = (path: FieldPath, cause: string, isRule: boolean): boolean =>
      !guesses.some((guess) => startsWith(path, guess)) &&
      (!isRule || isDangling(cause) || !guesses.some((guess) => startsWith(path, reachOf(guess))));
    for (const issue of issues) {
      if (issue.code !== 'unrecognized_keys') continue;
      for (const key of issue.keys.slice(0, MOST_FAULTS)) {
        const cause = unknownField(key, fieldsOf(issue));
        if (isReal(issue.path, cause, false)) this.note([...issue.path, key], cause);
        this.rename(issue.path, key, likelyName(key, fieldsOf(issue)));
      }
    }
    // A field that is missing only because it was misspelt is one fault, not two.
    const justNamed = this.renamed.slice(renamings).map(([meant]) => meant);
    for (const [index, issue] of issues.entries()) {
      // Of two bounds that a number breaks, the later is the narrower.
      const next = issues.at(index + 1);
      if (
        issue.code.startsWith('too_') &&
        next?.code === issue.code &&
        next.path.join() === issue.path.join()
      )
        continue;
      if (issue.code === 'unrecognized_keys' || justNamed.some((path) => startsWith(issue.path, path)))
        continue;
      const given = valueAt(draft, issue.path);
      const diagnosis = diagnose(issue, given);
      if (isReal(issue.path, diagnosis.cause, issue.code === 'custom'))
        this.note(issue.path, diagnosis.cause);
      if (diagnosis.standIn !== given) this.mend(issue.path, diagnosis);
    }
  }

  private note(path: FieldPath, cause: string): void {
    const asWritten = this.renamed.reduceRight(
      (each, [meant, written]) =>
        startsWith(each, meant) ? [...written, ...each.slice(meant.length)] : each,
      path,
    );
    if (this.faults.size < MOST_FAULTS) this.faults.add(`${this.locate(asWritten)}: ${cause}`);
  }

  private rename(parent: FieldPath, key: string, name: string | undefined): void {
    const value = valueAt(this.draft, [...parent, key]);
    this.draft = withValue(this.draft, [...parent, key], undefined);
    if (name === undefined || valueAt(this.draft, [...parent, name]) !== undefined) return;
    this.draft = withValue(this.draft, [...parent, name], value);
    this.renamed.push([
      [...parent, name],
      [...parent, key],
    ]);
  }

  private mend(path: FieldPath, { standIn, isSure }: Diagnosis): void {
    this.draft = withValue(this.draft, path, standIn);
    if (!isSure) this.guessed.push(path);
  }
}

/** Returns the checked value, or throws one error that lists every fault, a line each. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  locate: Locate,
): z.output<Schema> {
  const result = schema.safeParse(value, NOTING_FIELDS);
  if (result.success) return result.data;
  const inquiry = new Inquiry(value, locate);
  let { issues } = result.error;
  for (let round = 0; round < MOST_ROUNDS && issues.length > 0; round++) {
    const { draft } = inquiry;
    inquiry.examine(issues);
    if (inquiry.draft === draft || inquiry.faults.size >= MOST_FAULTS) break;
    issues = schema.safeParse(inquiry.draft, NOTING_FIELDS).error?.issues ?? [];
  }
  throw new InputError([...inquiry.faults].join('\n'));
}
