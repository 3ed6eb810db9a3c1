import { expect } from 'chai';
import { DeathCause } from '../../../src/components/soldier.ts';
import { Bout, facing } from '../../support/arena.ts';

/** Stands at [0, 12] and uses one of the boss's attacks, once. */
function attackedWith(ability, metres = 12, monster = 'boss') {
  const once = {
    type: 'sequence',
    children: [
      { type: 'attack', ability },
      { type: 'wait', seconds: 99 },
    ],
  };
  const bout = new Bout(facing(monster, metres, { tree: 'once' }), { arena: { trees: { once } } });
  return bout.until(() => bout.tags.length > 0);
}

const fireballNear = (bout) => () => bout.world.inFlight.count[0] > 0 && bout.world.projectiles.z[0] < 3;

describe('the answers to attacks', () => {
  it('to vertical thunder is a sidestep, and ducking is none', () => {
    const strike = () => attackedWith('attack.thunder.vertical').wait(0.5);
    expect(
      strike()
        .hold({ move: [1, 0] })
        .wait(2).hp,
    ).to.equal(100);
    expect(strike().hold({ stance: 'crouched' }).wait(2).hp).to.equal(55);
    expect(
      strike()
        .hold({ move: [0, -1] })
        .wait(2).hp,
    ).to.equal(55);
  });

  it('to horizontal thunder is to duck, and a sidestep is none', () => {
    const strike = () => attackedWith('attack.thunder.horizontal').wait(0.5);
    expect(strike().hold({ stance: 'crouched' }).wait(2).hp).to.equal(100);
    expect(
      strike()
        .hold({ move: [1, 0] })
        .wait(2).hp,
    ).to.equal(55);
  });

  it('to a fireball is a dodge, even straight through it', () => {
    expect(attackedWith('attack.fireball').wait(3).hp).to.equal(68);
    for (const move of [
      [1, 0],
      [0, 1],
      [0, 0],
    ]) {
      const bout = attackedWith('attack.fireball');
      expect(
        bout.until(fireballNear(bout)).hold({ move }).tap('dodge').wait(2).hp,
        `moving ${move}`,
      ).to.equal(100);
    }
  });

  it('to a grunt’s axe is a dodge', () => {
    expect(attackedWith('attack.melee', 2, 'grunt').wait(2).hp).to.equal(78);
    expect(
      attackedWith('attack.melee', 2, 'grunt')
        .wait(0.45)
        .hold({ move: [0, 1] })
        .tap('dodge')
        .wait(2).hp,
    ).to.equal(100);
  });
});

describe('the player in the Arena', () => {
  it('blocks part of the damage from the front, and none from behind', () => {
    expect(attackedWith('attack.fireball').hold({ block: true }).wait(3).hp).to.be.closeTo(
      100 - 32 * 0.3,
      1e-9,
    );
    expect(attackedWith('attack.fireball').hold({ block: true, heading: 180 }).wait(3).hp).to.equal(68);
  });

  it('cannot fire while he blocks, and can soon after', () => {
    const bout = new Bout({}).hold({ block: true, fire: true }).wait(2);
    expect(bout.ammunition[0]).to.equal(30);
    expect(bout.hold({ block: false }).wait(0.8).ammunition[0]).to.be.below(30);
  });

  it('dashes a short way, and is unhurt only briefly', () => {
    const bout = new Bout({})
      .hold({ move: [1, 0] })
      .tap('dodge')
      .wait(0.36);
    expect(bout.x).to.be.within(3.5, 4.2);
    expect(attackedWith('attack.thunder.horizontal').wait(0.8).tap('dodge').wait(2).hp).to.equal(55);
  });

  it('dies in a pit, but no dodge carries him into one', () => {
    const atBrink = () =>
      new Bout({}, { level: 'skyCourt', player: { at: [-7, 10] } }).hold({ move: [-1, 0] });
    expect(
      atBrink()
        .tap('dodge')
        .wait(0.05)
        .hold({ move: [0, 0] })
        .wait(3).y,
    ).to.equal(0);
    const { world, id, hp } = atBrink()
      .wait(0.7)
      .hold({ move: [0, 0] })
      .wait(3);
    expect([hp, world.soldier.deathCause[id]]).to.eql([0, DeathCause.fell]);
  });

  it('kills with the soldier’s rifle and grenades, and cannot walk through a monster', () => {
    const target = () => new Bout(facing('gunner', 12, { tree: 'idle' })).wait(0.3);
    const shot = target().hold({ aim: true }).wait(0.3).aimAt({ x: 0, y: 1, z: 12 }).tap('fire').wait(0.2);
    expect(shot.attribute('health')).to.equal(200);
    expect(shot.hold({ fire: true }).wait(1.2).match.report()).to.deep.include({ units: [] });

    const bombed = target().hold({ pitch: -7 });
    bombed.match.send({ type: 'equip', slot: 1 });
    expect(bombed.wait(1).tap('fire').wait(1).attribute('health')).to.be.below(190);
    expect(
      target()
        .hold({ move: [0, 1] })
        .wait(2.6)
        .distanceTo(),
    ).to.be.above(0.7);
  });
});
