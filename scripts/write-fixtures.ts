import { existsSync, writeFileSync } from 'node:fs';
import { packAngle } from '../src/components/commands.ts';
import { Recorder } from '../src/engine/replay/recorder.ts';
import { loadMode } from '../src/modes/catalogue.ts';
import type { ModeMatch } from '../src/modes/mode.ts';
import { replayOf } from '../src/modes/replay.ts';
import { saveMatch } from '../src/modes/save.ts';
import { compileContent } from '../src/schema/content.ts';
import type { MatchOptions } from '../src/schema/match-options.ts';
import { encodeReplay } from '../src/schema/replay-file.ts';
import skirmish from '../test/fixtures/skirmish.json' with { type: 'json' };

const FORMAT = 1;

async function start(options: MatchOptions): Promise<ModeMatch> {
  return (await loadMode(options.mode)).createMatch(compileContent(), options);
}

async function recordWalk(): Promise<Uint8Array> {
  const match = await start({ scenario: { ...skirmish, player: { at: [-200, 150] } } });
  const recorder = new Recorder(match);
  match.send({
    type: 'input',
    move: [0, 1],
    heading: packAngle(Math.PI / 2),
    pitch: 0,
    stance: 'standing',
    buttons: 0,
  });
  return encodeReplay(await replayOf(match.run(2), recorder));
}

const FIXTURES: Record<string, () => Promise<Uint8Array>> = {
  [`format-${FORMAT}.save`]: async () => saveMatch((await start({ scenario: skirmish })).run(1)),
  [`format-${FORMAT}.replay`]: recordWalk,
  [`theatre-${FORMAT}.save`]: async () => saveMatch((await start({ mode: 'theatre' })).run(20)),
  [`arena-${FORMAT}.save`]: async () =>
    saveMatch((await start({ mode: 'arena', scenario: { version: 1, firstWave: 5 } })).run(12)),
};

// A fixture that has been released must stay as it is, so only those that are missing are written.
for (const [name, make] of Object.entries(FIXTURES)) {
  const file = `test/fixtures/${name}`;
  const isKept = existsSync(file);
  if (!isKept) writeFileSync(file, await make());
  console.log(`${file}: ${isKept ? 'kept' : 'written'}`);
}
