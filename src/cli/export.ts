import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { assetFilesIn } from './asset-server.ts';
import { filesBelow, onFile } from './files.ts';
import { prepareSite, type SiteFlags, siteOptions } from './site.ts';

async function exportSite(target: string, flags: SiteFlags): Promise<void> {
  if (existsSync(target) && onFile(target, 'written', () => readdirSync(target)).length > 0)
    throw new InputError(`${target}: this folder is not empty; name a new one, or empty it first`);
  const { folder, ownFiles } = await prepareSite(flags);
  const put = (name: string, write: (file: string) => void): void => {
    const file = path.join(target, name);
    onFile(file, 'written', () => {
      mkdirSync(path.dirname(file), { recursive: true });
      write(file);
    });
  };
  const { assets } = flags;
  // The user's are listed first, since the new folder may lie inside theirs.
  const models = assets === undefined ? [] : assetFilesIn(assets);
  for (const name of filesBelow(folder)) put(name, (file) => copyFileSync(path.join(folder, name), file));
  for (const name of models) put(`assets/${name}`, (file) => copyFileSync(path.join(assets!, name), file));
  for (const [name, text] of ownFiles) put(name, (file) => writeFileSync(file, text));
  console.log(`${target} holds the game. Any web server can host it, under any path.`);
}

export function exportCommand(): Command {
  const command = new Command('export')
    .description('Writes the game as a static site, with your content, plugins and models')
    .argument('<folder>', 'a new or empty one');
  for (const option of siteOptions()) command.addOption(option);
  return command
    .addHelpText('after', '\nExample:\n  echelon export site --content my-mod --plugin morale.mjs')
    .action(exportSite);
}
