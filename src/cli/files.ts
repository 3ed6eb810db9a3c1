import * as fs from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../engine/input-error.ts';
import { type JsonDocument, parseJson } from '../schema/json-document.ts';

const LARGEST_JSON_MEGABYTES = 16;

/** Runs a file operation, and turns the system's refusal into a message that names the file. */
export function onFile<Result>(file: string, verb: 'read' | 'written', operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw reason ? new InputError(`${file}: cannot be ${verb}: ${reason}`) : error;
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

export function readJson(file: string): JsonDocument {
  return parseJson(readBytes(file, LARGEST_JSON_MEGABYTES), file);
}

/** Grows under a temporary name and takes its own when finished, so a failure leaves the earlier file whole. */
export class OutputFile {
  private readonly temporary?: string;
  private readonly target: string;
  private readonly descriptor: number;

  constructor(private readonly file: string) {
    const existing = this.attempt(() => fs.statSync(file, { throwIfNoEntry: false }));
    if (existing?.isDirectory()) throw new InputError(`${file}: this is a folder, not a file`);
    // Renaming onto a link, a pipe or a device would replace it, not write to it.
    this.target = existing?.isFile() ? fs.realpathSync(file) : file;
    if (!existing || existing.isFile()) this.temporary = `${this.target}.${process.pid}.tmp`;
    this.descriptor = this.attempt(() => fs.openSync(this.temporary ?? file, 'w'));
    process.once('exit', this.discard);
  }

  write(data: string | Uint8Array): void {
    this.attempt(() => fs.writeFileSync(this.descriptor, data));
  }

  finish(): void {
    this.attempt(() => {
      if (this.temporary) fs.fsyncSync(this.descriptor);
      fs.closeSync(this.descriptor);
      if (this.temporary) fs.renameSync(this.temporary, this.target);
    });
    process.off('exit', this.discard);
  }

  private readonly discard = (): void => {
    if (this.temporary) fs.rmSync(this.temporary, { force: true });
  };

  private attempt<Result>(operation: () => Result): Result {
    return onFile(this.file, 'written', operation);
  }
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
