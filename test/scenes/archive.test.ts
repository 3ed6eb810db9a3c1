import { expect } from 'chai';
import { ARENA } from '../../src/modes/arena/match.ts';
import type { ModeMatch } from '../../src/modes/mode.ts';
import { describeKept } from '../../src/scenes/archive/library.ts';
import { packFile } from '../../src/scenes/archive/packing.ts';
import { unpackArchive } from '../../src/schema/archive.ts';
import { titleOf } from '../../src/ui/archive/library-screen.tsx';
import { content, stage } from '../support/staging.ts';

describe('the page’s archive', () => {
  it('packs a file while the main thread is free, and it opens as it was', async () => {
    const entries = { 'state.bin': Uint8Array.from({ length: 200_000 }, (_, i) => i % 251) };
    let wasFree = false;
    setImmediate(() => (wasFree = true));
    const packed = await packFile(entries);
    expect(wasFree).to.equal(true);
    expect(Buffer.compare(unpackArchive(packed, 'a.save')['state.bin'], entries['state.bin'])).to.equal(0);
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
