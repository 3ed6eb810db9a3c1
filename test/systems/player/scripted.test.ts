import { expect } from 'chai';
import { Task } from '../../../src/components/scripted-player.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { openSave, saveMatch } from '../../../src/modes/save.ts';
import { heightOf, vehicleOf } from '../../../src/rules/crew/aboard.ts';
import { nearestOwnPad } from '../../../src/rules/crew/pads.ts';
import { isBattleUnderWay } from '../../../src/rules/player/joining.ts';
import { scriptedPlayerSystem } from '../../../src/systems/player/scripted.ts';
import { DEGREE, foe, mean, Rifleman, wallAt } from '../../support/rifleman.ts';
import { content, idOf, record, stage, timeUntil, unitNamed } from '../../support/staging.ts';

function played(skill, { player, map, ...scenario } = {}) {
  const staged = { ...scenario, map: { size: 1400, ...map }, player: { heading: 90, ...player } };
  return new Rifleman(stage(staged, { player: skill }));
}

const HERE = { points: [{ id: 'A', at: [0, 0], radius: 8 }] };

describe('a scripted player', () => {
  for (const [skill, seconds, degrees] of [
    ['expert', 0.3, 0.5],
    ['novice', 0.8, 2],
  ]) {
    it(`${skill}: reacts in ${seconds} s, and errs by ${degrees} degrees`, () => {
      const player = played(skill, { map: HERE, units: [foe('truck', 100)] });
      const { world, match } = player;
      expect(timeUntil(match, () => world.mind.task[0] === Task.fight, 2)).closeTo(seconds, 0.02);
      const errors = Array.from({ length: 150 }, () => {
        world.unit.hp[idOf(match, 'foe')] = 70;
        world.gun.spare[player.id] = 150;
        const { heading, pitch } = player.wait(0.4).world.transform;
        const truePitch = Math.atan2(1.43 - player.eyeHeight, 100);
        return Math.hypot(heading[player.id] - Math.PI / 2, pitch[player.id] - truePitch) / DEGREE;
      });
      expect(mean(errors)).closeTo(degrees, degrees * 0.25);
    });
  }

  it('does not see behind him, or through a wall', () => {
    const seenAtOnce = (metres, map) =>
      played('expert', { map, units: [foe('rifleSquad', metres)] }).wait(0.05).world.mind.target[0] !== 0;
    expect([seenAtOnce(80), seenAtOnce(-80), seenAtOnce(80, wallAt(3, 3))]).eql([true, false, false]);
  });

  it('walks round a house to a point, and takes it', () => {
    const map = {
      points: [{ id: 'A', at: [90, 0], radius: 15 }],
      buildings: [{ at: [30, 0], size: [10, 30, 6] }],
    };
    expect(played('novice', { map }).wait(50).match.report().points[0].owner).equal('coalition');
  });

  it('steps out of a tank’s way', () => {
    const tank = { type: 'tank', side: 'coalition', at: [-60, 0], heading: 90, goTo: [100, 0] };
    expect(played('novice', { map: HERE, units: [tank] }).wait(12).hp).equal(100);
  });

  it('as an expert, kills a squad from behind sandbags that a novice falls to', () => {
    const [expert, novice] = ['expert', 'novice'].map((skill) => {
      const map = { ...HERE, ...wallAt(3, 1) };
      const { match } = played(skill, { map, units: [foe('rifleSquad', 45, { holdFire: false })] }).wait(90);
      return [match.report().player.alive, unitNamed(match, 'foe').members > 0];
    });
    expect([expert, novice]).eql([
      [true, false],
      [false, true],
    ]);
  });

  for (const [id, type, metres] of [
    ['engineer', 'apc', 90],
    ['support', 'attackHelicopter', 600],
  ]) {
    it(`as an expert ${id}, destroys an ${type} with what he carries`, () => {
      const { match } = played('expert', {
        map: HERE,
        player: { class: id },
        units: [foe(type, metres)],
      }).wait(20);
      expect(unitNamed(match, 'foe').hp).equal(0);
    });
  }

  it('as an expert, hides from a tank that he cannot hurt, and wastes no round on it', () => {
    const player = played('expert', {
      map: { ...HERE, ...wallAt(5, 1.1) },
      units: [foe('tank', 200, { holdFire: false })],
    });
    expect(player.wait(40).hp).above(0);
    expect(player.ammunition).eql([30, 150]);
  });

  it('flies a helicopter to the fight, destroys a tank, and lands at his pad to be mended', () => {
    const player = played('expert', {
      map: { size: 4000, points: [{ id: 'A', at: [900, 0] }] },
      player: { vehicle: 'own' },
      units: [
        { name: 'own', type: 'attackHelicopter', side: 'coalition', at: [-1200, 0], landed: true },
        foe('tank', 900),
      ],
    });
    const { world, match } = player;
    const own = vehicleOf(world, player.id);
    expect(timeUntil(match, () => world.wreck.has[idOf(match, 'foe')], 90)).below(90);
    expect(heightOf(world, own)).above(40);
    world.unit.hp[own] = 50;
    const mendings = record(match, 'rearmed');
    timeUntil(match, () => mendings.length > 0, 150);
    expect(mendings).length(1);
    expect(world.transform.x[own]).closeTo(nearestOwnPad(world, own).x, 30);
  });
});

describe('a match with a scripted player', () => {
  let match;
  before(() => (match = createMatch(content, { player: 'expert', seed: 3 })));

  it('has him join once the battle is under way', () => {
    expect(isBattleUnderWay(match.world)).false;
    const joined = timeUntil(match, () => match.world.lifeCount.begun[0] > 0, 151);
    expect(joined).within(20, 151);
  });

  it('brings him to the enemy within 30 s in most matches', () => {
    const waits = [1, 2, 3].map((seed) => {
      const each = createMatch(content, { player: 'expert', seed });
      timeUntil(each, () => each.world.lifeCount.begun[0] > 0, 151);
      return each.run(30).report().player.firstContactSeconds[0] ?? Infinity;
    });
    expect(waits.filter((seconds) => seconds < 30).length).at.least(2);
  });

  it('goes on alike from a save', async () => {
    const resumed = await openSave(saveMatch(match), 'test.save');
    expect(resumed.run(20).hash()).equal(match.run(20).hash());
  });

  it('is changed by him only through commands', () => {
    const { world } = match;
    const outsideHisMind = () =>
      Object.entries(match.snapshot().arrays).filter(([name]) => !/^(Mind|Threats|Li[fv]e)/.test(name));
    const commands = [];
    const play = scriptedPlayerSystem((_, command) => commands.push(command));
    for (let turn = 0; turn < 15 && commands.length < 3; turn++) {
      match.run(1 - (world.tick % 120) / 120);
      const before = outsideHisMind();
      play(world, { ids: [], count: 0 }, 0);
      expect(outsideHisMind()).eql(before);
    }
    expect(commands).not.empty;
  });
});
