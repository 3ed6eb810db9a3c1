import { expect } from 'chai';
import { Bout } from '../../support/arena.ts';

const EYES = { tree: 'idle', sightRadius: 20, loseSightRadius: 30, peripheralAngle: 60, turnRate: 1e-6 };
const watcher = (overrides = {}) => ({
  monster: 'grunt',
  at: [0, 0],
  heading: 0,
  overrides: { ...EYES, ...overrides },
});

/** A watcher at the centre facing +z, and a way to ask whether it sees the player at a place. */
function watching(overrides?) {
  const bout = new Bout({ watcher: watcher(overrides) }, { player: { at: [0, -50] } }).wait(0.2);
  const seesAt = (x, z) => bout.put(bout.id, x, z).wait(0.3).sees() === bout.id;
  return { bout, seesAt };
}

describe('a monster’s sight', () => {
  it('first sees at the sight radius, and keeps seeing to the lose-sight radius', () => {
    const { seesAt } = watching();
    expect([20.1, 19.9, 29.9, 30.1, 25].map((z) => seesAt(0, z))).to.eql([false, true, true, false, false]);
  });

  it('sees within the peripheral angle to either side, and not from behind', () => {
    const seesToward = (degrees) =>
      watching().seesAt(10 * Math.sin((degrees * Math.PI) / 180), 10 * Math.cos((degrees * Math.PI) / 180));
    expect([59, -59, 61, -61, 180].map(seesToward)).to.eql([true, true, false, false, false]);
  });

  it('needs a line of sight', () => {
    const { seesAt } = watching({ sightRadius: 50, loseSightRadius: 50 });
    expect([seesAt(24, 24), seesAt(20, 24), seesAt(24, 24)]).to.eql([false, true, false]);
  });

  it('remembers the last known place for 5 s', () => {
    const { bout, seesAt } = watching();
    seesAt(3, 15);
    bout.put(bout.id, 0, -50).wait(4.85);
    const { lastX, lastZ } = bout.world.blackboard;
    expect([bout.sees(), bout.knows(), lastX[bout.monster()], lastZ[bout.monster()]]).to.eql([
      0,
      bout.id,
      3,
      15,
    ]);
    expect(bout.wait(0.3).knows()).to.equal(0);
  });

  it('senses neutrals and not friends, unless its row says otherwise', () => {
    const senses = (team, given = {}) => {
      const other = { monster: 'grunt', at: [0, 10], overrides: { tree: 'idle', team } };
      const bout = new Bout(
        { watcher: watcher({ senses: given }), other },
        { player: { at: [0, -50] } },
      ).wait(0.4);
      return bout.sees(bout.monster('watcher')) === bout.monster('other');
    };
    expect([senses('enemies'), senses('neutral')]).to.eql([false, true]);
    expect([senses('enemies', { friends: true }), senses('neutral', { neutrals: false })]).to.eql([
      true,
      false,
    ]);
  });

  it('learns where the player is from a shot that it hears', () => {
    const knowsAfterShot = (hearingRadius) =>
      watching({ hearingRadius }).bout.hold({ heading: 90 }).tap('fire').wait(0.2).knows();
    expect([knowsAfterShot(49), knowsAfterShot(51)]).to.eql([0, 1]);
  });
});
