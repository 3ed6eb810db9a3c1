import { expect } from 'chai';
import { ARENA } from '../../src/modes/arena/match.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import type { ModeMatch } from '../../src/modes/mode.ts';
import { openSave, saveOf } from '../../src/modes/save.ts';
import { describeKept } from '../../src/scenes/archive/library.ts';
import { packFile } from '../../src/scenes/archive/packing.ts';
import { entriesOfSave } from '../../src/schema/save-file.ts';
import { titleOf } from '../../src/ui/archive/library-screen.tsx';
import { content, stage } from '../support/staging.ts';

describe('the page’s archive', () => {
  it('packs a save in a worker, and it opens at the same state', async () => {
    const match = createMatch(content, { mode: 'large' }).run(0.1);
    const entries = entriesOfSave(saveOf(match));
    expect(entries['state.bin'].length, 'large enough for a worker').to.be.above(160_000);
    expect((await openSave(await packFile(entries), 'a.save')).hash()).to.equal(match.hash());
  });

  it('names a match by its game, and a retried fight by its wave', () => {
    const title = (match: ModeMatch) => titleOf(describeKept('id', 'replay', match), content.text);
    const fight = (scenario?: object) => ARENA.createMatch(content, { scenario });
    const matches = [fight(), fight({ version: 1, firstWave: 3 }), fight({ version: 1 }), stage({})];
    expect(matches.map(title)).to.eql([
      'Arena',
      'Arena, from wave 3',
      'Arena, a scenario',
      'Conquest, a scenario',
    ]);
  });
});
