import { expect } from 'chai';
import { nameOf } from '../../../src/modes/conquest/report.ts';
import { canSee, isKnownToEnemy } from '../../../src/rules/sight.ts';
import { idOf, stage } from '../../support/staging.ts';

const enemy = (name, type, at) => ({ name, type, at, side: 'vpa', holdFire: true });

function watch(type, enemies, map = {}) {
  return stage({
    map,
    units: [{ name: 'watcher', type, side: 'coalition', at: [0, 0], holdFire: true }, ...enemies],
  }).run(1);
}

const targetOf = ({ world }) => nameOf(world, world.entities.resolve(world.weapon.target[1]));

describe('targeting', () => {
  it('goes by affinity over distance', () => {
    const infantry = enemy('infantry', 'rifleSquad', [0, 100]);
    expect(targetOf(watch('tank', [infantry, enemy('tank', 'tank', [190, 0])]))).to.equal('tank');
    expect(targetOf(watch('tank', [infantry, enemy('tank', 'tank', [210, 0])]))).to.equal('infantry');
  });

  it('looks at the four nearest only', () => {
    const screen = [
      [100, 0],
      [-100, 0],
      [0, -100],
      [70, -70],
    ].map((at, i) => enemy(`screen${i}`, 'rifleSquad', at));
    const tank = enemy('tank', 'tank', [0, 120]);
    expect(targetOf(watch('tank', [...screen, tank]))).to.match(/^screen/);
    expect(targetOf(watch('tank', [...screen.slice(1), tank]))).to.equal('tank');
  });

  it('skips a hidden candidate, and does not report it', () => {
    const map = { buildings: [{ at: [0, 50], size: [20, 10, 8] }] };
    const match = watch(
      'rifleSquad',
      [enemy('hidden', 'rifleSquad', [0, 100]), enemy('seen', 'rifleSquad', [300, 0])],
      map,
    );
    expect(targetOf(match)).to.equal('seen');
    expect(isKnownToEnemy(match.world, idOf(match, 'hidden'))).to.equal(false);
    expect(isKnownToEnemy(match.world, idOf(match, 'seen'))).to.equal(true);
  });

  it('forgets an enemy 20 s after losing sight of it', () => {
    const match = watch('rifleSquad', [enemy('seen', 'rifleSquad', [300, 0])]);
    match.world.transform.x[2] = 1500;
    expect(isKnownToEnemy(match.run(18.9).world, 2)).to.equal(true);
    expect(match.world.intel.x[2]).to.equal(300);
    expect(isKnownToEnemy(match.run(1.2).world, 2)).to.equal(false);
  });

  describe('the sight cache', () => {
    // Two trucks, which look for no targets, on a line that just clears a house.
    function pair() {
      const trucks = [
        { type: 'truck', side: 'coalition', at: [0, 0] },
        { type: 'truck', side: 'vpa', at: [0, 100] },
      ];
      const match = stage({ map: { buildings: [{ at: [11, 50], size: [20, 10, 8] }] }, units: trucks });
      expect(canSee(match.world, 1, 2)).to.equal(true);
      return match;
    }

    it('keeps an answer for 0.5 s', () => {
      const match = pair();
      match.world.transform.x[2] = 4;
      expect(canSee(match.run(0.45).world, 2, 1)).to.equal(true);
      expect(canSee(match.run(0.05).world, 2, 1)).to.equal(false);
    });

    it('looks again when either has moved 5 m', () => {
      const { world } = pair();
      world.transform.x[2] = 5;
      expect(canSee(world, 1, 2)).to.equal(false);
    });

    it('drops entries after 5 s', () => {
      const match = pair();
      expect(match.run(4.9).world.sightCache.first.some(Boolean)).to.equal(true);
      expect(match.run(1).world.sightCache.first.some(Boolean)).to.equal(false);
    });
  });
});
