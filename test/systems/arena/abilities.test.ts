import { expect } from 'chai';
import { hasTag, NO_USE, requestAbility } from '../../../src/rules/arena/abilities.ts';
import { Bout, facing } from '../../support/arena.ts';

const melee = { type: 'melee', reach: 5, arc: 90 };
const abilities = {
  jab: {
    tag: 'attack.jab',
    cost: { mana: 30 },
    windUpSeconds: 0.5,
    recoverySeconds: 0.5,
    cooldownSeconds: 2,
    grants: ['state.open'],
    action: melee,
    effects: [{ attribute: 'health', add: -10 }],
  },
  venom: {
    tag: 'curse',
    windUpSeconds: 0.1,
    blockedBy: ['attack'],
    action: melee,
    effects: [
      { attribute: 'health', perSecond: -4, seconds: 2 },
      { attribute: 'speed', factor: 0.4, seconds: 2, grants: ['state.slow'] },
    ],
  },
};

function duel(mana = 100, options = {}) {
  const row = { tree: 'idle', abilities: ['jab', 'venom'], attributes: { mana, attackPower: 2 } };
  const bout = new Bout(facing('grunt', 3, row), { arena: { abilities }, options }).wait(0.3);
  const ask = (tag) => requestAbility(bout.world, bout.monster(), tag) !== NO_USE;
  return { bout, ask };
}

describe('an ability', () => {
  it('is paid for at once, and lands after its wind-up, by its user’s attack power', () => {
    const { bout, ask } = duel();
    expect([ask('attack.jab'), bout.attribute('mana')]).to.eql([true, 70]);
    expect([bout.wait(0.49).hp, bout.wait(0.02).hp]).to.eql([100, 80]);
  });

  it('answers to a tag that its own nests in, and to no other', () => {
    const { ask } = duel();
    expect(['attack.j', 'attack.jab.hard', 'attack'].map(ask)).to.eql([false, false, true]);
  });

  it('grants its tags for as long as it is in use', () => {
    const { bout, ask } = duel();
    const held = () =>
      ['attack', 'state', 'state.open', 'curse'].map((tag) => hasTag(bout.world, bout.monster(), tag));
    ask('attack');
    bout.wait(0.9);
    expect(held()).to.eql([true, true, true, false]);
    bout.wait(0.2);
    expect(held()).to.eql([false, false, false, false]);
  });

  it('fails, and changes nothing, when it cannot be paid for, is blocked or is cooling down', () => {
    const refuses = ({ bout, ask }, tag) => {
      const before = bout.match.hash();
      return !ask(tag) && bout.match.hash() === before;
    };
    expect(refuses(duel(29), 'attack'), 'unpaid').to.be.true;
    const fight = duel();
    fight.ask('attack');
    expect(refuses(fight, 'curse'), 'blocked').to.be.true;
    fight.bout.wait(2.9);
    expect(refuses(fight, 'attack'), 'cooling').to.be.true;
    fight.bout.wait(0.2);
    expect(fight.ask('attack')).to.be.true;
  });

  it('has timed effects, which end', () => {
    const { bout, ask } = duel();
    ask('curse');
    bout
      .wait(0.2)
      .hold({ move: [0, -1] })
      .wait(1);
    expect([bout.speed < 2.3, hasTag(bout.world, bout.id, 'state.slow')]).to.eql([true, true]);
    bout.wait(1.5);
    expect([bout.speed > 4.9, hasTag(bout.world, bout.id, 'state.slow')]).to.eql([true, false]);
    expect(bout.hp).to.be.closeTo(100 - 4 * 2 * 2, 1e-9);
  });

  it('winds up and hurts as the difficulty has it', () => {
    const { bout, ask } = duel(100, { difficulty: 'easy' });
    const { windUp, damage } = bout.world.arena.difficulty;
    ask('attack');
    expect([bout.wait(0.5 * windUp - 0.02).hp, bout.wait(0.04).hp]).to.eql([100, 100 - 20 * damage]);
    expect([windUp > 1, damage < 1]).to.eql([true, true]);
  });
});
