import { expect } from 'chai';
import { DeathCause } from '../../../src/components/soldier.ts';
import { foe, holding, startDetected } from '../../support/rifleman.ts';
import { idOf, record, timeUntil, unitNamed } from '../../support/staging.ts';

/** Fires one round at a place, and gives each wound with the distance of its man from the burst. */
function shell(player, place, speed) {
  const [hits, bursts] = ['hit', 'exploded'].map((type) => record(player.match, type));
  player.aimAt(place, speed).tap('fire').wait(2);
  return hits.map(({ at, amount }) => ({
    amount,
    metres: Math.hypot(at.x - bursts[0].at.x, at.z - bursts[0].at.z),
  }));
}

describe('the grenade launcher', () => {
  it('lobs a grenade at 75 m/s', () => {
    const player = holding('grenadeLauncher');
    const bursts = record(player.match, 'exploded');
    player.hold({ pitch: 15 }).tap('fire').wait(5);
    expect(bursts[0].at.x).closeTo((75 ** 2 * Math.sin(Math.PI / 6)) / 9.81 + 6, 2);
    expect(player.left).equal(5);
  });

  it('does 100 at the centre, and evenly less out to 5 m', () => {
    const player = holding('grenadeLauncher', { units: [foe('rifleSquad', 20)] }).wait(2);
    const man = player.manAt('foe', 0, 0);
    const wounds = shell(player, { ...man, z: man.z + 1 }, 75);
    expect(wounds.length).within(2, 4);
    for (const { amount, metres } of wounds) expect(amount).closeTo(100 * (1 - metres / 5), 0.01);
  });

  for (const [type, damage] of [
    ['lightVehicle', 72],
    ['apc', 60],
    ['tank', 6],
  ]) {
    it(`does 60 with penetration 2: ${damage} to the front of the ${type}`, () => {
      const player = holding('grenadeLauncher', { units: [foe(type, 30)] });
      expect(shell(player, { x: 30, y: 1, z: 0 }, 75)[0].amount).closeTo(damage, 1e-6);
    });
  }

  it('hurts him too, at his own feet', () => {
    const player = holding('grenadeLauncher');
    const deaths = record(player.match, 'playerDied');
    player.hold({ pitch: -60 }).tap('fire').wait(2.1).tap('fire').wait(0.2);
    expect(deaths[0].detail).equal(DeathCause.ownBlast);
  });
});

describe('the anti-tank rocket', () => {
  for (const [facing, heading, damage, rockets] of [
    ['front', 270, 120, 3],
    ['side', 0, 144, 3],
    ['rear', 90, 180, 2],
  ]) {
    it(`does ${damage} to a tank’s ${facing}, so that it takes exactly ${rockets}`, () => {
      const player = holding('antiTankRocket', { units: [foe('tank', 150, { heading })] });
      const hits = record(player.match, 'hit');
      for (let shot = 0; shot < 3; shot++) player.aimAt({ x: 147, y: 1.2, z: 0 }, 150).tap('fire').wait(3.6);
      expect(hits.map(({ amount }) => amount)).eql(Array(rockets).fill(damage));
      expect(hits[0].time).closeTo(0.5 + 147 / 150, 0.03);
      expect([unitNamed(player.match, 'foe').hp, player.left]).eql([0, 0]);
    });
  }

  it('does 100 to the men within 3 m', () => {
    const player = holding('antiTankRocket', { units: [foe('rifleSquad', 20)] }).wait(2);
    const man = player.manAt('foe', 0, 0);
    const wounds = shell(player, { ...man, z: man.z + 1 }, 150);
    expect(wounds).not.empty;
    for (const { amount, metres } of wounds) expect([amount, metres <= 3]).eql([100, true]);
  });
});

describe('the anti-air missile', () => {
  function onHelicopter(more) {
    const player = holding('antiAirMissile', {
      map: { size: 3000 },
      units: [foe('attackHelicopter', 700, more)],
    });
    const { x, y, z } = player.world.transform;
    const id = idOf(player.match, 'foe');
    return player.aimAt({ x: x[id], y: y[id], z: z[id] }, Infinity);
  }

  it('locks in 1.5 s, then fires, and chases down a helicopter that is crossing', () => {
    const player = onHelicopter({ goTo: [700, 1200] });
    const [locks, launches, hits] = ['locked', 'used', 'hit'].map((type) => record(player.match, type));
    player.hold({ aim: true, fire: true }).wait(6);
    expect(locks[0].time).closeTo(0.5 + 1.5, 0.03);
    expect(launches[0].time).equal(locks[0].time);
    expect(hits[0].at.z).above(20);
    expect(hits[0]).include({ amount: 260 * 1.2, detail: 1 });
  });

  it('does not fire without a lock, nor lock on the ground', () => {
    expect(onHelicopter().hold({ fire: true }).wait(3).left).equal(2);
    const atTank = holding('antiAirMissile', { units: [foe('tank', 200)] });
    expect(atTank.hold({ aim: true, fire: true }).wait(3).left).equal(2);
  });
});

describe('the smoke grenade', () => {
  it('makes a cloud 8 m in radius, through which no bot fires at him for 20 s', () => {
    const player = holding('smokeGrenade', { units: [foe('tank', 200, { holdFire: false })] });
    const { world, match } = startDetected(player);
    const shots = record(match, 'fired');
    match.listen(() => (world.soldier.hp[player.id] = 100));
    player.wait(3).tap('fire');
    const start = timeUntil(match, () => world.clouds.endTick[0] > 0, 3);
    player.wait(25);
    const times = shots.map(({ time }) => time - start);
    expect(world.clouds.radius[0]).equal(8);
    expect(times.filter((time) => time > 0 && time < 20)).eql([]);
    expect([Math.min(...times) < 0, Math.max(...times) > 20]).eql([true, true]);
  });

  it('blinds bots to each other too', () => {
    const friend = { type: 'rifleSquad', side: 'coalition', at: [-250, 0] };
    const player = holding('smokeGrenade', { units: [foe('rifleSquad', 100), friend] });
    const shots = record(player.match, 'fired');
    player.wait(4).tap('fire').wait(3);
    expect(shots).not.empty;
    shots.length = 0;
    player.wait(15);
    expect(shots).eql([]);
  });
});
