import { expect } from 'chai';
import { DeathCause } from '../../../src/components/soldier.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { Exposure } from '../../../src/rules/player/exposure.ts';
import { hurtPlayer } from '../../../src/rules/player/health.ts';
import { chanceAtRange, vulnerability } from '../../../src/rules/player/hit-chance.ts';
import { compileContent } from '../../../src/schema/content.ts';
import { foe, mean, Rifleman, rifleman, seedsOf, startDetected, wallAt } from '../../support/rifleman.ts';
import { content, idOf, record, timeUntil } from '../../support/staging.ts';

function underFire(type, distance, scenario = {}) {
  return startDetected(rifleman({ ...scenario, units: [foe(type, distance, { holdFire: false })] }));
}

/** What happens in some seconds of fire, once it has begun, to a player who is healed after every tick. */
function endure(player, seconds) {
  const [shots, wounds, nearMisses] = ['fired', 'playerHurt', 'nearMiss'].map((type) =>
    record(player.match, type),
  );
  player.match.listen(() => (player.world.soldier.hp[player.id] = 100));
  timeUntil(player.match, () => shots.length > 0, 5);
  player.wait(seconds - 0.05);
  return { shots, wounds, nearMisses };
}

describe('bots’ fire at the player', () => {
  for (const [type, distance, shotsIn20Seconds, damage] of [
    ['rifleSquad', 100, 100, 20],
    ['antiTankSquad', 100, 100, 20],
    ['antiAirTeam', 100, 60, 20],
    ['machineGunSquad', 100, 200, 20],
    ['sniperTeam', 100, 10, 80],
    ['tank', 100, 100, 20],
  ]) {
    it(`${type}: ${shotsIn20Seconds / 20} shots a second, for ${damage} damage`, () => {
      const { shots, wounds } = endure(underFire(type, distance), 20);
      expect(shots.length).closeTo(shotsIn20Seconds, 1);
      expect([...new Set(wounds.map(({ amount }) => amount))]).eql([damage]);
      expect(wounds).length(shots.filter(({ amount }) => amount === 1).length);
      expect(wounds[0].at).include({ x: distance, z: 0 });
    });
  }

  it('does 12.5 times its damage with a squad weapon that has no figures of its own for him', () => {
    const source = structuredClone(content.source);
    delete source.danger.smallArms.rifles;
    const scenario = { version: 1, player: {}, units: [foe('rifleSquad', 20, { holdFire: false })] };
    const { wounds } = endure(new Rifleman(createMatch(compileContent(source), { scenario })), 20);
    expect([...new Set(wounds.map(({ amount }) => amount))]).eql([25]);
  });

  it('comes only from the men who can see him', () => {
    const map = { props: [{ kind: 'wall', at: [2, 5], size: [0.5, 9.97, 3] }] };
    const { shots } = endure(underFire('rifleSquad', 60, { map }), 10);
    expect(shots.length).closeTo(30, 1);
    expect(Math.max(...shots.map(({ at }) => at.z))).below(0.5);
  });

  it('tells him of misses that pass within 1.5 m', () => {
    const { shots, nearMisses } = endure(underFire('rifleSquad', 100), 10);
    expect(nearMisses.length).within(5, shots.length / 2);
    for (const { at } of nearMisses) expect(Math.hypot(at.x, at.y - 1.65, at.z)).within(0.49, 1.5);
  });

  for (const [type, weapon, distance, difficulty, chance] of [
    ['rifleSquad', 'rifles', 100, 'normal', 0.25 * (15 / 16)],
    ['rifleSquad', 'rifles', 100, 'easy', 0.25 * (15 / 16) * 0.6],
    ['rifleSquad', 'rifles', 100, 'hard', 0.25 * (15 / 16) * 1.3],
    ['rifleSquad', 'rifles', 0, 'normal', 0.5],
    ['machineGunSquad', 'squadMachineGun', 400, 'normal', 0],
    ['sniperTeam', 'sniperRifles', 400, 'normal', 0.35 * 0.75],
    ['tank', 'tankMachineGun', 300, 'normal', 0.13],
  ]) {
    it(`${type} at ${distance} m, on ${difficulty}: a chance of ${chance.toFixed(3)}`, () => {
      const { world, match } = underFire(type, 100, { difficulty });
      const weaponType = content.weaponTypes.find(({ id }) => id === weapon);
      expect(chanceAtRange(world, idOf(match, 'foe'), weaponType, distance)).closeTo(chance, 1e-3);
    });
  }

  it('hits less for his stance, his pace and his cover', () => {
    const shareFor = (held, exposure = Exposure.open) => {
      const { world, id } = rifleman().hold(held).wait(1);
      return vulnerability(world, id, exposure);
    };
    expect(['standing', 'crouched', 'prone'].map((stance) => shareFor({ stance }))).eql([1, 0.7, 0.45]);
    expect([false, true].map((sprint) => shareFor({ move: [0, 1], sprint }))).eql([0.8, 0.6]);
    expect(shareFor({}, Exposure.partlyHidden)).equal(0.5);
  });

  for (const [name, type, distance, scenario, seconds] of [
    ['a rifle squad kills him standing at 100 m', 'rifleSquad', 100, {}, 4.3],
    [
      'and crouched, partly hidden',
      'rifleSquad',
      100,
      { player: { stance: 'crouched' }, map: wallAt(0.5, 0.9) },
      12,
    ],
    ['a sniper team kills him at 400 m', 'sniperTeam', 400, {}, 15],
    ['a tank’s machine gun kills him at 300 m', 'tank', 300, {}, 8],
  ]) {
    it(`${name} in ${seconds} s, over 100 seeds`, () => {
      const staged = underFire(type, distance, scenario);
      const shots = record(staged.match, 'fired');
      const times = [];
      for (const player of seedsOf(staged, 100)) {
        shots.length = 0;
        times.push(timeUntil(player.match, () => player.hp === 0, 180) - shots[0].time);
      }
      expect(mean(times)).closeTo(seconds, seconds * 0.3);
    });
  }
});

describe('the player’s health', () => {
  it('starts at 100, and comes back at 5 a second after 8 s unhurt', () => {
    const player = rifleman().wait(1);
    expect(player.hp).equal(100);
    hurtPlayer(player.world, player.id, 60, DeathCause.fell, 0);
    expect(player.wait(8).hp).equal(40);
    expect(player.wait(2).hp).closeTo(50, 1e-6);
    expect(player.wait(20).hp).equal(100);
  });
});
