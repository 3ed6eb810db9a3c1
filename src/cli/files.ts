import * as fs from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { type Faults, InputError } from '../engine/input-error.ts';
import { looksLikeArchive } from '../schema/archive.ts';
import { type JsonDocument, LARGEST_JSON_MEGABYTES, parseJson } from '../schema/json-document.ts';

/** The system's words for a refusal, such as "permission denied". Any other error is thrown on. */
export function reasonFor(error: unknown): string {
  const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  if (reason === undefined) throw error;
  return reason;
}

/** Runs a file operation, and turns the system's refusal into a message that names the file. */
export function onFile<Result>(file: string, verb: 'read' | 'written', operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw new InputError(`${file}: cannot be ${verb}: ${reasonFor(error)}`);
  }
}

export function readBytes(file: string, largestMegabytes: number): Uint8Array {
  return onFile(file, 'read', () => {
    const stats = fs.statSync(file);
    if (stats.isDirectory()) throw new InputError(`${file}: this is a folder, not a file`);
    if (stats.size > largestMegabytes * 1e6) {
      throw new InputError(`${file}: larger than the limit of ${largestMegabytes} MB`);
    }
    return fs.readFileSync(file);
  });
}

export function readJson(file: string, faults?: Faults): JsonDocument {
  const bytes = readBytes(file, LARGEST_JSON_MEGABYTES);
  if (looksLikeArchive(bytes))
    throw new InputError(
      `${file}: this is an archive, not JSON; open a save with simulate --resume, and a replay with replay`,
    );
  return parseJson(bytes, file, faults);
}

/** The path that a write will reach, links followed. Throws now, not after a long run, if it cannot be written. */
export function writablePath(file: string): string {
  return onFile(file, 'written', () => {
    const existing = fs.statSync(file, { throwIfNoEntry: false });
    if (existing ? !existing.isFile() : /(^|[/\\])$/.test(file)) {
      throw new InputError(`${file}: cannot be written: this is not the name of a plain file`);
    }
    const target = existing ? fs.realpathSync(file) : path.resolve(file);
    fs.accessSync(`${path.dirname(target)}${path.sep}`, fs.constants.W_OK);
    return target;
  });
}

/** Writes under a temporary name and then renames, so that a failure leaves the earlier file whole. */
export function replaceFile(file: string, bytes: Uint8Array): void {
  const target = writablePath(file);
  const temporary = `${target}.${process.pid}.tmp`;
  onFile(file, 'written', () => {
    try {
      fs.writeFileSync(temporary, bytes, { flush: true });
      fs.renameSync(temporary, target);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  });
}

function isSameFile(first: string, second: string): boolean {
  const real = (file: string): string => (fs.existsSync(file) ? fs.realpathSync(file) : path.resolve(file));
  return real(first) === real(second);
}

/** A slip on the command line must not write over a file that the run needs. */
export function refuseClash(flag: string, output?: string, ...others: (string | undefined)[]): void {
  if (output === undefined || !others.some((other) => other && isSameFile(output, other))) return;
  throw new InputError(`${flag} ${output}: this run uses that file for something else`);
}

/** Every file below a folder, in order, as paths from it. Hidden files and folders are passed over. */
export function filesBelow(folder: string): string[] {
  const names = onFile(folder, 'read', () => fs.readdirSync(folder));
  return names
    .filter((name) => !name.startsWith('.'))
    .sort()
    .flatMap((name) => {
      const entry = path.join(folder, name);
      const isFolder = onFile(entry, 'read', () => fs.statSync(entry).isDirectory());
      return isFolder ? filesBelow(entry).map((inner) => path.join(name, inner)) : [name];
    });
}
