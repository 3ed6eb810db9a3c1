import { secondsIn, TICKS_PER_SECOND, ticksIn } from '../../src/engine/time.ts';
import { loadMode } from '../../src/modes/catalogue.ts';
import { openSave, saveMatch } from '../../src/modes/save.ts';
import { compileContent } from '../../src/schema/content.ts';
import type { MatchOptions } from '../../src/schema/match-options.ts';
import { checkInvariants } from './invariants.ts';
import { Monkey } from './monkey.ts';

/** Far beyond any mode's time limit. */
const LAST_TICK = ticksIn(24 * 3600);

const content = compileContent();

/** Plays a match to its end, and gives the result in words. Whatever goes wrong is thrown. */
export default async function soakMatch(options: MatchOptions): Promise<string> {
  const match = (await loadMode(options.mode)).createMatch(content, options);
  const monkey = match.isPlayed ? new Monkey(match, match.options.seed) : undefined;
  while (!match.isOver) {
    if (match.world.tick >= LAST_TICK) throw new Error('It does not end');
    if (match.world.tick % TICKS_PER_SECOND === 0) checkInvariants(match);
    monkey?.act();
    match.step();
  }
  checkInvariants(match);
  if ((await openSave(saveMatch(match), 'its save')).hash() !== match.hash())
    throw new Error('Its save opens with another hash');
  return `${match.report().winner} after ${Math.round(secondsIn(match.world.tick))} s`;
}
