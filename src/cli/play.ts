import { existsSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import getPort, { portNumbers } from 'get-port';
import open from 'open';
import { InputError } from '../engine/input-error.ts';
import { ARENA } from '../modes/arena/match.ts';
import { readManifest } from './asset-files.ts';
import { checkChangedMaps, ContentReader } from './content-files.ts';
import { reasonFor } from './files.ts';
import { contentOption, wholeNumber } from './flags.ts';
import { HOST, serveGame } from './server.ts';

/** A browser keeps settings by address, so the game returns to the same port when it can. */
const USUAL_PORT = 8080;

interface PlayFlags {
  readonly port?: number;
  readonly open: boolean;
  readonly content?: readonly string[];
  readonly assets?: string;
}

async function play(flags: PlayFlags): Promise<void> {
  const content = new ContentReader(flags.content).compile(
    checkChangedMaps,
    (compiled) => ARENA.check(compiled),
    (compiled) => {
      if (flags.assets !== undefined) readManifest(flags.assets, compiled);
    },
  );
  const folder = path.join(import.meta.dirname, 'game');
  if (!existsSync(path.join(folder, 'index.html'))) {
    throw new InputError(`${folder}: the game has not been built; run npm run build`);
  }
  const port = flags.port ?? (await getPort({ host: HOST, port: portNumbers(USUAL_PORT, USUAL_PORT + 100) }));
  const { url } = await serveGame(folder, content.source, port, flags.assets).catch((error: unknown) => {
    throw new InputError(`--port ${port}: ${reasonFor(error)}`);
  });
  console.log(`Echelon is at ${url} (Ctrl+C stops it)`);
  if (flags.open)
    await open(url).catch(() => console.warn('No browser could be started: open that address.'));
}

export function playCommand(): Command {
  return new Command('play')
    .description(`Serves the game on ${HOST}, and opens it in the browser`)
    .option(
      '--port <n>',
      `0 takes any (default: the first free one from ${USUAL_PORT})`,
      wholeNumber(0, 65535),
    )
    .option('--no-open', 'only prints the address')
    .addOption(contentOption())
    .option(
      '--assets <folder>',
      'models and a manifest.json, laid over the built-in; saved changes show at once',
    )
    .addHelpText('after', '\nExample:\n  echelon play --content my-mod --assets my-models')
    .action(play);
}
