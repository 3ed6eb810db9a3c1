import * as jsonc from 'jsonc-parser';
import { InputError } from '../engine/input-error.ts';
import { describePath, type FieldPath, type Locate } from './validate.ts';

export const LARGEST_JSON_MEGABYTES = 16;
/** Room for a behaviour tree that is too deep, which is better refused by the node's path. */
const DEEPEST_NESTING = 256;
const SYNTAX = { allowTrailingComma: true };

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

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

function describeSyntaxFault(text: string, { error, offset, length }: jsonc.ParseError): string {
  if (/^\d,\d$/.test(text.slice(offset - 2, offset + 1))) return 'a decimal takes a point, not a comma';
  const cause = SYNTAX_FAULTS[jsonc.printParseErrorCode(error)] ?? 'this text has a bad \\ escape';
  const found = length > 0 ? text.slice(offset, offset + Math.min(length, 30)).trim() : 'the end';
  return `${cause} (at ${found})`;
}

/** The first fault of each line, since the parser stumbles several times over one slip. */
function syntaxFaults(file: string, text: string, errors: readonly jsonc.ParseError[]): string[] {
  const byLine = new Map<number, string>();
  for (const error of errors.slice(0, 30)) {
    const line = lineAt(text, error.offset);
    if (!byLine.has(line)) byLine.set(line, `${file}:${line}: ${describeSyntaxFault(text, error)}`);
  }
  return [...byLine.values()];
}

/** Finds repeated keys, and stops at nesting deep enough to overflow the stack. */
function structureFaults(file: string, text: string): string[] {
  const faults: string[] = [];
  const open: Map<string, number>[] = [];
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Map()) <= DEEPEST_NESTING) return;
    throw new InputError(`${file}:${line + 1}: nested more than ${DEEPEST_NESTING} deep`);
  };
  const end = (): unknown => open.pop();
  const visitor: jsonc.JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(key, _offset, _length, line, _column, path): void {
      const lines = open[open.length - 1];
      if (!lines.has(key)) lines.set(key, line + 1);
      else
        faults.push(
          `${file}:${line + 1}: ${describePath([...path(), key])}: already given on line ${lines.get(key)}`,
        );
    },
  };
  jsonc.visit(text, visitor, SYNTAX);
  return faults;
}

/** The node at a path or, where that is missing, the nearest one around it. */
function nearestNode(root: jsonc.Node, path: FieldPath): jsonc.Node {
  return jsonc.findNodeAtLocation(root, path as jsonc.JSONPath) ?? nearestNode(root, path.slice(0, -1));
}

function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file}: this is not UTF-8 text; save it as UTF-8`);
  }
}

/** Reads JSON as people write it: with comments, trailing commas, a byte-order mark and any line ends. */
export function parseJson(bytes: Uint8Array, file: string): JsonDocument {
  const text = decodeText(bytes, file);
  const repeats = structureFaults(file, text);
  const errors: jsonc.ParseError[] = [];
  const root = jsonc.parseTree(text, errors, SYNTAX);
  if (!root && errors.length === 1) throw new InputError(`${file}: this file is empty`);
  const faults = [...syntaxFaults(file, text, errors), ...repeats];
  if (!root || faults.length > 0) throw new InputError(faults.join('\n'));
  return {
    value: jsonc.getNodeValue(root),
    locate(path): string {
      const line = `${file}:${lineAt(text, nearestNode(root, path).offset)}`;
      return path.length > 0 ? `${line}: ${describePath(path)}` : line;
    },
  };
}
