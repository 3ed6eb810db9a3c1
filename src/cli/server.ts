import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { serveAssets } from './asset-server.ts';
// Browsers give their finest clock, which the profiler needs, only to a page that is isolated from other origins.
import ISOLATION_HEADERS from './isolation-headers.json' with { type: 'json' };

export const HOST = '127.0.0.1';

export interface GameServer {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/**
 * Serves a built game to this machine alone, with `content` as its content.json, and the folder `assets` laid over
 * its own. Port 0 is any free one.
 */
export async function serveGame(
  folder: string,
  content: unknown,
  port: number,
  assets?: string,
): Promise<GameServer> {
  // sirv lists the folder once and answers from that list, so no address can name a file outside it.
  const serveFile = sirv(folder, { etag: true });
  const serveAsset = assets === undefined ? undefined : serveAssets(assets);
  const headers = new Map(Object.entries({ ...ISOLATION_HEADERS, 'Cache-Control': 'no-cache' }));
  const server = createServer((request, response) => {
    response.setHeaders(headers);
    if (request.url === '/content.json') {
      response.setHeader('Content-Type', 'application/json').end(JSON.stringify(content));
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
