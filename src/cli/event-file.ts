import { closeSync, openSync, writeFileSync } from 'node:fs';
import { secondsIn } from '../engine/time.ts';
import type { ModeMatch } from '../modes/mode.ts';
import { onFile } from './files.ts';

const LOG_BUFFER_CHARACTERS = 65536;

/** Writes each event as a line of JSON. Returns a function that closes the file. */
export function logEvents(match: ModeMatch, file: string): () => void {
  const descriptor = onFile(file, 'written', () => openSync(file, 'w'));
  let lines = '';
  const flush = (): void => {
    onFile(file, 'written', () => writeFileSync(descriptor, lines));
    lines = '';
  };
  match.listen((event) => {
    const facts = match.factsOf(event);
    const time = Math.round(secondsIn(match.world.tick) * 1000) / 1000;
    if (facts) lines += `${JSON.stringify({ time, ...facts })}\n`;
    if (lines.length > LOG_BUFFER_CHARACTERS) flush();
  });
  return () => {
    flush();
    closeSync(descriptor);
  };
}
