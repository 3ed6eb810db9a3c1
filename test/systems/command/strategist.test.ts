import { expect } from 'chai';
import { influenceAtPoints } from '../../../src/systems/command/commander/strategist-influence.ts';
import { idOf, onEitherSide, stage } from '../../support/staging.ts';

describe('the strategist', () =>
  onEitherSide((us, them) => {
    const side = us === 'coalition' ? 0 : 1;
    const bases = { [us]: [0, -3500], [them]: [0, 3500] };
    const tanks = (owner, x, z, count) =>
      Array.from({ length: count }, (_, i) => ({
        name: `${owner}${i}`,
        type: 'tank',
        side: owner,
        at: [x + i * 20, z],
        holdFire: true,
      }));
    const staged = (points, units) =>
      stage({ map: { size: 8000, bases, points }, commanders: true, units }, { strategist: us });
    const objectives = ({ world }) => {
      const platoons = world.lists.groundPlatoons
        .toArray()
        .filter((id) => world.platoon.side[id] === side && !world.platoon.isReserve[id]);
      return [...new Set(platoons.map((id) => world.field.points[world.order.point[id]].id))];
    };
    const reveal = (match, name) => {
      const { intel, transform } = match.world;
      const id = idOf(match, name);
      [intel.knownUntil[id], intel.x[id], intel.z[id]] = [1e6, transform.x[id], transform.z[id]];
    };
    const twoTargets = [
      { id: 'west', at: [-3000, 0], owner: them },
      { id: 'east', at: [3000, 0], owner: them },
    ];

    it('counts only the enemies that its side knows of', () => {
      const match = staged(twoTargets, tanks(them, 3000, 0, 1));
      const before = influenceAtPoints(match.world, side);
      expect(before[1]).to.be.closeTo(before[0], 1e-9);
      reveal(match, `${them}0`);
      expect(influenceAtPoints(match.world, side)[1]).to.be.below(before[1]);
    });

    it('attacks together, where the enemy is known to be weaker', () => {
      for (const [x, expected] of [
        [3000, 'west'],
        [-3000, 'east'],
      ] as const) {
        const match = staged(twoTargets, [...tanks(us, 0, -2000, 4), ...tanks(them, x, 0, 3)]);
        for (const i of [0, 1, 2]) reveal(match, `${them}${i}`);
        expect(objectives(match.run(3))).to.eql([expected]);
      }
    });

    it('holds what it has while it is ahead and no stronger', () => {
      const points = [
        { id: 'home', at: [0, -3000], owner: us },
        { id: 'front', at: [0, -1000], owner: us },
        { id: 'theirs', at: [0, 3000], owner: them },
      ];
      expect(objectives(staged(points, tanks(us, 0, -3000, 4)).run(3))).to.have.members(['home', 'front']);
    });
  }));
