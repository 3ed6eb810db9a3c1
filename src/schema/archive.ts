import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from 'fflate';
import { Hasher } from '../engine/hash.ts';
import { InputError } from '../engine/input-error.ts';

export const LARGEST_ARCHIVE_MEGABYTES = 512;
const ZIP_SIGNATURE = 'PK\x03\x04';
/** Fixed, so that the same contents always give the same bytes. */
const MODIFIED = '2000-01-01T00:00';

export type Entries = Readonly<Record<string, Uint8Array>>;

/** fflate does not check a zip's own checksums, so an archive carries one as an entry. */
function checksumOf(entries: Entries): string {
  const hasher = new Hasher();
  for (const name of Object.keys(entries).sort()) hasher.array(strToU8(name)).array(entries[name]);
  return hasher.digest();
}

/** Stored files are zip archives, so that any tool can look inside one. */
export function zipContentsOf(entries: Entries): Zippable {
  const files = Object.entries({ ...entries, checksum: strToU8(checksumOf(entries)) });
  return Object.fromEntries(
    files.map(([name, bytes]) => [
      name,
      [bytes, { mtime: MODIFIED, ...(name.endsWith('.gz') && { level: 0 }) }],
    ]),
  );
}

export function packArchive(entries: Entries): Uint8Array {
  return zipSync(zipContentsOf(entries));
}

export function refuseOversized(file: string, unpackedBytes: number): void {
  if (unpackedBytes <= LARGEST_ARCHIVE_MEGABYTES * 1e6) return;
  throw new InputError(`${file}: unpacks to more than the limit of ${LARGEST_ARCHIVE_MEGABYTES} MB`);
}

function unzip(bytes: Uint8Array, file: string): Entries {
  let unpackedBytes = 0;
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    refuseOversized(file, (unpackedBytes += originalSize));
    return true;
  };
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${file}: this file is cut off or corrupt (${(error as Error).message})`);
  }
}

/** Whether they start as an archive does, however few they are. */
export function looksLikeArchive(bytes: Uint8Array): boolean {
  return bytes.length > 0 && ZIP_SIGNATURE.startsWith(strFromU8(bytes.subarray(0, 4), true));
}

export function unpackArchive(bytes: Uint8Array, file: string): Entries {
  const notOurs = `${file}: this file was not saved by Echelon`;
  if (bytes.length === 0) throw new InputError(`${file}: this file is empty`);
  if (!looksLikeArchive(bytes)) throw new InputError(notOurs);
  const { checksum, ...entries } = unzip(bytes, file);
  if (!checksum) throw new InputError(`${notOurs}, or is corrupt`);
  if (strFromU8(checksum) === checksumOf(entries)) return entries;
  throw new InputError(`${file}: this file is corrupt (its checksum is wrong)`);
}

export function bytesOf(entries: Entries, name: string, file: string): Uint8Array {
  if (Object.hasOwn(entries, name)) return entries[name];
  throw new InputError(`${file}: this file is corrupt (${name} is missing)`);
}

/** These entries are long, and no person types them, so they skip the reader that keeps line numbers. */
export function jsonOf(entries: Entries, name: string, file: string): unknown {
  const text = strFromU8(bytesOf(entries, name, file));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${file}: this file is corrupt (${name}: ${(error as Error).message})`);
  }
}
