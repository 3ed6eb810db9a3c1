import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ModeMatch } from '../../modes/mode.ts';
import { isTree } from '../../schema/overlay.ts';
import { isMapFile, type MatchFlags, matchFromFlags, matchOptions } from '../flags.ts';
import { bundlePlugins, type PluginBundle } from '../plugin-files.ts';

export const WORKER_URL = new URL('balance-worker.js', import.meta.url);

/** One way to play: content, options and the code itself. Only the seed is left open. */
export interface Setting {
  /** A digest of all three, so that a stored result is never taken for another setting's. */
  readonly id: string;
  /** As they would be typed. */
  readonly flags: string;
  /** The page plays the same match from its address alone. */
  readonly isLinkExact: boolean;
  /** Set up, and never played. */
  readonly sample: ModeMatch;
  readonly bundles: readonly PluginBundle[];
}

/** The flags that the page's address takes too. */
export const IN_ADDRESS: readonly string[] = ['mode', 'map', 'scale', 'side', 'difficulty'];

/** A flag may have been repeated, and its values parsed into a list or into `NAME=VALUE` pairs. */
function spell(values: unknown): string[] {
  if (!isTree(values)) return [values].flat().map(String);
  return Object.entries(values).map(
    ([name, value]) => `${name}=${(isTree(value) ? Object.values(value) : [value]).join(':')}`,
  );
}

function quoted(value: string): string {
  return /^[\w./=+:-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
}

/** Setting one match up here reports bad input once, before any thread starts. */
export async function settingFrom(flags: MatchFlags): Promise<Setting> {
  const sample = await matchFromFlags(flags);
  const bundles = await bundlePlugins(flags.plugin);
  // The worker names its chunks by their contents, so its bytes stand for all the code.
  const digest = createHash('sha256')
    .update(readFileSync(WORKER_URL))
    .update(JSON.stringify([sample.world.content.source, sample.options, bundles.map(({ code }) => code)]));
  const names = matchOptions().map((option) => option.name());
  const given = Object.entries(flags).filter(([name]) => names.includes(name));
  const typed = given.flatMap(([name, values]) => spell(values).map((value) => `--${name} ${quoted(value)}`));
  return {
    id: digest.digest('hex').slice(0, 16),
    flags: typed.join(' '),
    isLinkExact:
      given.every(([name, value]) => IN_ADDRESS.includes(name) || value === 'none') && !isMapFile(flags.map),
    sample,
    bundles,
  };
}
