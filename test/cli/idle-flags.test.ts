import { expect } from 'chai';
import { idleFlags } from '../../src/cli/idle-flags.ts';
import { createContent, hz } from '../../src/library/index.ts';
import { loadMode } from '../../src/modes/catalogue.ts';
import { content } from '../support/staging.ts';

const EMPTY = { version: 1, map: { size: 500 } };
const PLAYED = { ...EMPTY, player: { side: 'vpa' } };
const LEVELLED = { coalition: 'random', vpa: 'standard:easy' };

/** The flag that each warning is of. */
async function idleAmong(flags, made = content) {
  const { set, ...options } = flags;
  const match = (await loadMode(flags.mode)).createMatch(made, options);
  return idleFlags(flags, match).map((line) => line.split(':')[0]);
}

describe('flags that have no effect', () => {
  const CASES = [
    [{ scenario: EMPTY, side: 'vpa', difficulty: 'hard' }, ['--side vpa', '--difficulty hard']],
    [{ scenario: EMPTY, side: 'vpa', difficulty: 'hard', player: 'idle' }, []],
    [{ scenario: PLAYED, side: 'coalition', player: 'idle' }, ['--side coalition', '--player idle']],
    [{ scenario: PLAYED, side: 'vpa', difficulty: 'hard', player: 'novice' }, []],
    [{ scenario: EMPTY, strategist: 'both' }, ['--strategist both']],
    [{ scenario: { ...EMPTY, commanders: true }, strategist: 'both' }, []],
    [
      { mode: 'arena', side: 'vpa', strategist: 'vpa', difficulty: 'hard' },
      ['--side vpa', '--strategist vpa'],
    ],
    [{ mode: 'theatre', side: 'vpa', difficulty: 'hard', scale: 1, player: 'none' }, ['--side vpa']],
    [{ mode: 'theatre', difficulty: 'hard', ai: LEVELLED }, ['--difficulty hard']],
    [
      {
        scenario: EMPTY,
        set: ['modes.large.points=5', 'modes.quick.points=3', 'rosters.quick.tank=1', 'arena.x=1'],
      },
      ['--set modes.large.points=5', '--set arena.x=1'],
    ],
  ] as const;
  for (const [flags, idle] of CASES) {
    it(`are ${idle.join(', ') || 'none'} of ${Object.keys(flags).join(', ')}`, async () => {
      expect(await idleAmong(flags)).to.eql(idle);
    });
  }

  it('include a plugin whose systems are all for another mode', async () => {
    const plugins = [{ name: 'p', systems: [{ name: 's', rate: hz(1), run() {} }] }, { name: 'onlyContent' }];
    expect(await idleAmong({ mode: 'arena' }, createContent({ plugins }))).to.eql(['plugin p']);
    expect(await idleAmong({ scenario: EMPTY }, createContent({ plugins }))).to.eql([]);
  });
});
