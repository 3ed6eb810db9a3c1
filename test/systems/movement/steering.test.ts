import { expect } from 'chai';
import { hasArrived } from '../../../src/rules/travel.ts';
import { distanceBetween, distanceTo, typeOf } from '../../../src/rules/world.ts';
import { canStand } from '../../../src/space/footing.ts';
import { stage, timeUntil } from '../../support/staging.ts';

/** Runs until all have arrived, checking on the way that nobody stands where they could not. */
function travel(map, units, seconds, onTheWay = () => {}) {
  const match = stage({ map, units: units.map((unit) => ({ side: 'coalition', ...unit })) });
  const { world } = match;
  const ids = world.lists.living.toArray();
  const time = timeUntil(
    match,
    () => {
      if (world.tick % 12 !== 0) return false;
      for (const id of ids)
        expect(
          canStand(world.field, typeOf(world, id).mobility, world.transform.x[id], world.transform.z[id]),
        ).to.equal(true);
      onTheWay(world, ids);
      return ids.every((id) => !units[id - 1].goTo || hasArrived(world, id));
    },
    seconds,
  );
  expect(time).to.be.at.most(seconds);
  return {
    world,
    time,
    missedBy: ids.map((id) => (units[id - 1].goTo ? distanceTo(world, id, ...units[id - 1].goTo) : 0)),
  };
}

const river = {
  course: [
    [0, -2100],
    [0, 2100],
  ],
  width: 40,
};
const road = [
  [-900, 0],
  [900, 0],
];

describe('steering', () => {
  it('walks a squad at 5 m/s', () => {
    expect(travel({}, [{ type: 'rifleSquad', at: [0, 0], goTo: [300, 400] }], 110).time).to.be.closeTo(
      100,
      1,
    );
  });

  it('drives a tank at 16 m/s on a road and 11 off it', () => {
    const topSpeed = (map) => {
      let top = 0;
      travel(
        map,
        [{ type: 'tank', at: [-400, 0], heading: 90, goTo: [400, 0] }],
        100,
        ({ motion }) => (top = Math.max(top, motion.x[1])),
      );
      return top;
    };
    expect(topSpeed({ roads: [road] })).to.be.closeTo(16, 0.01);
    expect(topSpeed({})).to.be.closeTo(11, 0.01);
  });

  for (const type of ['rifleSquad', 'tank', 'lightVehicle']) {
    it(`gets ${type} out of a three-sided yard`, () => {
      const walls = [
        [
          [20, 0],
          [1, 40, 3],
        ],
        [
          [0, 20],
          [40, 1, 3],
        ],
        [
          [0, -20],
          [40, 1, 3],
        ],
      ];
      const props = walls.map(([at, size]) => ({ kind: 'wall', at, size }));
      expect(
        travel({ props }, [{ type, at: [0, 0], heading: 90, goTo: [100, 0] }], 90).missedBy[0],
      ).to.be.below(3);
    });

    it(`takes ${type} to the near bank for a goal across water`, () => {
      const { world } = travel({ rivers: [river] }, [{ type, at: [-300, 0], goTo: [300, 0] }], 120);
      expect(world.transform.x[1]).to.be.within(-90, 0);
    });

    it(`takes ${type} to the foot of a cliff for a goal on it`, () => {
      const ridges = [{ from: [0, -2100], to: [0, 2100], height: 150, width: 150 }];
      const { world } = travel({ ridges }, [{ type, at: [-300, 0], goTo: [-35, 0] }], 120);
      expect(world.transform.x[1]).to.be.within(-140, -40);
    });
  }

  it('keeps a convoy 25 m apart', () => {
    const column = [0, 1, 2].map((i) => ({
      type: i === 0 ? 'tank' : 'apc',
      at: [-800 - i * 12, 0],
      heading: 90,
      goTo: [800 - i * 30, 0],
    }));
    const gaps = [];
    travel({ roads: [road] }, column, 150, (world) => {
      if (Math.abs(world.transform.x[1]) < 300)
        gaps.push(distanceBetween(world, 1, 2), distanceBetween(world, 2, 3));
    });
    for (const gap of gaps) expect(gap).to.be.closeTo(25, 3);
    expect(gaps.length).to.be.above(100);
  });

  it('gets twenty vehicles over one bridge from both ends, without any driving through another', () => {
    const types = ['tank', 'apc', 'truck', 'lightVehicle', 'airDefence'];
    const vehicles = Array.from({ length: 20 }, (_, i) => {
      const bank = i % 2 === 0 ? 1 : -1;
      return {
        type: types[i % 5],
        at: [bank * (120 + i * 8), (i % 3) * 15 - 15],
        heading: bank * -90,
        goTo: [-bank * (500 + i * 8), 40],
      };
    });
    let nearest = Infinity;
    const { missedBy } = travel({ rivers: [river], roads: [road] }, vehicles, 180, (world, ids) => {
      for (const a of ids)
        for (const b of ids) if (a < b) nearest = Math.min(nearest, distanceBetween(world, a, b));
    });
    expect(Math.max(...missedBy)).to.be.below(15);
    expect(nearest).to.be.above(2.2);
  });

  it('stops beside a unit that stands on its goal', () => {
    const { missedBy } = travel(
      {},
      [
        { type: 'tank', at: [0, 0], goTo: [0, 100] },
        { type: 'tank', at: [0, 100] },
      ],
      60,
    );
    expect(missedBy[0]).to.be.within(5, 15);
  });

  it('halts infantry to shoot back only within 200 m', () => {
    const stoppedAt = (z) => {
      const units = [
        { type: 'rifleSquad', side: 'coalition', at: [-300, 0], goTo: [300, 0] },
        { type: 'truck', side: 'vpa', at: [0, z] },
      ];
      const match = stage({ units });
      match.world.unit.hp[2] = 1e6;
      return match.run(125).world.transform.x[1];
    };
    expect(stoppedAt(210)).to.be.closeTo(300, 1);
    expect(stoppedAt(120)).to.be.closeTo(-160, 2);
  });
});
