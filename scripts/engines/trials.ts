import { Recorder } from '../../src/engine/replay/recorder.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { loadMode } from '../../src/modes/catalogue.ts';
import { openReplay, replayOf } from '../../src/modes/replay.ts';
import { compileContent } from '../../src/schema/content.ts';
import type { MatchOptions } from '../../src/schema/match-options.ts';
import { decodeReplay, encodeReplay } from '../../src/schema/replay-file.ts';
import { Monkey } from '../soak/monkey.ts';

/** Long enough for the armies to meet. A `human` sends random commands. */
const RECORDED: Readonly<Record<string, readonly [MatchOptions, seconds: number]>> = {
  conquest: [{ mode: 'quick', player: 'human' }, 180],
  arena: [{ mode: 'arena', player: 'human' }, 30],
  theatre: [{ mode: 'theatre', ai: { coalition: 'human' } }, 120],
};
const ARMY = { mode: 'large', map: 'front', scale: 100 };
const ARMY_SECONDS = 10;

/** By name. They are lists of bytes, so that they travel as JSON. */
export type Replays = Record<string, number[]>;
export type Hashes = Record<string, string>;

export async function recordReplays(): Promise<Replays> {
  const replays: Replays = {};
  for (const [name, [options, seconds]] of Object.entries(RECORDED)) {
    const match = (await loadMode(options.mode)).createMatch(compileContent(), options);
    const [recorder, monkey] = [new Recorder(match), new Monkey(match, 1)];
    while (match.world.tick < ticksIn(seconds) && !match.isOver) {
      monkey.act();
      match.step();
    }
    replays[name] = Array.from(encodeReplay(await replayOf(match, recorder)));
  }
  return replays;
}

/** The same code runs in each engine, and makes its own maps there. */
export async function runTrials(replays: Replays): Promise<Hashes> {
  const hashes: Hashes = {};
  for (const [name, bytes] of Object.entries(replays)) {
    const { match, playback } = await openReplay(decodeReplay(Uint8Array.from(bytes), name), name);
    while (!playback.isOver) match.step();
    // A playback that diverges rejoins the recording, and would end on its hash all the same.
    if (!playback.isExact)
      throw new Error(`The ${name} replay diverged at tick ${playback.divergence?.tick}`);
    hashes[`${name} replay, ${playback.checksPassed} checks`] = match.hash();
  }
  const army = (await loadMode(ARMY.mode)).createMatch(compileContent(), ARMY).run(ARMY_SECONDS);
  hashes[`${ARMY.mode} on ${ARMY.map} at scale ${ARMY.scale}, ${ARMY_SECONDS} s`] = army.hash();
  return hashes;
}
