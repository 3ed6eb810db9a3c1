import * as jsonc from 'jsonc-parser';
import { type Faults, InputError } from '../engine/input-error.ts';
import { adviseOnComma } from './diagnosis.ts';
import { describePath, type FieldPath, type Locate, MOST_FAULTS } from './validate.ts';

export const LARGEST_JSON_MEGABYTES = 16;
const DEEPEST_NESTING = 64;
/** Twice what the largest scenario needs. Each wrong one costs the validator far more than its few bytes. */
const MOST_VALUES = 1_000_000;
const SYNTAX = { allowTrailingComma: true };
/** Tells an editor which JSON Schema to use, and is no part of the value. */
const SCHEMA_FIELD = '$schema';

/** A value that remembers where each of its fields was written. */
export interface JsonDocument {
  readonly value: unknown;
  readonly locate: Locate;
}

type SyntaxFault = ReturnType<typeof jsonc.printParseErrorCode>;

const SYNTAX_FAULTS: Partial<Record<SyntaxFault, string>> = {
  InvalidSymbol: 'expected a number, true, false, or text in straight double quotes',
  InvalidNumberFormat: 'this is not a number',
  UnexpectedEndOfNumber: 'this number is not finished',
  PropertyNameExpected: 'expected a field name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected a closing }',
  CloseBracketExpected: 'expected a closing ]',
  EndOfFileExpected: 'expected the end of the file',
  UnexpectedEndOfComment: 'this comment is not closed',
  UnexpectedEndOfString: 'this text has no closing quote',
  InvalidCharacter: 'text may not hold a tab or a line break',
};

/** Text and comments are matched only to be stepped over. After a colon, `0,5` can be nothing but a decimal. */
const DECIMAL_COMMA = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,999}"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|:\s*(-?\d+,\d+)/g;

/** A slip, and whether what was meant is plain enough to read on. */
interface Slip {
  readonly line: number;
  readonly words: string;
  readonly isPlain: boolean;
}

function lineFinder(text: string): (offset: number) => number {
  let ends: number[] | undefined;
  return (offset) => {
    ends ??= Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
    return ends.findLastIndex((end) => end < offset) + 2;
  };
}

function describeSyntaxFault(
  text: string,
  error: jsonc.ParseErrorCode,
  offset: number,
  length: number,
): string {
  const cause = SYNTAX_FAULTS[jsonc.printParseErrorCode(error)] ?? 'this text has a bad \\ escape';
  const found = length > 0 ? text.slice(offset, offset + Math.min(length, 30)).split(/[\r\n]/)[0] : 'the end';
  const unseen = /^[\p{Z}\p{C}]/u
    .exec(found)?.[0]
    .codePointAt(0)
    ?.toString(16)
    .toUpperCase()
    .padStart(4, '0');
  return unseen ? `remove the invisible character U+${unseen}` : `${cause} (at ${found.trim()})`;
}

/** The same text with a point for each decimal comma, and what each was, by the offset of its number. */
function mendCommas(text: string): { mended: string; commas: Map<number, string> } {
  const commas = new Map<number, string>();
  const mended = text.replace(DECIMAL_COMMA, (match, number: string | undefined, offset: number) => {
    if (number === undefined) return match;
    commas.set(offset + match.length - number.length, number);
    return match.replace(',', '.');
  });
  return { mended, commas };
}

/** Stops at a limit, and at more slips than anyone would read. */
function findSlips(text: string, commas: ReadonlyMap<number, string>): Slip[] {
  const slips: Slip[] = [];
  const open: Map<string, number>[] = [];
  const enough = new Error();
  let lastStumble = -1;
  let lastFault: SyntaxFault | undefined;
  const note = (line: number, path: FieldPath, cause: string, isPlain: boolean): void => {
    const words = path.length > 0 ? `${describePath(path)}: ${cause}` : cause;
    if (slips.push({ line: line + 1, words, isPlain }) >= MOST_FAULTS) throw enough;
  };
  let values = 0;
  const count = (line: number): void => {
    if (++values <= MOST_VALUES) return;
    note(line, [], `more than the limit of ${MOST_VALUES} values`, false);
    throw enough;
  };
  const begin: jsonc.JSONVisitor['onArrayBegin'] = (_offset, _length, line, _column, path) => {
    count(line);
    if (open.push(new Map()) <= DEEPEST_NESTING) return;
    note(line, path().slice(0, 8), `nested more than ${DEEPEST_NESTING} deep`, false);
    throw enough;
  };
  const visitor: jsonc.JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(key, _offset, _length, line, _column, path) {
      const earlier = open[open.length - 1].get(key);
      if (key === '__proto__') note(line, [...path(), key], 'this name is reserved', false);
      else if (earlier === undefined) open[open.length - 1].set(key, line + 1);
      else note(line, [...path(), key], `already given on line ${earlier}; keep one of the two`, true);
    },
    onLiteralValue(_value, offset, _length, line, _column, path) {
      count(line);
      const number = commas.get(offset);
      if (number) note(line, path(), adviseOnComma(number), true);
    },
    // Only the first of a line, since the parser stumbles several times over one slip.
    onError(error, offset, length, line) {
      const fault = jsonc.printParseErrorCode(error);
      const isPlain = fault === 'CommaExpected';
      const isEcho = line === lastStumble || (fault === 'ValueExpected' && lastFault === 'InvalidSymbol');
      lastFault = fault;
      if (!isEcho) note(line, [], describeSyntaxFault(text, error, offset, length), isPlain);
      else if (!isPlain) slips.push({ ...slips.pop()!, isPlain });
      lastStumble = line;
    },
  };
  try {
    jsonc.visit(text, visitor, { ...SYNTAX, allowEmptyContent: true });
  } catch (error) {
    if (error !== enough) throw error;
    slips.push({ ...slips.pop()!, isPlain: false });
  }
  return slips;
}

/** The node at a path or, where that is missing, the nearest one around it. Of a repeated key the last counts. */
function nearestNode(node: jsonc.Node, [key, ...rest]: FieldPath): jsonc.Node {
  const child =
    node.type === 'array'
      ? node.children?.[key as number]
      : node.children?.findLast(({ children }) => children?.[0].value === key)?.children?.[1];
  return child ? nearestNode(child, rest) : node;
}

function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file}: this is not UTF-8 text; save it as UTF-8`);
  }
}

/**
 * Reads JSON as people write it: with comments, trailing commas, a byte-order mark and any line ends. With `faults`,
 * slips that leave the meaning plain are noted there and not thrown, so that the fields can be checked as well.
 */
export function parseJson(bytes: Uint8Array, file: string, faults?: Faults): JsonDocument {
  const { mended: text, commas } = mendCommas(decodeText(bytes, file));
  const slips = findSlips(text, commas);
  const lines = slips.map(({ line, words }) => `${file}:${line}: ${words}`);
  if (slips.some(({ isPlain }) => !isPlain || !faults)) throw new InputError(lines.join('\n'));
  faults?.lines.push(...lines);
  const value: unknown = jsonc.parse(text, [], SYNTAX);
  if (value === undefined) throw new InputError(`${file}: this file is empty`);
  if (typeof value === 'object' && value !== null) Reflect.deleteProperty(value, SCHEMA_FIELD);
  const lineAt = lineFinder(text);
  let root: jsonc.Node | undefined;
  return {
    value,
    locate(path): string {
      root ??= jsonc.parseTree(text, [], SYNTAX)!;
      const line = `${file}:${lineAt(nearestNode(root, path).offset)}`;
      return path.length > 0 ? `${line}: ${describePath(path)}` : line;
    },
  };
}
