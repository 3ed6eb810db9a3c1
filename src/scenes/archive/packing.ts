import { type FlateCallback, gzip, zip } from 'fflate';
import { GZIP_OPTIONS } from '../../engine/replay/recorder.ts';
import { type Entries, zipContentsOf } from '../../schema/archive.ts';

/** fflate's functions that take a callback compress in workers. */
function inWorker(start: (done: FlateCallback) => void): Promise<Uint8Array> {
  return new Promise((resolve, reject) =>
    start((error, packed) => (error ? reject(error) : resolve(packed))),
  );
}

/** The bytes are handed over, not copied. */
export function packKeyframe(bytes: Uint8Array): Promise<Uint8Array> {
  return inWorker((done) => gzip(bytes, { ...GZIP_OPTIONS, consume: true }, done));
}

/** As `packArchive`, but that the entries lie in the order that they were finished. */
export function packFile(entries: Entries): Promise<Uint8Array> {
  return inWorker((done) => zip(zipContentsOf(entries), done));
}
