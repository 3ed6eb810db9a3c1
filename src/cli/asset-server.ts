import { createHash } from 'node:crypto';
import { createReadStream, realpathSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { REVISION_HEADER } from '../schema/manifest.ts';
import { filesBelow } from './files.ts';

const PREFIX = '/assets/';
/** Nothing else in a user's folder is served. */
const ASSET_ENDING = /\.(json|glb|gltf|bin|fbx|png|jpe?g|webp|avif|bmp|tga|ktx2)$/i;

export type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

interface Listing {
  /** By address. No request becomes a path, so none can name a file outside the folder. */
  readonly files: ReadonlyMap<string, { readonly file: string; readonly size: number }>;
  /** Changes whenever a file does. */
  readonly revision: string;
}

/** A link that leads out of the folder is left out. */
export function assetFilesIn(folder: string): string[] {
  const names = filesBelow(folder).filter((name) => ASSET_ENDING.test(name));
  const inside = path.join(realpathSync(folder), path.sep);
  return names.filter((name) => realpathSync(path.join(folder, name)).startsWith(inside));
}

function list(folder: string): Listing {
  const revision = createHash('sha1');
  const files = assetFilesIn(folder).map((name) => {
    const file = path.join(folder, name);
    const { size, ctimeMs } = statSync(file);
    revision.update(`${name} ${size} ${ctimeMs}\n`);
    return [PREFIX + name.split(path.sep).map(encodeURIComponent).join('/'), { file, size }] as const;
  });
  return { files: new Map(files), revision: revision.digest('hex') };
}

/** Serves a folder as /assets/, as it is at each request, and passes on what it does not hold. */
export function serveAssets(folder: string): Middleware {
  let listing = list(folder);
  return (request, response, next) => {
    if (!request.url?.startsWith(PREFIX)) return next();
    try {
      listing = list(folder);
    } catch {
      // An editor is in the middle of saving. The last listing serves until the next request.
    }
    response.setHeader(REVISION_HEADER, listing.revision);
    const found = listing.files.get(request.url);
    if (!found) return next();
    response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Content-Length': found.size });
    if (request.method === 'HEAD') response.end();
    else pipeline(createReadStream(found.file), response).catch(() => response.destroy());
  };
}
