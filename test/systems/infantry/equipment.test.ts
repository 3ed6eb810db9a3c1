import { expect } from 'chai';
import { Empty } from '../../../src/components/crew.ts';
import { DeathCause } from '../../../src/components/soldier.ts';
import { hurtMember } from '../../../src/rules/damage.ts';
import { laserDot } from '../../../src/rules/laser.ts';
import { killPlayer } from '../../../src/rules/player/health.ts';
import { isSpotted } from '../../../src/rules/player/sighting.ts';
import { spawnChoices } from '../../../src/rules/player/spawn-choices.ts';
import { isKnownToEnemy } from '../../../src/rules/sight.ts';
import { isLowOnAmmunition } from '../../../src/rules/supply.ts';
import { foe, holding, rifleman, wallAt } from '../../support/rifleman.ts';
import { idOf, timeUntil, unitNamed } from '../../support/staging.ts';

const friend = (type, at, more = {}) => ({ name: 'friend', type, side: 'coalition', at, ...more });
const placedCount = ({ world }) => world.placed.isThere.reduce((sum, isThere) => sum + isThere);

describe('the medical box', () => {
  it('gives him 10 HP a second within 5 m', () => {
    const player = holding('medicalBox').tap('fire').wait(0.1);
    const gainIn2Seconds = () => {
      player.world.soldier.hp[player.id] = 10;
      player.world.soldier.hurtTick[player.id] = player.world.tick;
      return player.wait(2).hp - 10;
    };
    expect(gainIn2Seconds()).closeTo(20, 1e-6);
    player.hold({ move: [0, -1] }).wait(1);
    expect(gainIn2Seconds()).equal(0);
  });

  it('stands a fallen man up every 15 s, lasts 60 s, and is his again after 30', () => {
    const player = holding('medicalBox', { units: [friend('rifleSquad', [4, 0])] });
    for (const slot of [1, 2]) hurtMember(player.world, idOf(player.match, 'friend'), slot, 8, 0);
    const men = () => unitNamed(player.match, 'friend').members;
    player.tap('fire').wait(14.9);
    expect([men(), player.wait(0.2).left, men()]).eql([3, 0, 4]);
    expect([player.wait(14.8).left, player.wait(0.2).left, men()]).eql([0, 1, 5]);
    expect(unitNamed(player.match, 'friend').hp).equal(40);
    expect([placedCount(player.wait(29.8)), placedCount(player.wait(0.2))]).eql([1, 0]);
  });
});

describe('the ammunition box', () => {
  it('gives him a magazine every 3 s, and ends a squad’s low ammunition', () => {
    const player = holding('ammunitionBox', { units: [friend('rifleSquad', [4, 0])] });
    const squad = idOf(player.match, 'friend');
    player.world.gun.spare[player.id] = 0;
    player.world.squad.fightingSeconds[squad] = 180;
    expect(isLowOnAmmunition(player.wait(2).world, squad)).true;
    player.tap('fire');
    expect([2.9, 0.2, 3, 3].map((seconds) => player.wait(seconds).ammunition[1])).eql([0, 100, 200, 200]);
    expect(isLowOnAmmunition(player.world, squad)).false;
  });
});

describe('the anti-tank mine', () => {
  function laidBefore(unit) {
    const player = holding('antiTankMine', { units: [unit] });
    return player
      .tap('fire')
      .wait(0.1)
      .hold({ move: [1, 0] });
  }

  it('does 200 with penetration 5 to an enemy that drives over it', () => {
    const player = laidBefore(foe('tank', 40, { goTo: [-40, 0] })).wait(10);
    expect([unitNamed(player.match, 'foe').hp, placedCount(player)]).eql([300 - 200 * 1.2, 0]);
  });

  it('ignores a friend, and an enemy’s empty vehicle', () => {
    expect(placedCount(laidBefore(friend('tank', [40, 0], { heading: 270, goTo: [-40, 0] })).wait(10))).equal(
      1,
    );
    const player = laidBefore(foe('lightVehicle', 40)).wait(2);
    const car = idOf(player.match, 'foe');
    player.world.entities.add(car, Empty);
    player.world.transform.x[car] = 1.5;
    expect(placedCount(player.wait(1))).equal(1);
    player.world.entities.remove(car, Empty);
    expect(placedCount(player.wait(1))).equal(0);
  });

  it('lasts 60 s past his death', () => {
    const player = holding('antiTankMine').tap('fire').wait(70);
    killPlayer(player.world, player.id, DeathCause.fell, 0);
    expect([placedCount(player.wait(59.9)), placedCount(player.wait(0.2))]).eql([1, 0]);
  });
});

