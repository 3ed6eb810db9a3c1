import { expect } from 'chai';
import { leaderOf } from '../../../src/rules/platoon.ts';
import { influenceAtPoints } from '../../../src/systems/command/commander/strategist-influence.ts';
import { idOf, onEitherSide, stage } from '../../support/staging.ts';

describe('the strategist', () =>
  onEitherSide((us, them) => {
    const side = us === 'coalition' ? 0 : 1;
    const bases = { [us]: [0, -3500], [them]: [0, 3500] };
    const tanks = (owner, x, z, count) =>
      Array.from({ length: count }, (_, i) => ({
        ...(owner === them && { name: `${owner}${i}` }),
        type: 'tank',
        side: owner,
        at: [x + i * 20, z],
        holdFire: true,
      }));
    const staged = (points, units) =>
      stage({ map: { size: 8000, bases, points }, commanders: true, units }, { strategist: us });
    const squads = (count, z) =>
      Array.from({ length: count }, (_, i) => ({ type: 'rifleSquad', side: us, at: [i * 10, z] }));
    /** By point, how many have orders for it. An army's last platoon is its reserve, and is left out. */
    const platoonsAt = ({ world }, isCounted = (_id: number) => true) => {
      const counts: Record<string, number> = {};
      for (const id of world.lists.groundPlatoons.toArray()) {
        if (world.platoon.side[id] !== side || world.platoon.isReserve[id] || !isCounted(id)) continue;
        const point = world.field.points[world.order.point[id]].id;
        counts[point] = (counts[point] ?? 0) + 1;
      }
      return counts;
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

    it('leaves out the point where the enemy is known to be stronger', () => {
      const points = [
        ...twoTargets,
        { id: 'left', at: [-300, -3000], owner: us },
        { id: 'right', at: [300, -3000], owner: us },
      ];
      for (const [x, expected] of [
        [3000, 'west'],
        [-3000, 'east'],
      ] as const) {
        const match = staged(points, [
          ...tanks(us, 0, -2500, 2),
          ...tanks(us, -x, -500, 3),
          ...tanks(us, x, -500, 3),
          ...tanks(them, x, 0, 3),
        ]);
        for (const i of [0, 1, 2]) reveal(match, `${them}${i}`);
        expect(Object.keys(platoonsAt(match.run(3)))).to.have.members([expected, 'left', 'right']);
      }
    });

    const threeOfFour = [
      { id: 'west', at: [-900, -1000], owner: us },
      { id: 'middle', at: [0, -1000], owner: us },
      { id: 'east', at: [900, -1000], owner: us },
      { id: 'theirs', at: [0, 1000], owner: them },
    ];

    it('spreads over what it holds once that is enough, but goes for the player’s focus', () => {
      const army = () => staged(threeOfFour, tanks(us, 0, -1200, 7));
      expect(platoonsAt(army().run(3))).to.eql({ west: 2, middle: 2, east: 2 });
      const focused = army();
      focused.world.armies.focus[side] = 4;
      expect(platoonsAt(focused.run(3))).to.eql({ west: 1, theirs: 5 });
    });

    it('gives no place of the infantry’s to a vehicle alone', () => {
      const match = staged(threeOfFour, [...squads(6, -1200), ...tanks(us, -900, -1200, 7)]).run(3);
      const onFoot = (id) => match.world.squad.has[leaderOf(match.world, id)] === 1;
      expect(platoonsAt(match, onFoot)).to.eql({ west: 1, middle: 1, east: 1 });
    });

    it('sends only a point’s surplus to retake another', () => {
      const match = staged(threeOfFour, squads(14, -1000)).run(240);
      expect(platoonsAt(match)).to.eql({ west: 2, middle: 2, east: 2 });
      const { points } = match.world;
      [points.owner[2], points.value[2]] = [1 - side, -points.value[2]];
      match.world.armies.focus[side] = 3;
      expect(platoonsAt(match.run(5))).to.eql({ west: 1, middle: 1, east: 4 });
    });

    it('calls no platoon from beyond its reach', () => {
      const apart = [-3000, 3000].map((x, i) => ({ id: ['west', 'east'][i], at: [x, 0], owner: us }));
      expect(platoonsAt(staged(apart, tanks(us, -3000, -200, 5)).run(3))).to.eql({ west: 4 });
    });
  }));
