import { expect } from 'chai';
import { addressOf, readAddress, writeAddress } from '../../src/scenes/address.ts';
import { idleSettings } from '../../src/scenes/idle-settings.ts';
import { loadMode } from '../../src/modes/catalogue.ts';
import { content } from '../support/staging.ts';

const linesFor = (query: string, scenario?: unknown) => idleSettings(readAddress(content, query), scenario);
const idleIn = (query: string, scenario?: unknown) =>
  linesFor(query, scenario).map((line) => line.split(': ')[1]);

describe('settings of an address that do nothing', () => {
  const EMPTY = { version: 1 };
  const PLAYED = { version: 1, commanders: true, player: { side: 'coalition' } };

  it('are named, with the reason', () => {
    expect(linesFor('scene=conquest&spectate&difficulty=hard')).to.eql([
      'address: difficulty=hard: has no effect, because there is no player',
    ]);
  });

  for (const [rest, idle, scenario] of [
    ['mode=large&map=ridge&scale=2&side=vpa&strategist=both&paused', 'vpa=random&benchmark&spectate'],
    ['seed=3', '#scenario', EMPTY],
    ['scene=lab&mode=large&seed=3', 'coalition=human&spectate'],
    ['scene=conquest&mode=large&scale=2&side=vpa&difficulty=hard&strategist=vpa&paused', 'vpa=standard'],
    ['scene=conquest&spectate&strategist=vpa', 'side=vpa&difficulty=easy'],
    ['scene=conquest&benchmark&scale=10', 'side=vpa&spectate&paused'],
    ['scene=conquest&benchmark&paused&debug', '#scenario', EMPTY],
    ['scene=conquest&seed=2', 'side=vpa&difficulty=hard&strategist=both', EMPTY],
    ['scene=conquest&spectate&difficulty=hard&strategist=both', 'side=vpa', PLAYED],
    ['scene=arena&map=any&difficulty=hard&spectate', 'benchmark&mode=large&side=vpa&strategist=vpa', EMPTY],
    [
      'scene=theatre&side=vpa&difficulty=hard',
      'mode=large&map=ridge&scale=2&strategist=both&#scenario',
      EMPTY,
    ],
    ['scene=theatre&coalition=human&vpa=advanced:easy', 'side=vpa&difficulty=hard'],
    ['scene=theatre&vpa=random', 'difficulty=hard'],
    ['scene=theatre&spectate&vpa=random&difficulty=hard', 'side=vpa'],
  ] as const) {
    it(`are ${idle} beside ${rest}`, () => {
      expect(idleIn(`${rest}&${idle}`, scenario)).to.have.members(idle.split('&'));
    });
  }

  it('are in no link that the page makes for a match', async () => {
    for (const mode of ['quick', 'arena', 'theatre']) {
      const { options } = (await loadMode(mode)).createMatch(content, { mode });
      const link = writeAddress({ ...readAddress(content, 'spectate'), ...addressOf(options) });
      expect(linesFor(link), link).to.eql([]);
    }
  });
});