describe('the repair tool', () => {
  it('mends a friend by 20 HP a second, and after 5 s overheats for 3', () => {
    const player = holding('repairTool', { units: [friend('tank', [4, 0])] });
    const tank = idOf(player.match, 'friend');
    const { hp } = player.world.unit;
    hp[tank] = 50;
    player.hold({ fire: true });
    [
      [2, 90],
      [3, 150],
      [2.9, 150],
      [1.1, 170],
      [30, 300],
    ].forEach(([seconds, expected]) =>
      expect(player.wait(seconds).world.unit.hp[tank]).closeTo(expected, 0.5),
    );
  });

  it('does nothing for an enemy', () => {
    const player = holding('repairTool', { units: [foe('truck', 4, { heading: 0 })] });
    player.world.unit.hp[idOf(player.match, 'foe')] = 20;
    expect(unitNamed(player.hold({ fire: true }).wait(2).match, 'foe').hp).equal(20);
  });
});

describe('spotting', () => {
  it('through binoculars takes 1 s, and lasts 20, for his commander too', () => {
    const map = { points: [{ id: 'A', at: [600, 0] }] };
    const player = holding('binoculars', { map, units: [foe('tank', 600)] });
    const { world, match } = player.hold({ aim: true });
    const tank = idOf(match, 'foe');
    expect(timeUntil(match, () => isSpotted(world, tank), 3)).closeTo(0.5 + 0.2 + 1, 0.03);
    player.hold({ aim: false }).wait(19.9);
    expect([isSpotted(world, tank), isKnownToEnemy(world, tank), world.points.knownEnemy[0]]).eql([
      true,
      true,
      0.5,
    ]);
    expect(isSpotted(player.wait(0.2).world, tank)).false;
  });

  it('by eye marks an enemy in view, but none behind a wall', () => {
    const isMarked = (map) => {
      const { world, match } = rifleman({ map, units: [foe('rifleSquad', 200)] })
        .tap('spot')
        .wait(0.1);
      return isSpotted(world, idOf(match, 'foe'));
    };
    expect([isMarked({}), isMarked(wallAt(3, 3))]).eql([true, false]);
  });
});

describe('the laser designator', () => {
  it('makes a dot while it is held, out to 5 km', () => {
    const dotAt = (metres, fire = true) => {
      const player = holding('laserDesignator', {
        map: { size: 6000 },
        player: { at: [-2900, 0] },
        units: [foe('tank', metres - 2900)],
      });
      return laserDot(player.hold({ fire }).wait(0.1).world, 0, {});
    };
    expect([dotAt(4950), dotAt(5050), dotAt(100, false)]).eql([true, false, false]);
  });

  for (const type of ['attackHelicopter', 'jet']) {
    it(`draws the ${type} off to its target, and guides a missile that would have missed`, () => {
      const player = holding('laserDesignator', {
        commanders: true,
        map: { size: 4000, points: [{ id: 'A', at: [-1500, -1500] }] },
        units: [
          foe('tank', 900),
          foe('apc', 0, { name: 'decoy', at: [-1500, -1500] }),
          friend(type, [-1200, -600]),
        ],
      });
      const { world, match } = player.hold({ fire: true });
      const [aircraft, target] = ['friend', 'foe'].map((name) => idOf(match, name));
      const { quarry } = world.aircraft;
      expect(timeUntil(match, () => quarry[aircraft] === world.entities.refOf(target), 20)).below(20);
      const { x, z } = world.transform;
      const lasing = (holds) => () =>
        player.aimAt({ x: x[target], y: 1.2, z: z[target] }, Infinity) && holds();
      expect(
        timeUntil(
          match,
          lasing(() => world.missileCount.count[0] > 0 && world.missiles.target[0] === quarry[aircraft]),
          90,
        ),
      ).below(90);
      world.missiles.isTrue[0] = 0;
      timeUntil(
        match,
        lasing(() => world.missileCount.count[0] === 0),
        20,
      );
      expect(world.unit.hp[target]).below(300);
    });
  }
});

describe('the spawn beacon', () => {
  const beacons = ({ world }) => spawnChoices(world).filter(({ at }) => at === 'beacon');

  it('is one at a time', () => {
    const player = holding('spawnBeacon')
      .tap('fire')
      .hold({ move: [0, 1] })
      .wait(4);
    player.world.kit.counts.fill(1);
    player.tap('fire').wait(0.1);
    expect(beacons(player).map(({ x }) => x > 15)).eql([true]);
  });

  it('is closed by an enemy within 30 m', () => {
    const isOpen = (metres) =>
      beacons(
        holding('spawnBeacon', { units: [foe('tank', metres + 1.5)] })
          .tap('fire')
          .wait(0.1),
      )[0].isOpen;
    expect([isOpen(29), isOpen(31)]).eql([false, true]);
  });
});
