import { Command } from 'commander';
import getPort, { portNumbers } from 'get-port';
import open from 'open';
import { InputError } from '../engine/input-error.ts';
import { reasonFor } from './files.ts';
import { wholeNumber } from './flags.ts';
import { HOST, serveGame } from './server.ts';
import { prepareSite, type SiteFlags, siteOptions } from './site.ts';

/** A browser keeps settings by address, so the game returns to the same port when it can. */
const USUAL_PORT = 8080;

interface PlayFlags extends SiteFlags {
  readonly port?: number;
  readonly open: boolean;
}

async function play(flags: PlayFlags): Promise<void> {
  const { folder, ownFiles } = await prepareSite(flags);
  const port = flags.port ?? (await getPort({ host: HOST, port: portNumbers(USUAL_PORT, USUAL_PORT + 100) }));
  const { url } = await serveGame(folder, ownFiles, port, flags.assets).catch((error: unknown) => {
    throw new InputError(`--port ${port}: ${reasonFor(error)}`);
  });
  console.log(`Echelon is at ${url} (Ctrl+C stops it)`);
  if (flags.open)
    await open(url).catch(() => console.warn('No browser could be started: open that address.'));
}

export function playCommand(): Command {
  const command = new Command('play')
    .description(`Serves the game on ${HOST}, and opens it in the browser`)
    .option(
      '--port <n>',
      `0 takes any (default: the first free one from ${USUAL_PORT})`,
      wholeNumber(0, 65535),
    )
    .option('--no-open', 'only prints the address');
  for (const option of siteOptions()) command.addOption(option);
  return command
    .addHelpText(
      'after',
      '\nChanges saved in the assets folder show at once.\n\nExample:\n  echelon play --content my-mod --assets my-models',
    )
    .action(play);
}
