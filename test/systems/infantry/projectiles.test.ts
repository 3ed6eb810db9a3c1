import { expect } from 'chai';
import { MOST_PROJECTILES, STRUCK } from '../../../src/components/projectiles.ts';
import { MemberState, Stance } from '../../../src/components/squad.ts';
import { isUnderFire } from '../../../src/rules/world.ts';
import { launchProjectile } from '../../../src/rules/player/launch.ts';
import { foe, mean, rifleman, seedsOf, wallAt } from '../../support/rifleman.ts';
import { content, idOf, onEitherSide, record, timeUntil, unitNamed } from '../../support/staging.ts';

const [BULLET] = content.projectileTypes;

/** Sends one bullet with no spread, and says what it struck and what damage that did. */
function shoot(player, from, direction, seconds = 0.05) {
  const [impacts, hits] = [record(player.match, 'impact'), record(player.match, 'hit')];
  launchProjectile(player.world, BULLET, player.id, 0, from, direction);
  player.wait(seconds);
  return { struck: STRUCK[impacts[0]?.detail], at: impacts[0]?.at, damage: hits[0]?.amount };
}

const EAST = { x: 1, y: 0, z: 0 };

/** What a level bullet from 2 m away strikes, `aside` of a man's place and `height` above his feet. */
function strikeOn(stance, aside, height, heading = 270) {
  const player = rifleman({ units: [foe('sniperTeam', 300, { heading })] });
  const member = idOf(player.match, 'foe') * 5;
  player.world.slots.stance[member] = player.world.slots.lastStance[member] = stance;
  player.world.slots.state[member + 1] = MemberState.absent;
  const { x, y, z } = player.manAt('foe', 0, height);
  return shoot(player, { x: x - 2, y, z: z + aside }, EAST, 1 / 120).struck;
}

describe('a bullet', () => {
  it('meets a standing man as a capsule 0.3 in radius and 1.8 high', () => {
    expect([0.29, 0.31].map((aside) => strikeOn(Stance.standing, aside, 1))).eql(['body', undefined]);
    expect([1.79, 1.81].map((height) => strikeOn(Stance.standing, 0, height))).eql(['head', undefined]);
  });

  it('meets his head as a sphere 0.13 in radius', () => {
    expect([0.12, 0.14].map((aside) => strikeOn(Stance.standing, aside, 1.67))).eql(['head', 'body']);
  });

  it('meets a crouched man up to 1.2', () => {
    expect([1.19, 1.21].map((height) => strikeOn(Stance.crouched, 0, height))).eql(['head', undefined]);
  });

  it('meets a prone man 1.8 long and 0.4 high, head foremost', () => {
    const sideOn = (aside, height) => strikeOn(Stance.prone, aside, height, 0);
    expect([-0.91, -0.89, 0.77, 0.91].map((aside) => sideOn(aside, 0.2))).eql([
      undefined,
      'body',
      'head',
      undefined,
    ]);
    expect([0.39, 0.41].map((height) => sideOn(0, height))).eql(['body', undefined]);
  });

  for (const [metres, damage] of [
    [20, 25],
    [50, 25],
    [175, 21.5],
    [300, 18],
    [400, 18],
  ]) {
    it(`does ${damage} damage at ${metres} m`, () => {
      const player = rifleman({ units: [foe('sniperTeam', 650)] });
      const { x, z } = player.manAt('foe', 0, 0);
      expect(shoot(player, { x: x - metres, y: 1.5, z }, EAST, 0.6).damage).closeTo(damage, 0.02);
    });
  }

  it('passes through no man, wherever in a tick’s flight he stands', () => {
    for (let metres = 10; metres < 17.5; metres += 0.5) {
      const player = rifleman({ units: [foe('sniperTeam', 300)] });
      const { x, z } = player.manAt('foe', 0, 0);
      expect(shoot(player, { x: x - metres, y: 1, z }, EAST).struck).equal('body');
    }
  });

  it('hits a running man where he is at that moment', () => {
    const player = rifleman({ units: [foe('sniperTeam', 300, { goTo: [300, 200] })] }).wait(5);
    const { x, y, z } = player.manAt('foe', 0, 1);
    expect(z).above(10);
    expect(shoot(player, { x: x - 1, y, z }, EAST).at.x).closeTo(x - 0.3, 0.001);
  });

  it('stops at a thin wall, the ground and water', () => {
    const behindWall = rifleman({ map: wallAt(299, 3, 0.1), units: [foe('sniperTeam', 302)] });
    const { z } = behindWall.manAt('foe', 0, 0);
    expect(shoot(behindWall, { x: 297, y: 1, z }, EAST)).include({ struck: 'obstacle', damage: undefined });
    const down = { x: 0, y: -1, z: 0 };
    expect(shoot(rifleman(), { x: 9, y: 5, z: 0 }, down).struck).equal('ground');
    const lake = rifleman({ map: { lakes: [{ at: [300, 0], radius: 100 }] } });
    expect(shoot(lake, { x: 300, y: 5, z: 0 }, down).struck).equal('water');
  });

  it('flies through friends, and does a friendly vehicle no harm', () => {
    const friends = [
      foe('sniperTeam', 20, { side: 'coalition' }),
      foe('truck', 40, { name: 'truck', side: 'coalition' }),
    ];
    const player = rifleman({ units: friends });
    const { z } = player.manAt('foe', 0, 0);
    expect(shoot(player, { x: 10, y: 1, z }, EAST).struck).equal('vehicle');
    expect(player.match.report().units.map(({ hp }) => hp)).eql([16, 70]);
  });

  for (const [type, facing, heading, damage] of [
    ['truck', 'front', 270, 2],
    ['truck', 'side', 0, 2.4],
    ['truck', 'side, 65 degrees from astern', 155, 2.4],
    ['truck', 'rear, 55 degrees from astern', 145, 3],
    ['tank', 'front', 270, 0.2],
  ]) {
    it(`does ${damage} to a ${type}’s ${facing}`, () => {
      const player = rifleman({ units: [foe(type, 30, { heading })] });
      const before = unitNamed(player.match, 'foe').hp;
      expect(shoot(player, { x: 0, y: 1, z: 0 }, EAST).damage).closeTo(damage, 1e-6);
      expect(before - unitNamed(player.match, 'foe').hp).closeTo(damage, 1e-4);
    });
  }

  it('meets a vehicle as it is tilted by a slope', () => {
    const map = { ridges: [{ from: [300, -700], to: [300, 700], height: 40, width: 300 }] };
    const heightAt = (ahead) => {
      const player = rifleman({ map, units: [foe('tank', 225, { heading: 90 })] });
      return shoot(player, { x: 225 + ahead, y: 50, z: 0 }, { x: 0, y: -1, z: 0 }).at.y;
    };
    expect(heightAt(1.5) - heightAt(-1.5)).above(0.7);
  });

  it('suppresses a squad that it nearly hits, which turns to face it', () => {
    const isSuppressedBy = (height) => {
      const player = rifleman({ units: [foe('rifleSquad', 30, { heading: 0 })] });
      const squad = idOf(player.match, 'foe');
      shoot(player, { x: 0, y: height, z: 0 }, EAST);
      return isUnderFire(player.world, squad) && Math.sin(player.world.squad.threatHeading[squad]) < -0.99;
    };
    expect([3, 6].map(isSuppressedBy)).eql([true, false]);
  });

  it('gives up its row when it is spent, or is the oldest in a full pool', () => {
    const player = rifleman();
    const launch = () =>
      launchProjectile(player.world, BULLET, player.id, 0, { x: 0, y: 9, z: 0 }, { x: 0, y: 1, z: 0 });
    launch();
    player.wait(0.5);
    for (let i = 0; i < MOST_PROJECTILES; i++) launch();
    expect([...new Set(player.world.projectiles.launchTick)]).eql([60]);
    expect(player.wait(2.1).world.inFlight.count[0]).equal(0);
  });
});

