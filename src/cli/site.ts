import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Option } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { ARENA } from '../modes/arena/match.ts';
import { readManifest } from './asset-files.ts';
import { checkChangedMaps, ContentReader } from './content-files.ts';
import { contentOption, pluginOption } from './flags.ts';
import { bundlePlugins, startPlugins } from './plugin-files.ts';
import type { OwnFiles } from './server.ts';

export interface SiteFlags {
  readonly content?: readonly string[];
  readonly plugin?: readonly string[];
  readonly assets?: string;
}

/** The built game, and the files that make it the user's. */
export interface Site {
  readonly folder: string;
  readonly ownFiles: OwnFiles;
}

export function siteOptions(): Option[] {
  const assets = new Option('--assets <folder>', 'models and a manifest.json, laid over the built-in');
  return [contentOption(), pluginOption(), assets];
}

/** Whatever the page would refuse is refused here, with its file. */
export async function prepareSite(flags: SiteFlags): Promise<Site> {
  const bundles = await bundlePlugins(flags.plugin);
  const plugins = startPlugins(bundles);
  const content = new ContentReader(flags.content, plugins).compile(
    checkChangedMaps,
    ARENA.check,
    (compiled) => {
      if (flags.assets !== undefined) readManifest(flags.assets, compiled);
    },
  );
  const folder = path.join(import.meta.dirname, 'game');
  const page = path.join(folder, 'index.html');
  if (!existsSync(page)) throw new InputError(`${folder}: the game has not been built; run npm run build`);
  const scripts = bundles.map(
    ({ code }, index) => [`plugins/${plugins[index].name}.js`, `export default ${code}`] as const,
  );
  const links = scripts.map(([name]) => `<link rel="modulepreload" href="${name}" data-plugin>`).join('');
  return {
    folder,
    ownFiles: new Map([
      ['index.html', readFileSync(page, 'utf8').replace('</head>', `${links}</head>`)],
      ['content.json', JSON.stringify(content.source)],
      ...scripts,
    ]),
  };
}
