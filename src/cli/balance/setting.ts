import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ModeMatch } from '../../modes/mode.ts';
import { isMapFile, type MatchFlags, matchOptions, spellFlag } from '../flags.ts';
import { idleFlags } from '../idle-flags.ts';
import { matchFromFlags } from '../open-match.ts';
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
  readonly warnings: readonly string[];
}

/** The flags that the page's address takes too. */
export const IN_ADDRESS: readonly string[] = [
  'mode',
  'map',
  'scale',
  'side',
  'difficulty',
  'strategist',
  'ai',
];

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
  return {
    id: digest.digest('hex').slice(0, 16),
    flags: given.map(([name, value]) => spellFlag(name, value)).join(' '),
    isLinkExact:
      given.every(([name, value]) => IN_ADDRESS.includes(name) || value === 'none') && !isMapFile(flags.map),
    sample,
    bundles,
    warnings: idleFlags(flags, sample),
  };
}
