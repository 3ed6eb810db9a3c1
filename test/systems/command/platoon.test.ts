import { expect } from 'chai';
import { PLATOON_STATES } from '../../../src/components/platoon.ts';
import { hurtMember, hurtVehicle } from '../../../src/rules/damage.ts';
import { distanceTo } from '../../../src/rules/world.ts';
import { idOf, stage, timeUntil } from '../../support/staging.ts';

/** Two squads and a vehicle, 1.5 km by road from a neutral point at the centre. */
function advance(vehicle = 'apc', others = []) {
  const match = stage({
    map: {
      points: [{ id: 'A', at: [0, 0] }],
      roads: [
        [
          [-1700, 0],
          [0, 0],
        ],
      ],
      props: [-20, 20].map((z) => ({ kind: 'sandbags', at: [10, z], size: [1, 6, 1] })),
    },
    commanders: true,
    units: [
      { name: 'first', type: 'rifleSquad', side: 'coalition', at: [-1500, 20] },
      { name: 'second', type: 'rifleSquad', side: 'coalition', at: [-1500, -20] },
      { name: 'vehicle', type: vehicle, side: 'coalition', at: [-1600, 0], heading: 90 },
      ...others,
    ],
  });
  const { world } = match;
  const [first, second, carrier] = ['first', 'second', 'vehicle'].map((name) => idOf(match, name));
  const platoon = world.entities.resolve(world.unit.platoon[first]);
  const state = () => PLATOON_STATES[world.platoon.state[platoon]];
  const until = (holds, seconds = 400) => {
    const time = timeUntil(match, holds, seconds);
    expect(time, `${holds}`).to.be.below(Infinity);
    return time;
  };
  return { match, world, first, second, carrier, state, until, toPoint: (id) => distanceTo(world, id, 0, 0) };
}

describe('a platoon', () => {
  it('boards, rides to 350 m short, dismounts in 5 s, assaults and holds', () => {
    const { world, first, second, carrier, state, until, toPoint } = advance();
    until(() => world.vehicle.passengers[carrier] === 10, 60);
    expect(state()).to.equal('move');
    const stopped = until(() => state() === 'dismount', 120);
    expect(toPoint(carrier)).to.be.closeTo(350, 60);
    expect(until(() => state() === 'assault') - stopped).to.be.closeTo(5, 0.1);
    expect(world.vehicle.passengers[carrier]).to.equal(0);
    until(() => state() === 'hold');
    expect(Math.max(toPoint(first), toPoint(second))).to.be.below(50);
    expect(toPoint(carrier)).to.be.within(200, 600);
  });

  it('walks when its vehicle has no seats', () => {
    const { world, state, until } = advance('tank');
    until(() => world.lists.passengers.count > 0 || state() === 'hold');
    expect(state()).to.equal('hold');
  });

  it('walks on when its vehicle is destroyed', () => {
    const { match, world, carrier, state, until } = advance();
    until(() => world.transform.x[carrier] > -1550);
    hurtVehicle(world, carrier, 1e4, 9, 0);
    until(() => state() === 'hold');
    expect(match.report().points[0].owner).to.equal('coalition');
  });

  it('is not halted by one member that cannot move', () => {
    const { world, second, first, state, until, toPoint } = advance('tank');
    until(() => {
      world.transform.x[second] = -900;
      return state() === 'hold';
    });
    expect(toPoint(first)).to.be.below(50);
  });

  it('dismounts when it is ambushed', () => {
    const ambush = { type: 'antiTankSquad', side: 'vpa', at: [-1100, 60] };
    const { world, carrier, state, until, toPoint } = advance('apc', [ambush]);
    world.unit.hp[carrier] = 1e6;
    until(() => state() === 'dismount');
    expect(toPoint(carrier)).to.be.above(600);
  });

  it('retreats under 35%, and rallies 20 s after arriving', () => {
    const { match, world, first, second, carrier, state, until } = advance('tank');
    match.run(20);
    hurtVehicle(world, carrier, 1e4, 9, 0);
    for (const slot of [0, 1, 2, 3, 4]) hurtMember(world, first, slot, 8, 0);
    expect(match.run(2) && state()).to.equal('move');
    hurtMember(world, second, 0, 8, 0);
    until(() => state() === 'retreat', 1);
    const arrived = until(() => distanceTo(world, second, -1600, 0) < 20 && world.motion.x[second] === 0);
    expect(until(() => state() === 'rally') - arrived).to.be.within(20, 22);
  });

  it('takes a point with its vehicle when it has no infantry', () => {
    const units = [{ type: 'tank', side: 'vpa', at: [700, 0] }];
    const match = stage({ map: { points: [{ id: 'A', at: [0, 0] }] }, commanders: true, units });
    expect(match.run(150).report().points[0].owner).to.equal('vpa');
  });
});
