import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CONQUEST, createMatch, type Match } from '../src/modes/conquest/match.ts';
import { resumeMatch, saveMatch } from '../src/modes/save.ts';
import { BUILT_IN_CONTENT } from '../src/schema/built-in.ts';
import { compileContent } from '../src/schema/content.ts';
import { decodeSave } from '../src/schema/save-file.ts';

/** By now the armies have met, and are still near full strength. */
const SECONDS = 180;

/** `large` in the thick of it. The save is kept beside the built bench, under a digest of the content and the match's start. */
export function midBattle(scale: number): Match {
  const match = createMatch(compileContent(), { mode: 'large', scale, seed: 1 }).run(2);
  const digest = hash('sha1', JSON.stringify(BUILT_IN_CONTENT) + match.hash());
  const file = path.join(import.meta.dirname, `mid-battle-${digest}.save`);
  if (existsSync(file)) return resumeMatch(CONQUEST, decodeSave(readFileSync(file), file), file);
  writeFileSync(file, saveMatch(match.run(SECONDS - 2)));
  return match;
}
