import { expect } from 'chai';
import fc from 'fast-check';
import { DeathCause } from '../../../src/components/soldier.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { pushOutOfObstacles } from '../../../src/space/collision.ts';
import { isGroundPassable, surfaceAt, waterDepthAt } from '../../../src/space/footing.ts';
import { CROSSING } from '../../space/fields.ts';
import { foe, Rifleman, rifleman, wallAt } from '../../support/rifleman.ts';
import { content, record, timeUntil } from '../../support/staging.ts';

const FORWARD = { move: [0, 1] };

function highestOver(player, seconds) {
  return Math.max(...Array.from({ length: seconds * 120 }, () => player.wait(1 / 120).y));
}

/** Under the ground, where no foot can go, or with his eye in a wall. */
function isAmiss({ world: { field }, x, y, z, eyeHeight }) {
  return (
    y < surfaceAt(field, x, z) - 0.1 ||
    !isGroundPassable(field, content.soldierMobility, x, z) ||
    pushOutOfObstacles(field, { x, z }, 0.1, y + eyeHeight - 0.05, y + eyeHeight + 0.05)
  );
}

describe('the player on foot', () => {
  for (const [name, held, speed, eyeHeight] of [
    ['walks while aiming', { aim: true }, 2.8, 1.65],
    ['runs', {}, 5, 1.65],
    ['sprints', { sprint: true }, 7, 1.6],
    ['crouches', { stance: 'crouched', sprint: true }, 2, 1.1],
    ['crawls', { stance: 'prone', sprint: true }, 0.8, 0.35],
    ['runs on a diagonal', { move: [1, 1] }, 5, 1.65],
    ['backs away, and cannot sprint so,', { move: [0, -1], sprint: true }, 5, 1.65],
  ]) {
    it(`${name} at ${speed} m/s with his eye at ${eyeHeight} m`, () => {
      const player = rifleman()
        .hold({ ...FORWARD, ...held })
        .wait(1.5);
      expect(player.speed).closeTo(speed, 1e-4);
      expect(player.eyeHeight).closeTo(eyeHeight, 1e-4);
    });
  }

  it('moves right and forward of his heading', () => {
    const player = rifleman()
      .hold({ move: [1, 0] })
      .wait(1);
    expect(player.z).below(-4);
    expect(player.x).closeTo(0, 1e-6);
  });

  it('reaches a run in 0.25 s', () => {
    const player = rifleman().hold(FORWARD);
    expect(timeUntil(player.match, () => player.speed > 4.999, 1)).equal(0.25);
  });

  it('goes prone in 0.8 s and gets up in 0.6 s', () => {
    const player = rifleman().hold({ stance: 'prone' });
    expect(timeUntil(player.match, () => player.eyeHeight < 0.35001, 2)).closeTo(0.8, 0.001);
    player.hold({ stance: 'standing' });
    expect(timeUntil(player.match, () => player.eyeHeight > 1.64999, 2)).closeTo(0.8 + 0.6, 0.001);
  });

  it('sprints for 8 s, then runs until he has rested for 12', () => {
    const player = rifleman()
      .hold({ ...FORWARD, sprint: true })
      .wait(1);
    expect(timeUntil(player.match, () => player.speed < 6.99, 20)).closeTo(8, 0.02);
    player.wait(1);
    expect(timeUntil(player.match, () => player.speed > 5.01, 20)).closeTo(20, 0.03);
  });

  it('recovers from a short sprint in 1.5 times the time spent', () => {
    const player = rifleman()
      .hold({ ...FORWARD, sprint: true })
      .wait(2)
      .hold({ sprint: false });
    expect(timeUntil(player.match, () => player.world.gait.stamina[player.id] === 8, 9)).closeTo(5, 0.02);
  });

  it('jumps 0.5 m, once for each press', () => {
    const player = rifleman().hold({ jump: true });
    expect(highestOver(player, 1)).closeTo(0.5, 0.001);
    expect(highestOver(player, 1)).equal(0);
    expect(highestOver(player.hold({ jump: false }).tap('jump'), 1)).closeTo(0.5, 0.001);
  });

  it('vaults an obstacle 1.1 m high in 0.6 s', () => {
    const player = rifleman({ map: wallAt(0.6, 1.1) })
      .tap('jump')
      .wait(0.3);
    expect(player.y).closeTo(1.1, 1e-4);
    expect(timeUntil(player.match, () => player.y === 0, 2)).closeTo(0.6, 0.001);
    expect(player.x).above(1.2 + 0.34);
  });

  it('vaults what he sprints into, if he asks to, and never jumps for it', () => {
    const sprint = (vault) => rifleman({ map: wallAt(6, 1) }).hold({ move: [0, 1], sprint: true, vault });
    expect(highestOver(sprint(true), 0.6)).equal(0);
    expect(sprint(true).wait(3).x).above(8);
    expect(sprint(false).wait(3).x).below(6);
  });

  it('climbs on to an obstacle that is too deep to cross', () => {
    const player = rifleman({ map: wallAt(0.6, 1, 6) })
      .tap('jump')
      .wait(1);
    expect(player.y).closeTo(1, 1e-4);
  });

  it('cannot get over an obstacle 1.2 m high', () => {
    const player = rifleman({ map: wallAt(0.6, 1.2) })
      .hold(FORWARD)
      .tap('jump')
      .wait(2);
    expect(player.x).closeTo(0.6 - 0.35, 0.002);
  });

  it('slides along a wall that he meets at an angle', () => {
    const player = rifleman({ map: wallAt(1, 3) })
      .hold({ ...FORWARD, heading: 45 })
      .wait(2);
    expect(player.x).closeTo(1 - 0.35, 0.002);
    expect(player.z).above(6);
  });

  it('climbs a gentle ridge, and stops where one passes 45 degrees', () => {
    const ridge = (height) => ({ ridges: [{ from: [100, -700], to: [100, 700], height, width: 150 }] });
    expect(
      rifleman({ map: ridge(30) })
        .hold(FORWARD)
        .wait(30).x,
    ).above(140);
    expect(
      rifleman({ map: ridge(120) })
        .hold(FORWARD)
        .wait(30).x,
    ).below(80);
  });

  it('wades at half speed, keeps his head up, and stops at 1.2 m', () => {
    const player = rifleman({ map: { lakes: [{ at: [150, 0], radius: 100 }] } }).hold(FORWARD);
    const depth = () => waterDepthAt(player.world.field, player.x, player.z);
    timeUntil(player.match, () => depth() > 0.9, 60);
    expect(player.speed).closeTo(2.5, 0.01);
    player.wait(10);
    expect(depth()).within(1.1, 1.2);
    expect(player.hold({ stance: 'prone' }).wait(2).eyeHeight).closeTo(1.65, 1e-4);
  });

  it('crosses a river on the deck of its bridge', () => {
    const player = rifleman({ map: { ...CROSSING, size: 2400 }, player: { at: [-60, 0] } }).hold(FORWARD);
    timeUntil(player.match, () => player.x > 0, 20);
    expect(player.y).above(player.world.field.waterLevel);
    expect(player.wait(12).x).above(59);
  });

  it('loses (speed - 9) * 15 HP on landing', () => {
    const hpAfterFall = (metres) => {
      const player = rifleman();
      player.world.transform.y[player.id] = metres;
      return player.wait(3).hp;
    };
    expect(hpAfterFall(4)).equal(100);
    expect(hpAfterFall(8)).closeTo(100 - (Math.sqrt(2 * 9.81 * 8) - 9) * 15, 1.5);
    expect(hpAfterFall(20)).equal(0);
  });

  it('is stopped by the side of a parked vehicle', () => {
    const player = rifleman({ units: [foe('tank', 10, { heading: 0 })] })
      .hold(FORWARD)
      .wait(4);
    expect(player.x).closeTo(10 - 1.8 - 0.35, 0.002);
    expect(player.hp).equal(100);
  });

  it('is killed by a vehicle that drives into him', () => {
    const player = rifleman({ units: [foe('tank', 60, { goTo: [-60, 0] })] });
    const deaths = record(player.match, 'playerDied');
    player.wait(20);
    expect(deaths.map(({ detail }) => detail)).eql([DeathCause.runOver]);
  });

  it('is pushed aside by a bot soldier, but crawls on through him', () => {
    const units = [foe('sniperTeam', 3, { side: 'coalition' })];
    const man = rifleman({ units }).manAt('foe', 0, 0);
    const player = rifleman({ units, player: { at: [man.x - 1, man.z + 0.05], stance: 'prone' } });
    player.hold(FORWARD).wait(8);
    expect(player.z - man.z).above(0.3);
    expect(player.x).above(man.x + 1);
  });

  it('never ends a tick in a wall, under the ground or where no foot can go, whatever he presses', () => {
    const scenario = { version: 1, map: 'ridge', player: {} };
    const match = createMatch(content, { scenario });
    const start = match.snapshot();
    const { field, transform } = match.world;
    const input = fc.record({
      heading: fc.integer({ min: 0, max: 359 }),
      stance: fc.constantFrom('standing', 'standing', 'crouched', 'prone'),
      jump: fc.boolean(),
      sprint: fc.boolean(),
    });
    const inputs = fc.array(input, { minLength: 12, maxLength: 12 });
    const property = fc.property(fc.nat(field.cover.x.length - 1), inputs, (slot, steps) => {
      match.restore(start);
      const player = new Rifleman(match);
      transform.x[player.id] = field.cover.x[slot];
      transform.z[player.id] = field.cover.z[slot];
      transform.y[player.id] = surfaceAt(field, player.x, player.z);
      return steps.every((step) => {
        player.hold({ ...FORWARD, ...step });
        return timeUntil(match, () => isAmiss(player), 0.7) === Infinity;
      });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
