import { describeProfile, startProfile } from '../src/cli/profile-text.ts';
import type { ModeMatch } from '../src/modes/mode.ts';
import { createMatch } from '../src/modes/conquest/match.ts';
import { compileContent } from '../src/schema/content.ts';
import type { Finding } from './finding.ts';
import { midBattle } from './mid-battle.ts';

function printCosts(title: string, match: ModeMatch, seconds: number): void {
  const finish = startProfile(match.run(seconds));
  match.run(seconds);
  console.error(`${title}\n${describeProfile(finish())}\n`);
}

/** What each system costs, once it is warm. `echelon simulate --profile` does this for any match. */
export function systems(): Finding[] {
  printCosts('quick', createMatch(compileContent(), { seed: 1 }), 180);
  printCosts('large at scale 100', midBattle(100), 20);
  return [];
}
