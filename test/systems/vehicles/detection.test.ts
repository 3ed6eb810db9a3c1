import { expect } from 'chai';
import { CANDIDATES } from '../../../src/components/combat.ts';
import { crewman } from '../../support/crewman.ts';
import { foe } from '../../support/rifleman.ts';
import { idOf, onEitherSide, record } from '../../support/staging.ts';

const ridge = (x, height) => ({ ridges: [{ from: [x, -2000], to: [x, 2000], height, width: 200 }] });
const awareness = ({ world, match }) => world.awareness.level[idOf(match, 'foe')];

/** Holds an aircraft at a height, whatever it would do by itself. */
function atHeight(player, y) {
  player.world.transform.y[player.vehicle] = y;
  return player;
}

describe('detecting the player in a vehicle', () => {
  onEitherSide((side, them) => {
    const facing = (type, enemy, metres, map = {}) =>
      crewman(type, {
        side,
        at: [-metres / 2, 0],
        map: { size: 4000, ...map },
        units: [foe(enemy, metres / 2, { side: them })],
      });

    it('finds a ground vehicle by sight within 1,500 m', () => {
      expect(awareness(facing('tank', 'tank', 1490).wait(1))).to.equal(1);
      expect(awareness(facing('tank', 'tank', 1510).wait(3))).to.equal(0);
    });

    it('hears it within 400 m, with a ridge between', () => {
      expect(awareness(facing('tank', 'tank', 390, ridge(0, 40)).wait(1))).to.equal(1);
      expect(awareness(facing('tank', 'tank', 410, ridge(0, 40)).wait(3))).to.equal(0);
    });

    it('has it on no candidate list until it is detected', () => {
      const isListed = ({ world, match, vehicle }) => {
        const first = idOf(match, 'foe') * CANDIDATES;
        return world.weapon.candidates
          .subarray(first, first + CANDIDATES)
          .includes(world.entities.refOf(vehicle));
      };
      const player = facing('tank', 'tank', 1560).wait(5);
      expect(isListed(player)).to.equal(false);
      expect(isListed(player.hold({ move: [0, 1] }).wait(10))).to.equal(true);
      expect(isListed(player.hold({ move: [0, -1] }).wait(20)), 'held while in sight').to.equal(true);
    });
  });

  describe('a helicopter', () => {
    const rate = (metres, y, map = {}) => {
      const units = [foe('rifleSquad', metres / 2)];
      const player = crewman('attackHelicopter', {
        at: [-metres / 2, 0],
        units,
        map: { size: 5000, ...map },
      });
      player.world.motion.x[player.vehicle] = player.world.motion.y[player.vehicle] = 0;
      return awareness(atHeight(player, y).wait(0.5)) * 2;
    };
    const BACKDROP = ridge(-1400, 150);

    it('is noticed at 0.6 a second, falling to nothing at 4,000 m', () => {
      expect(rate(2000, 50, BACKDROP)).to.be.closeTo(0.3, 0.01);
      expect(rate(4010, 50)).to.equal(0);
    });

    it('is noticed half as fast again against the sky, and within earshot', () => {
      expect(rate(2000, 50)).to.be.closeTo(0.3 * 1.5, 0.01);
      expect(rate(1000, 50, BACKDROP)).to.be.closeTo(0.45 * 1.5, 0.01);
    });

    it('is noticed at 0.35 of the rate when low and slow, less behind trees, and not at all behind a ridge', () => {
      const open = rate(2000, 5, BACKDROP);
      expect(open).to.be.closeTo(0.3 * 0.35, 0.01);
      expect(rate(2000, 5, { ...BACKDROP, woods: [{ at: [-900, 0], radius: 60 }] })).to.be.below(open);
      expect(rate(2000, 5, ridge(0, 60))).to.equal(0);
    });
  });

  describe('a jet', () => {
    const seen = (metres, y, enemy = 'samSite') => {
      const units = [foe(enemy, metres / 2)];
      const player = crewman('jet', {
        at: [-metres / 2, 0],
        own: { heading: 0 },
        units,
        map: { size: 7000 },
      });
      return awareness(atHeight(player, y).hold({ heading: 0 }).wait(0.7));
    };

    it('is found within 6 km at 100 m or more, and lower down only as a helicopter is', () => {
      expect([seen(5900, 110), seen(5900, 110, 'rifleSquad'), seen(6100, 110), seen(5900, 80)]).to.deep.equal(
        [1, 1, 0, 0],
      );
      expect(seen(3000, 80)).to.be.within(0.05, 0.3);
    });
  });

  it('draws enemy attack helicopters to him, ahead of a nearer tank, only when he flies an attack aircraft', () => {
    const firstTarget = (type) => {
      const units = [
        foe('attackHelicopter', 500),
        { name: 'tank', type: 'apc', side: 'coalition', at: [-200, 0], holdFire: true },
      ];
      const player = atHeight(crewman(type, { units }), 60);
      const enemy = idOf(player.match, 'foe');
      player.world.awareness.level[enemy] = player.world.awareness.detected[enemy] = 1;
      return player.wait(1.1).world.entities.resolve(player.world.weapon.target[enemy]) === player.vehicle;
    };
    expect([firstTarget('attackHelicopter'), firstTarget('transportHelicopter')]).to.deep.equal([
      true,
      false,
    ]);
  });

  it('has difficulty change the reaction time at his vehicle', () => {
    const firstShot = (difficulty) => {
      const player = crewman('tank', { difficulty, units: [foe('tank', 300, { holdFire: false })] });
      const shots = record(player.match, 'fired');
      player.wait(5);
      return shots[0].time;
    };
    expect(firstShot('easy') - firstShot('hard')).to.be.closeTo(1.5 * (1.4 - 0.8), 0.2);
  });
});