function isAlive({ world, match }, slot) {
  return world.slots.state[idOf(match, 'foe') * 5 + slot] === MemberState.alive;
}

describe('the rifleman’s fire', () => {
  onEitherSide((us, them) => {
    it('check 10: kills two men of a full squad, which has 24 HP and 3 men standing', () => {
      const player = rifleman({ player: { side: us }, units: [foe('rifleSquad', 15, { side: them })] });
      const hits = record(player.match, 'hit');
      player.hold({ aim: true }).wait(0.3);
      for (const slot of [3, 4]) {
        for (let shot = 0; shot < 20 && isAlive(player, slot); shot++) {
          player
            .aimAt(player.manAt('foe', slot, 0.25))
            .tap('fire')
            .wait(0.5);
        }
      }
      expect(unitNamed(player.match, 'foe')).include({ hp: 24, members: 3 });
      expect([0, 1, 2, 3, 4].map((slot) => isAlive(player, slot))).eql([true, true, true, false, false]);
      expect(hits.map(({ detail }) => detail)).eql([0, 0, 0, 1, 0, 0, 0, 1]);
      expect(player.match.report().player.kills).equal(2);
    });
  });

  it('on the sights, hits a standing man at 100 m about 70% of the time, and kills him in 0.7 s', () => {
    const staged = rifleman({ units: [foe('rifleSquad', 100)] });
    const squad = idOf(staged.match, 'foe');
    const [shots, hits] = [record(staged.match, 'playerFired'), record(staged.match, 'hit')];
    const times = [];
    let shotsLanded = 0;
    for (const player of seedsOf(staged, 100)) {
      const chest = player.manAt('foe', 0, 1);
      player.hold({ aim: true }).wait(0.25).hold({ fire: true });
      shots.length = 0;
      const isDown = () => {
        // He is a target on a range: he does not duck.
        player.world.unit.underFireUntil[squad] = player.world.weapon.target[squad] = 0;
        player.aimAt(chest);
        return !isAlive(player, 0);
      };
      const time = timeUntil(player.match, isDown, 2.5);
      times.push(time - 0.25);
      shotsLanded += shots.filter((shot) => shot.time < time - 0.11).length;
    }
    expect(hits.length / shotsLanded).within(0.6, 0.8);
    expect(mean(times)).closeTo(0.7, 0.7 * 0.3);
  });
});
