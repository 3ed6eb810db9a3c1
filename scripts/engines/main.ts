import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { build } from 'esbuild';
import { FAILED_CHECK } from '../../src/cli/run.ts';
import { HOST } from '../../src/cli/server.ts';
import { table } from '../../src/cli/text.ts';
import { launchChromium } from '../chromium.ts';
import { openInFirefox } from './firefox.ts';
import type * as Trials from './trials.ts';

const PATIENCE_MINUTES = 10;
const BUNDLE = path.join(import.meta.dirname, '../../.cache/engines/trials.js');
const PAGE = `<script type="module">
  const replays = await (await fetch('replays.json')).json();
  const hashes = await import('./trials.js')
    .then((trials) => trials.runTrials(replays))
    .catch((error) => ({ error: String(error) }));
  await fetch('hashes', { method: 'POST', body: JSON.stringify(hashes) });
</script>`;

type Open = (url: string) => Promise<() => Promise<void>>;

const openInChromium: Open = async (url) => {
  const browser = await launchChromium();
  await (await browser.newPage()).goto(url, { waitUntil: 'commit' });
  return () => browser.close();
};

/** Serves the trials to a browser, and waits for it to post its hashes. */
async function runIn(open: Open, replays: Trials.Replays): Promise<Trials.Hashes> {
  const files = new Map([
    ['/', ['text/html', PAGE]],
    ['/trials.js', ['text/javascript', readFileSync(BUNDLE, 'utf8')]],
    ['/replays.json', ['application/json', JSON.stringify(replays)]],
  ]);
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('hashes', await json(request));
    const [type, body] = files.get(request.url ?? '') ?? ['text/plain', ''];
    response.setHeader('Content-Type', `${type}; charset=utf-8`).end(body);
  });
  await once(server.listen(0, HOST), 'listening');
  const close = await open(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
  try {
    const [hashes] = await once(server, 'hashes', { signal: AbortSignal.timeout(PATIENCE_MINUTES * 60_000) });
    return hashes;
  } finally {
    await close();
    server.close().closeAllConnections();
  }
}

await build({
  entryPoints: [path.join(import.meta.dirname, 'trials.ts')],
  bundle: true,
  format: 'esm',
  outfile: BUNDLE,
});
const trials: typeof Trials = await import(pathToFileURL(BUNDLE).href);
const replays = await trials.recordReplays();
const results = {
  Node: await trials.runTrials(replays),
  Chromium: await runIn(openInChromium, replays),
  Firefox: await runIn(openInFirefox, replays),
};

const rows = Object.keys(results.Node).map((trial) => [
  trial,
  ...Object.values(results).map((each) => each[trial] ?? ''),
]);
console.log(table(['', ...Object.keys(results)], rows));
for (const [engine, hashes] of Object.entries(results)) {
  if (isDeepStrictEqual(hashes, results.Node)) continue;
  console.error(`${engine} does not agree with Node. ${hashes.error ?? ''}`);
  process.exitCode = FAILED_CHECK;
}
