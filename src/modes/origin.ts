import { InputError } from '../engine/input-error.ts';
import type { Plugin } from '../engine/plugin.ts';
import { type Origin, refuseLater } from '../schema/origin.ts';
import { compileStoredContent } from '../schema/stored-content.ts';
import { describePath, type Locate } from '../schema/validate.ts';
import type { Mode, ModeMatch } from './mode.ts';

export function originOf({ mode, mapChecksum, plugins, isAltered, options, world }: ModeMatch): Origin {
  return {
    rulesVersion: mode.rulesVersion,
    map: { generatorVersion: mode.generatorVersion, checksum: mapChecksum },
    plugins: [...plugins],
    isAltered,
    options: { ...options },
    content: world.content.source,
  };
}

/** Those that the file names, in its order, which is that of their tables and systems. */
function pluginsFor({ plugins: names }: Origin, atHand: readonly Plugin[], file: string): Plugin[] {
  const missing = names.filter((name) => !atHand.some((plugin) => plugin.name === name));
  if (missing.length > 0) throw new InputError(`${file}: needs these plugins: ${missing.join(', ')}`);
  return [...new Set(names)].map((name) => atHand.find((plugin) => plugin.name === name)!);
}

/** The match at tick 0, with the content and the plugins that it was made with. */
export function remakeMatch<Match extends ModeMatch>(
  mode: Mode<Match>,
  origin: Origin,
  file: string,
  atHand: readonly Plugin[],
): Match {
  refuseLater(file, 'rules', origin.rulesVersion, mode.rulesVersion);
  refuseLater(file, 'map generator', origin.map.generatorVersion, mode.generatorVersion);
  const within =
    (...part: string[]): Locate =>
    (path) =>
      `${file}: ${describePath([...part, ...path])}`;
  const plugins = pluginsFor(origin, atHand, file);
  const content = { ...compileStoredContent(origin.content, within('content'), mode.check), plugins };
  const sources = { options: within('options'), scenario: within('options', 'scenario') };
  const match = mode.createMatch(content, origin.options, sources);
  if (match.mapChecksum !== origin.map.checksum) {
    throw new InputError(`${file}: map.checksum: this is not the ground that the match was saved on`);
  }
  match.isAltered = origin.isAltered;
  return match;
}
