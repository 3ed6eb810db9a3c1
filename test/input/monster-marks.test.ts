import { expect } from 'chai';
import { Actions } from '../../src/input/actions.ts';
import { AimAssist } from '../../src/input/aim-assist.ts';
import { marksOnMonsters } from '../../src/input/monster-marks.ts';
import { playerOf } from '../../src/rules/player/presence.ts';
import { Bout } from '../support/arena.ts';

describe('aim assist in the Arena', () => {
  function pullToward(at, heading) {
    const { world } = new Bout(
      { foe: { monster: 'grunt', at, overrides: { tree: 'idle' } } },
      { player: { heading } },
    ).wait(0.2);
    const actions = new Actions();
    actions.press('aim', 'test');
    new AimAssist(world, playerOf(world), actions, marksOnMonsters(world)).apply(0.05, 1);
    return actions.takeTurn({ right: 0, up: 0 }).right;
  }

  it('drifts toward a monster in view, and not toward one behind a pillar', () => {
    expect(pullToward([10, 10], 43)).to.be.above(0);
    expect(pullToward([10, 10], 47)).to.be.below(0);
    expect(pullToward([25, 25], 43)).to.equal(0);
  });
});
