import { InputError } from '../../engine/input-error.ts';
import { compileContent } from '../../schema/content.ts';
import type { MatchOptions } from '../../schema/match-options.ts';
import { decodeSave, encodeSave, refuseLater } from '../../schema/save-file.ts';
import { completeContent } from '../../schema/stored-content.ts';
import { describePath, type Locate } from '../../schema/validate.ts';
import { GENERATOR_VERSION } from '../../space/build.ts';
import { createMatch, type Match } from './match.ts';

/** Rises with each release whose code would play the same state and content out differently. */
export const RULES_VERSION = 1;

export function saveMatch(match: Match): Uint8Array {
  const { content, field } = match.world;
  return encodeSave({
    rulesVersion: RULES_VERSION,
    map: { generatorVersion: GENERATOR_VERSION, checksum: field.checksum },
    options: match.options,
    content: content.source,
    snapshot: match.snapshot(),
  });
}

/** A save made under earlier rules goes on under the present ones. */
export function resumeMatch(bytes: Uint8Array, file: string): Match {
  const save = decodeSave(bytes, file);
  refuseLater(file, 'rules', save.rulesVersion, RULES_VERSION);
  refuseLater(file, 'map generator', save.map.generatorVersion, GENERATOR_VERSION);
  const within =
    (...part: string[]): Locate =>
    (path) =>
      `${file}: ${describePath([...part, ...path])}`;
  const content = compileContent(completeContent(save.content), within('content'));
  const sources = { options: within('options'), scenario: within('options', 'scenario') };
  const match = createMatch(content, save.options as MatchOptions, sources);
  if (match.world.field.checksum !== save.map.checksum) {
    throw new InputError(`${file}: map.checksum: this is not the ground that the match was saved on`);
  }
  try {
    match.restore(save.snapshot);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
  return match;
}
