import { expect } from 'chai';
import { ORDER_KINDS } from '../../../src/components/platoon.ts';
import { reveal } from '../../../src/rules/sight.ts';
import { distanceBetween, distanceTo } from '../../../src/rules/world.ts';
import { idOf, onEitherSide, record, stage, timeUntil } from '../../support/staging.ts';

const points = [
  { id: 'A', at: [0, 0], isKey: true },
  { id: 'B', at: [0, 2500] },
];

function battle(units, map = { points }) {
  const match = stage({ map: { size: 12000, ...map }, commanders: true, units });
  const { world } = match;
  const orderOf = (name) => {
    const platoon = world.entities.resolve(world.unit.platoon[idOf(match, name)]);
    return `${ORDER_KINDS[world.order.kind[platoon]]} ${world.field.points[world.order.point[platoon]]?.id ?? ''}`.trim();
  };
  const keepKnown = (name, seconds) => {
    for (let second = 0; second < seconds; second++) reveal(match.run(1).world, idOf(match, name));
  };
  return { match, world, orderOf, keepKnown };
}

describe('air missions', () => {
  onEitherSide((us, them) => {
    const home = us === 'coalition' ? -1 : 1;
    const ours = (type, more = {}) => ({ name: 'ours', type, side: us, at: [home * 4000, 0], ...more });
    const theirs = (type, at) => ({ name: 'theirs', type, side: them, at, holdFire: true });

    it('send an attack helicopter to the heaviest fighting', () => {
      const { world, orderOf, keepKnown } = battle([
        ours('attackHelicopter', { holdFire: true }),
        theirs('flakGun', [0, 2520]),
      ]);
      keepKnown('theirs', 110);
      expect(orderOf('ours')).to.equal('support B');
      expect(distanceTo(world, 1, 0, 2500)).to.be.below(1200);
    });

    it('have it hunt an enemy helicopter, once that is known', () => {
      const { match, orderOf, keepKnown } = battle([
        ours('attackHelicopter', { at: [0, -2500] }),
        theirs('attackHelicopter', [0, 3000]),
      ]);
      const shots = record(match.run(6), 'fired');
      expect(orderOf('ours')).to.match(/^support/);
      keepKnown('theirs', 7);
      expect(orderOf('ours')).to.equal('hunt');
      keepKnown('theirs', 60);
      expect(shots.length).to.be.above(0);
    });

    it('put a jet on air superiority while an enemy aircraft is known', () => {
      const { match, orderOf, keepKnown } = battle([ours('jet'), theirs('attackHelicopter', [0, 3000])]);
      match.world.unit.hp[2] = 1e6;
      const shots = record(match, 'fired');
      keepKnown('theirs', 40);
      expect(orderOf('ours')).to.equal('superiority');
      expect(shots.length).to.be.above(0);
    });

    it('otherwise give it one strike every 120 s, on the key point or the focus', () => {
      const { match, world, keepKnown } = battle([ours('jet'), theirs('tank', [20, 0])]);
      world.unit.hp[2] = 1e6;
      const [orders, shots] = [record(match, 'ordered'), record(match, 'fired')];
      keepKnown('theirs', 100);
      expect(shots.length).to.be.within(1, 2);
      world.armies.focus[world.unit.side[1]] = 2;
      keepKnown('theirs', 30);
      const strikes = orders.filter(({ detail }) => ORDER_KINDS[detail] === 'strike');
      expect(strikes.map(({ object }) => object)).to.deep.equal([0, 1]);
      expect(strikes[1].time - strikes[0].time).to.equal(120);
    });

    const walkers = [{ name: 'walkers', type: 'rifleSquad', side: us, at: [home * 3600, 0] }];
    const onePoint = { points: [points[0]] };

    it('lift a squad with far to walk, set it down near its objective, and fly home', () => {
      const { match, world, orderOf } = battle(
        [ours('transportHelicopter', { landed: true }), ...walkers],
        onePoint,
      );
      expect(timeUntil(match, () => world.embarked.has[2], 90)).to.be.below(90);
      expect(orderOf('ours')).to.equal('airAssault A');
      expect(timeUntil(match, () => !world.embarked.has[2], 120)).to.be.below(Infinity);
      expect(distanceTo(world, 2, 0, 0)).to.be.closeTo(350, 60);
      expect(match.run(130).report().points[0].owner).to.equal(us);
      expect(orderOf('ours')).to.equal('standby');
      expect(world.aircraft.isOnGround[1]).to.equal(1);
      expect(distanceTo(world, 1, home * 4800, 0)).to.be.below(160);
    });

    it('make no air assault within the reach of known air defence', () => {
      const { world, orderOf, keepKnown } = battle(
        [ours('transportHelicopter', { landed: true }), ...walkers, theirs('flakGun', [0, 300])],
        onePoint,
      );
      reveal(world, 3);
      keepKnown('theirs', 30);
      expect(orderOf('ours')).to.equal('standby');
    });

    it('send spare armour to escort a transport, and keep the two together', () => {
      const convoy = [
        { name: 'truck', type: 'truck', side: us, at: [home * 3000, 0] },
        { type: 'rifleSquad', side: us, at: [home * 3000, 0], aboard: 'truck' },
        ours('tank', { at: [home * 3100, 0] }),
        { type: 'tank', side: us, at: [home * 4500, 0] },
      ];
      const { match, world, orderOf } = battle(convoy, {
        ...onePoint,
        roads: [
          [
            [home * 4000, 0],
            [0, 0],
          ],
        ],
      });
      const gaps = Array.from({ length: 120 }, () => distanceBetween(match.run(1).world, 1, 3));
      expect(orderOf('ours')).to.equal('escort A');
      expect(distanceTo(world, 1, 0, 0)).to.be.below(1600);
      expect(Math.max(...gaps)).to.be.below(200);
    });
  });
});
