import { expect } from 'chai';
import { hurtMember, hurtVehicle, suppress } from '../../../src/rules/damage.ts';
import { hitChance, shoot } from '../../../src/systems/combat/fire/shot.ts';
import { content, idOf, onEitherSide, record, stage, unitNamed } from '../../support/staging.ts';

const weaponCalled = (id) => content.weaponTypes.find((weapon) => weapon.id === id);

describe('fire', () => {
  onEitherSide((us, them) => {
    const tanks = [
      { name: 'ours', type: 'tank', side: us, at: [-750, 0], heading: 90 },
      { name: 'theirs', type: 'tank', side: them, at: [750, 0], heading: 270 },
    ];

    it('ends in a kill by 120 s between tanks 1,500 m apart on level ground', () => {
      const { units } = stage({ units: tanks }).run(120).report();
      expect(units.some(({ hp }) => hp === 0)).to.equal(true);
    });

    it('never starts with a ridge between them', () => {
      const match = stage({
        map: { ridges: [{ from: [0, -2000], to: [0, 2000], height: 60, width: 300 }] },
        units: tanks,
      });
      const shots = record(match, 'fired');
      match.run(120);
      expect(shots).to.have.length(0);
    });
  });

  /** A shooter, and a target that takes its fire and gives none. */
  function range(type, target = 'truck', metres = 100) {
    const match = stage({
      units: [
        { name: 'shooter', type, side: 'coalition', at: [0, 0] },
        { name: 'target', type: target, side: 'vpa', at: [0, metres], holdFire: true },
      ],
    });
    return { match, world: match.world, shooter: idOf(match, 'shooter'), target: idOf(match, 'target') };
  }

  for (const [type, seconds] of [
    ['rifleSquad', 2],
    ['tank', 1.5],
    ['airDefence', 1],
  ]) {
    it(`waits ${seconds} s before the first shot of ${type}`, () => {
      const { match, world, shooter } = range(type);
      const shots = record(match, 'fired');
      while (!world.weapon.target[shooter]) match.step();
      const chosen = world.tick / 120;
      match.run(4);
      expect(shots[0].time - chosen).to.be.within(seconds - 0.01, seconds + 0.16);
    });
  }

  function shotsIn20Seconds(prepare) {
    const { match, world, shooter, target } = range('rifleSquad');
    world.unit.hp[target] = 1e6;
    prepare(world, shooter);
    const shots = record(match.run(4), 'fired');
    match.run(20);
    return shots.length;
  }

  it('slows with the share of men alive', () => {
    expect(shotsIn20Seconds(() => {})).to.be.closeTo(100, 1);
    expect(
      shotsIn20Seconds((world, squad) => [0, 1, 2].forEach((slot) => hurtMember(world, squad, slot, 8, 0))),
    ).to.be.closeTo(40, 1);
  });

  it('halves after three minutes of fighting', () => {
    const { match, world, target } = range('rifleSquad');
    world.unit.hp[target] = 1e6;
    const shots = record(match, 'fired');
    match.run(210);
    expect(shots.filter(({ time }) => time > 155 && time <= 175).length).to.be.closeTo(100, 1);
    expect(shots.filter(({ time }) => time > 190).length).to.be.closeTo(50, 1);
  });

  it('is restored by 30 s at a safe point of its own', () => {
    const match = stage({
      map: { points: [{ id: 'A', at: [0, 0], owner: 'vpa' }] },
      units: [{ type: 'rifleSquad', side: 'vpa', at: [0, 0] }],
    });
    const { fightingSeconds } = match.world.squad;
    fightingSeconds[1] = 200;
    expect(match.run(28) && fightingSeconds[1]).to.equal(200);
    expect(match.run(3) && fightingSeconds[1]).to.equal(0);
  });

  it('hits less with the square of the distance, and less again when suppressed', () => {
    const { world, shooter, target } = range('rifleSquad', 'truck', 200);
    const rifles = weaponCalled('rifles');
    expect(hitChance(world, shooter, target, rifles)).to.be.closeTo(rifles.accuracy * 0.75, 1e-9);
    suppress(world, shooter, 0, 200);
    expect(hitChance(world, shooter, target, rifles)).to.be.closeTo(rifles.accuracy * 0.75 * 0.6, 1e-9);
  });

  it('hits half as often from a moving vehicle', () => {
    const { world, shooter, target } = range('tank');
    const atRest = hitChance(world, shooter, target, weaponCalled('tankCannon'));
    world.motion.z[shooter] = 5;
    expect(hitChance(world, shooter, target, weaponCalled('tankCannon'))).to.equal(atRest / 2);
  });

  for (const [penetration, damage] of [
    [3, 10],
    [4, 100],
    [5, 120],
  ]) {
    it(`does ${damage} of 100 to a tank with penetration ${penetration}`, () => {
      const { match, world, shooter, target } = range('tank', 'tank');
      hurtVehicle(world, target, 100, penetration, shooter);
      expect(unitNamed(match, 'target').hp).to.be.closeTo(300 - damage, 1e-3);
    });
  }

  for (const [weapon, fallen] of [
    ['rifles', 1],
    ['tankShell', 2],
  ]) {
    it(`fells at most ${fallen} with one hit from ${weapon}`, () => {
      const { match, world, shooter, target } = range('tank', 'rifleSquad');
      shoot(world, shooter, target, { ...weaponCalled(weapon), accuracy: 100, damage: 1000 });
      expect(unitNamed(match, 'target').members).to.equal(5 - fallen);
    });
  }
});
