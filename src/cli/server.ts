import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import sirv from 'sirv';
import { serveAssets } from './asset-server.ts';
// Browsers give their finest clock, which the profiler needs, only to a page that is isolated from other origins.
import ISOLATION_HEADERS from './isolation-headers.json' with { type: 'json' };

export const HOST = '127.0.0.1';

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html;charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
};

/** Text that takes the place of a built file, or is added to them, by its path from the game's folder. */
export type OwnFiles = ReadonlyMap<string, string>;

export interface GameServer {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/**
 * Serves a built game to this machine alone, with `ownFiles` and the folder `assets` laid over
 * it. Port 0 is any free one.
 */
export async function serveGame(
  folder: string,
  ownFiles: OwnFiles,
  port: number,
  assets?: string,
): Promise<GameServer> {
  // sirv lists the folder once and answers from that list, so no address can name a file outside it.
  const serveFile = sirv(folder, { etag: true });
  const serveAsset = assets === undefined ? undefined : serveAssets(assets);
  const headers = new Map(Object.entries({ ...ISOLATION_HEADERS, 'Cache-Control': 'no-cache' }));
  const server = createServer((request, response) => {
    response.setHeaders(headers);
    const name = request.url?.slice(1).split('?')[0] || 'index.html';
    if (ownFiles.has(name)) {
      response.setHeader('Content-Type', MEDIA_TYPES[path.extname(name)]).end(ownFiles.get(name));
    } else if (serveAsset) serveAsset(request, response, () => serveFile(request, response));
    else serveFile(request, response);
  });
  await once(server.listen(port, HOST), 'listening');
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
