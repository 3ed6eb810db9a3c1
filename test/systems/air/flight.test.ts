import { expect } from 'chai';
import { Intent } from '../../../src/components/aircraft.ts';
import { floorAt, flyTo } from '../../../src/rules/aircraft.ts';
import { hurtVehicle } from '../../../src/rules/damage.ts';
import { distanceTo } from '../../../src/rules/world.ts';
import { onEitherSide, record, stage, timeUntil, unitNamed } from '../../support/staging.ts';

const heightOf = (world, id) =>
  world.transform.y[id] - floorAt(world, world.transform.x[id], world.transform.z[id]);
const alone = (type, more, map = {}) =>
  stage({ map, units: [{ type, side: 'coalition', at: [-1500, 0], heading: 90, ...more }] });

function watch(match, seconds, measure) {
  return Array.from({ length: seconds * 10 }, () => measure(match.run(0.1).world));
}

describe('flight', () => {
  it('holds a helicopter in a hover until it is sent somewhere', () => {
    const { world } = alone('attackHelicopter').run(30);
    expect(distanceTo(world, 1, -1500, 0)).to.be.below(1);
    expect(heightOf(world, 1)).to.be.above(30);
  });

  for (const type of ['attackHelicopter', 'jet']) {
    it(`keeps ${type} clear of a steep ridge`, () => {
      const ridges = [{ from: [0, -4000], to: [0, 4000], height: 400, width: 900 }];
      const match = alone(type, { at: [-3000, 0], goTo: [2500, 0] }, { size: 8000, ridges });
      expect(Math.min(...watch(match, 160, (world) => heightOf(world, 1)))).to.be.above(15);
      expect(distanceTo(match.world, 1, 2500, 0)).to.be.below(type === 'jet' ? 900 : 1);
    });

    it(`banks ${type} into its turns`, () => {
      const match = alone(type, { at: [0, 0] });
      flyTo(match.world, 1, Intent.patrol, 0, 0);
      const turns = watch(match.run(30), 20, ({ motion, transform }) => [
        motion.turnRate[1],
        transform.roll[1],
      ]);
      for (const [turnRate, roll] of turns) expect(roll * Math.sign(turnRate)).to.be.above(0.1);
    });
  }

  it('keeps a jet at speed and inside a small map', () => {
    const match = alone('jet', { at: [1200, 0] }, { size: 3000 });
    const track = watch(match.run(15), 120, ({ transform, motion }) => [
      Math.max(Math.abs(transform.x[1]), Math.abs(transform.z[1])),
      Math.hypot(motion.x[1], motion.z[1]),
    ]);
    expect(Math.max(...track.map(([out]) => out))).to.be.below(1490);
    expect(Math.min(...track.map(([, speed]) => speed))).to.be.above(140);
  });

  it('lands a helicopter gently on its spot', () => {
    const match = alone('transportHelicopter', { landed: true });
    flyTo(match.world, 1, Intent.land, -500, 300);
    const sinking = watch(match, 70, (world) => (heightOf(world, 1) < 2 ? -world.motion.y[1] : 0));
    expect(Math.max(...sinking)).to.be.within(0.5, 2.5);
    expect(match.world.aircraft.isOnGround[1]).to.equal(1);
    expect(distanceTo(match.world, 1, -500, 300)).to.be.below(2);
  });

  it('makes pass after pass at a target', () => {
    const units = [
      { type: 'attackHelicopter', side: 'coalition', at: [-1200, 0], heading: 90 },
      { type: 'apc', side: 'vpa', at: [0, 0] },
    ];
    const match = stage({ units });
    match.world.unit.hp[2] = 1e6;
    flyTo(match.world, 1, Intent.patrol, 0, 0);
    const isClose = watch(match, 150, (world) => distanceTo(world, 1, 0, 0) < 300);
    expect(isClose.filter((close, i) => close && !isClose[i - 1]).length).to.be.at.least(3);
    expect(match.world.unit.hp[2]).to.be.below(1e6);
  });

  it('gives an aircraft no strength on a point', () => {
    const match = alone(
      'attackHelicopter',
      { at: [0, 0], landed: true },
      { points: [{ id: 'A', at: [0, 0] }] },
    );
    expect(match.run(10).report().points[0].value).to.equal(0);
  });

  onEitherSide((us) => {
    it('leaves no survivor of a loaded transport helicopter, and costs 4 tickets plus the passengers', () => {
      const squads = ['first', 'second'].map((name) => ({
        name,
        type: 'rifleSquad',
        side: us,
        at: [0, 0],
        aboard: 'lift',
      }));
      const match = stage({
        units: [{ name: 'lift', type: 'transportHelicopter', side: us, at: [0, 0] }, ...squads],
      }).run(1);
      const crashes = record(match, 'crashed');
      const before = match.report().tickets[us];
      hurtVehicle(match.world, 1, 1e4, 9, 0);
      expect(timeUntil(match, () => crashes.length === 1, 10)).to.be.within(3, 10);
      for (const name of ['lift', 'first', 'second'])
        expect(unitNamed(match, name)).to.include({ hp: 0, members: 0 });
      expect(before - match.report().tickets[us]).to.equal(14);
    });
  });
});
