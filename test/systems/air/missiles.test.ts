import { expect } from 'chai';
import { decoyMissiles, isLockedOn, isMissileInbound, launchMissile } from '../../../src/rules/missiles.ts';
import { content, record, stage } from '../../support/staging.ts';

const shoulderMissile = content.weaponTypes.find(({ id }) => id === 'shoulderMissiles');

/** Launches one missile from the centre, and gives the damage that it does. */
function damageTo(target, isTrue = true, meanwhile = () => {}) {
  const units = [
    { type: 'truck', side: 'coalition', at: [0, 0] },
    { side: 'vpa', holdFire: true, ...target },
  ];
  const match = stage({ map: { size: 16000 }, units });
  const { world } = match;
  const hp = world.unit.hp[2];
  const bursts = record(match, 'missileBurst');
  launchMissile(world, 1, 2, shoulderMissile, { x: 0, y: 2, z: 0 }, isTrue);
  expect(isMissileInbound(match.run(0.5).world, 2)).to.equal(true);
  meanwhile(world);
  match.run(15);
  expect(bursts).to.have.length(1);
  return hp - world.unit.hp[2];
}

describe('a missile', () => {
  const hovering = { type: 'attackHelicopter', at: [900, 0] };

  it('flies to its target before it does any harm', () => {
    expect(damageTo(hovering, true, (world) => expect(world.unit.hp[2]).to.equal(250))).to.be.closeTo(
      shoulderMissile.damage * 1.2,
      0.01,
    );
  });

  it('catches a jet that crosses, and is outrun by one that flees', () => {
    expect(damageTo({ type: 'jet', at: [800, -600], heading: 0, goTo: [800, 7000] })).to.be.above(0);
    expect(damageTo({ type: 'jet', at: [800, 0], heading: 90, goTo: [7000, 0] })).to.equal(0);
  });

  it('does no harm when it misses or is decoyed', () => {
    expect(damageTo(hovering, false)).to.equal(0);
    expect(damageTo(hovering, true, (world) => decoyMissiles(world, 2))).to.equal(0);
  });
});

describe('air defence', () => {
  for (const [type, seconds] of [
    ['antiAirTeam', 2],
    ['airDefence', 1],
    ['flakGun', 1],
    ['samSite', 3],
  ]) {
    it(`has ${type} fire at an aircraft after ${seconds} s, whatever infantry is nearer`, () => {
      const infantry = [1, 2, 3, 4].map((i) => ({
        type: 'rifleSquad',
        side: 'vpa',
        at: [300, i * 20],
        holdFire: true,
      }));
      const helicopter = { type: 'attackHelicopter', side: 'vpa', at: [0, 800], holdFire: true };
      const match = stage({ units: [{ type, side: 'coalition', at: [0, 0] }, helicopter, ...infantry] });
      const shots = record(match, 'fired');
      expect(isLockedOn(match.run(0.9).world, 2)).to.equal(type === 'antiAirTeam' || type === 'samSite');
      match.run(4);
      expect(shots[0].object).to.equal(2);
      expect(shots[0].time).to.be.within(seconds + 0.1, seconds + 0.3);
    });
  }
});
