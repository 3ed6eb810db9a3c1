import { appendFileSync, existsSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../../engine/input-error.ts';
import { count } from '../../schema/fields.ts';
import { refuseLater } from '../../schema/origin.ts';
import { inFile, validate } from '../../schema/validate.ts';
import { onFile, readBytes, writablePath } from '../files.ts';
import { type MatchResult, resultSchema } from './result.ts';
import type { Setting } from './setting.ts';

const VERSION = 1;
const LARGEST_MEGABYTES = 500;
const LINE_START = '{"version":';

const lineSchema = resultSchema.extend({ setting: z.string(), flags: z.string() });
export type StoredResult = z.output<typeof lineSchema>;

/** A line that a stopped run left unfinished gives nothing. Anything else that is not a result is refused. */
function readLine(line: string, place: string): StoredResult[] {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    if (!line.startsWith(LINE_START) && !LINE_START.startsWith(line)) {
      throw new InputError(`${place}: this is not a result of echelon balance`);
    }
    console.warn(`${place}: passed over, because it is cut off`);
    return [];
  }
  const { version } = validate(z.object({ version: count }), value, inFile(place));
  refuseLater(place, 'results', version, VERSION);
  return [validate(lineSchema, value, inFile(place))];
}

export function readResults(file: string): StoredResult[] {
  // Splitting at each start as well parts a cut-off line from the one that `cat` has joined to it.
  return new TextDecoder()
    .decode(readBytes(file, LARGEST_MEGABYTES))
    .split('\n')
    .flatMap((line, index) =>
      line
        .trim()
        .split(/(?=\{"version":)/)
        .flatMap((part) => (part === '' ? [] : readLine(part, `${file}:${index + 1}`))),
    );
}

/** Results as JSON Lines. It is only ever added to, a whole line at a write, so several runs can share one. */
export class ResultsFile {
  readonly earlier: readonly StoredResult[];

  constructor(private readonly file: string) {
    writablePath(file);
    this.earlier = existsSync(file) ? readResults(file) : [];
    const lastByte = existsSync(file) ? readBytes(file, LARGEST_MEGABYTES).at(-1) : undefined;
    this.write(lastByte === undefined || lastByte === '\n'.charCodeAt(0) ? '' : '\n');
  }

  add({ id, flags }: Setting, result: MatchResult): void {
    this.write(`${JSON.stringify({ version: VERSION, setting: id, flags, ...result })}\n`);
  }

  private write(text: string): void {
    onFile(this.file, 'written', () => appendFileSync(this.file, text));
  }
}
