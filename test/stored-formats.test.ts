import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { createMatch } from '../src/modes/conquest/match.ts';
import { openReplay } from '../src/modes/replay.ts';
import { openSave } from '../src/modes/save.ts';
import { BUILT_IN_CONTENT } from '../src/schema/built-in.ts';
import { parseJson } from '../src/schema/json-document.ts';
import { decodeReplay } from '../src/schema/replay-file.ts';
import { content } from './support/staging.ts';

const fixture = (name) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
const open = async (name): Promise<any> =>
  name.endsWith('.replay')
    ? (await openReplay(decodeReplay(fixture(name), name), name)).match
    : openSave(fixture(name), name);

/** As a later release might have it: every figure changed. */
function retuned(node) {
  if (typeof node === 'number') return node * 0.5;
  if (typeof node !== 'object' || Array.isArray(node) || node === null) return node;
  return Object.fromEntries(Object.entries(node).map(([key, child]) => [key, retuned(child)]));
}

// The settings' fixture is opened in input/settings.test.ts.
describe('the files of the first release', () => {
  it('a scenario with every field is staged as it was written', () => {
    const scenario = parseJson(fixture('scenario-1.json'), 'scenario-1.json').value;
    const match = createMatch(content, { scenario }).run();
    const { seconds, points, units, player } = match.report();
    expect(match.options).to.include({ seed: 11, difficulty: 'hard' });
    expect([seconds, points, player.vehicle]).to.eql([3, [{ id: 'A', owner: 'vpa', value: -100 }], 'tank']);
    expect(units.map(({ name }) => name)).to.eql(['carrier', 'riders', 'his', 'parked']);
    expect(units[0].at[0]).to.be.above(-400);
    expect(units[2].at[2]).to.be.above(100);
    expect(units[3].at).to.eql([450, 0, -100]);
  });

  it('a replay gives the player his commands', async () => {
    const [x, , z] = (await open('format-1.replay')).run(2).report().player.at;
    expect(x).to.be.above(-197);
    expect(z).to.be.closeTo(150, 0.01);
  });

  for (const name of ['format-1.save', 'format-1.replay', 'theatre-1.save', 'arena-1.save']) {
    it(`${name} plays on the same when the built-in figures are retuned`, async () => {
      const expected = (await open(name)).run(1.5).hash();
      const shipped = { ...BUILT_IN_CONTENT };
      try {
        Object.assign(BUILT_IN_CONTENT, retuned(shipped));
        expect((await open(name)).run(1.5).hash()).to.equal(expected);
      } finally {
        Object.assign(BUILT_IN_CONTENT, shipped);
      }
    });
  }
});
