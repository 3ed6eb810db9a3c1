import { naming } from '../engine/input-error.ts';
import type { Plugin } from '../engine/plugin.ts';
import { decodeSave, encodeSave, type Save } from '../schema/save-file.ts';
import { loadMode } from './catalogue.ts';
import type { Mode, ModeMatch } from './mode.ts';
import { originOf, remakeMatch } from './origin.ts';

export function saveOf(match: ModeMatch): Save {
  return { ...originOf(match), snapshot: match.snapshot() };
}

export function saveMatch(match: ModeMatch): Uint8Array {
  return encodeSave(saveOf(match));
}

/** A save made under earlier rules goes on under the present ones. */
export function resumeMatch<Match extends ModeMatch>(
  mode: Mode<Match>,
  save: Save,
  file: string,
  plugins: readonly Plugin[] = [],
): Match {
  const match = remakeMatch(mode, save, file, plugins);
  naming(file, () => match.restore(save.snapshot));
  return match;
}

/** In whichever mode it was made. */
export async function resumeSave(
  save: Save,
  file: string,
  plugins: readonly Plugin[] = [],
): Promise<ModeMatch> {
  return resumeMatch(await loadMode(save.options.mode), save, file, plugins);
}

export async function openSave(
  bytes: Uint8Array,
  file: string,
  plugins: readonly Plugin[] = [],
): Promise<ModeMatch> {
  return resumeSave(decodeSave(bytes, file), file, plugins);
}
