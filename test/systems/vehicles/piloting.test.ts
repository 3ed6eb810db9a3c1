import { expect } from 'chai';
import { DeathCause } from '../../../src/components/soldier.ts';
import { scoreOf } from '../../../src/rules/score.ts';
import { crewman } from '../../support/crewman.ts';
import { foe } from '../../support/rifleman.ts';
import { record, unitNamed } from '../../support/staging.ts';

const ridge = (x, height, width) => ({ ridges: [{ from: [x, -1500], to: [x, 1500], height, width }] });
const hp = (player, name = 'own') => unitNamed(player.match, name).hp;

describe('each of the eight vehicles, by commands alone', () => {
  const VEHICLES = {
    tank: ['tank', 500],
    apc: ['apc', 300],
    lightVehicle: ['lightVehicle', 150],
    truck: [],
    airDefence: ['attackHelicopter', 600],
    attackHelicopter: ['apc', 400],
    transportHelicopter: ['truck', 200],
    jet: ['truck', 1800],
  };
  for (const [type, [prey, beyond]] of Object.entries(VEHICLES)) {
    it(`takes the ${type} 1 km${prey ? `, and destroys a ${prey}` : ''}`, () => {
      const units = prey ? [foe(prey, beyond)] : [];
      const player = crewman(type, { at: [-1000, 0], units, map: { size: 4000 } }).hold({ move: [0, 1] });
      expect(player.until(() => player.at.x >= 0, 140)).to.equal(true);
      if (!prey) return;
      player.hold({ move: [0, 0], fire: true });
      expect(
        player.until(
          () => hp(player, 'foe') === 0,
          30,
          () => player.layOn('foe'),
        ),
      ).to.equal(true);
      expect(player.isAlive).to.equal(true);
      expect(scoreOf(player.world).lines.map(({ kind }) => kind)).to.deep.equal(['vehicle']);
    });
  }
});

describe('driving', () => {
  it('reaches a tank’s 11 m/s off the road, brakes, and reverses', () => {
    const player = crewman('tank')
      .hold({ move: [0, 1] })
      .wait(4);
    expect(player.speed).to.be.closeTo(11, 0.01);
    expect(player.hold({ jump: true }).wait(1).speed).to.equal(0);
    const { x } = player.at;
    expect(player.hold({ jump: false, move: [0, -1] }).wait(3).at.x).to.be.below(x - 10);
  });

  it('turns tracks on the spot, but not wheels', () => {
    const turned = (type) => {
      const player = crewman(type)
        .hold({ move: [1, 0] })
        .wait(1);
      return player.world.transform.heading[player.vehicle] - Math.PI / 2;
    };
    expect(turned('tank')).to.be.above(0.8);
    expect(turned('lightVehicle')).to.be.closeTo(0, 1e-6);
  });

  it('climbs 25 degrees on wheels, where a bot climbs 20', () => {
    const crosses = (height) => {
      const player = crewman('lightVehicle', { map: ridge(300, height, 400) });
      const { heights, spacing } = player.world.field.terrain;
      const rise = heights.reduce((most, y, i) => Math.max(most, y - (heights[i - 1] ?? y)), 0);
      player.hold({ move: [0, 1] }).wait(25);
      return [Math.round((Math.atan(rise / spacing) * 180) / Math.PI), player.at.x > 300];
    };
    const [gentle, steep] = [crosses(80), crosses(100)];
    expect(gentle[0]).to.be.within(21, 24);
    expect(steep[0]).to.be.within(26, 30);
    expect([gentle[1], steep[1]]).to.deep.equal([true, false]);
  });

  it('is stopped by a house, and damaged if it hits it fast', () => {
    const map = { buildings: [{ at: [100, 0], size: [10, 40, 6] }] };
    const fast = crewman('lightVehicle', { map })
      .hold({ move: [0, 1] })
      .wait(7);
    const slow = crewman('lightVehicle', { map })
      .hold({ move: [0, 0.4] })
      .wait(14);
    for (const { at } of [fast, slow]) expect(at.x).to.be.within(90, 94);
    expect([hp(fast) < 70, hp(slow)]).to.deep.equal([true, 80]);
  });

  it('does not drive through another vehicle, or into deep water', () => {
    const blocked = crewman('tank', { units: [foe('tank', 40, { heading: 0 })] }).hold({ move: [0, 1] });
    expect(blocked.wait(5).at.x).to.be.below(35);
    const shore = crewman('tank', { map: { lakes: [{ at: [300, 0], radius: 200 }] } }).hold({ move: [0, 1] });
    expect(shore.wait(30).at.y).to.be.at.least(shore.world.field.waterLevel - 1.2);
    const { x } = shore.at;
    expect(shore.hold({ move: [0, -1] }).wait(8).at.x, 'backs out').to.be.below(x - 10);
  });

  for (const [side, kind] of [
    ['vpa', 'soldier'],
    ['coalition', 'friendlyKill'],
  ]) {
    it(`kills the men that it runs over, for a score of kind ${kind}`, () => {
      const player = crewman('tank', { units: [foe('rifleSquad', 40, { side })] })
        .hold({ move: [0, 1] })
        .wait(6);
      const fallen = 5 - unitNamed(player.match, 'foe').members;
      const { lines, total } = scoreOf(player.world);
      expect(fallen).to.be.within(1, 3);
      expect(lines.map((line) => [line.kind, line.count])).to.deep.equal([[kind, fallen]]);
      expect(total > 0).to.equal(side === 'vpa');
    });
  }
});

describe('flying a helicopter', () => {
  const airborne = (more) =>
    crewman('attackHelicopter', { own: { landed: true }, ...more })
      .hold({ jump: true })
      .wait(4)
      .hold({ jump: false });

  it('levels itself and holds a hover when left alone', () => {
    const player = airborne()
      .hold({ move: [1, 1] })
      .wait(5)
      .hold({ move: [0, 0] })
      .wait(12);
    const { pitch, roll } = player.world.transform;
    const hover = player.at;
    expect(hover.y).to.be.above(30);
    expect(player.wait(5).at).to.deep.equal(hover);
    expect(Math.hypot(pitch[player.vehicle], roll[player.vehicle])).to.be.below(0.01);
  });

  it('flies where he looks', () => {
    const { at } = airborne()
      .hold({ heading: 180 })
      .wait(3)
      .hold({ move: [0, 1] })
      .wait(10);
    expect(at.z).to.be.below(-400);
    expect(Math.abs(at.x)).to.be.below(60);
  });

  it('climbs a hill by itself at full speed', () => {
    const player = crewman('attackHelicopter', {
      at: [-800, 0],
      own: { landed: true },
      map: ridge(0, 120, 600),
    });
    player.hold({ move: [0, 1] }).wait(22);
    expect([player.at.x > 300, hp(player)]).to.deep.equal([true, 250]);
  });

  it('lands unhurt with descend held, and lets him walk away', () => {
    const player = airborne().hold({ sprint: true }).wait(20);
    expect([player.at.y, hp(player)]).to.deep.equal([0, 250]);
    expect(player.send({ type: 'leave' }).wait(1).hp).to.equal(100);
  });

  it('crashes when it is forced into a hillside', () => {
    const player = airborne({ at: [-700, 0], map: ridge(0, 300, 400) });
    const deaths = record(player.match, 'playerDied');
    player.hold({ move: [0, 1] }).until(() => player.at.x > -260, 30);
    player.hold({ sprint: true }).wait(6);
    expect(deaths.map(({ detail }) => detail)).to.deep.equal([DeathCause.crashed]);
  });
});

describe('flying a jet', () => {
  it('turns to where he looks, banking into the turn and levelling after', () => {
    const player = crewman('jet').hold({ heading: 180 }).wait(1);
    const { heading, roll } = player.world.transform;
    expect(roll[player.vehicle]).to.be.above(0.8);
    player.wait(4);
    expect(Math.cos(heading[player.vehicle])).to.be.closeTo(-1, 0.01);
    expect(roll[player.vehicle]).to.be.closeTo(0, 0.05);
  });

  it('pulls out of a shallow descent by itself, but not out of a dive', () => {
    const after = (pitch) =>
      crewman('jet', { at: [-3000, 0], map: { size: 8000 } })
        .hold({ pitch })
        .wait(25);
    expect([after(-10).isAlive, after(-40).isAlive]).to.deep.equal([true, false]);
  });

  it('lets him jump, and float down unhurt', () => {
    const player = crewman('jet').hold({ pitch: 30 }).wait(3).send({ type: 'leave' });
    expect(player.y).to.be.above(200);
    expect(player.wait(30)).to.include({ y: 0, hp: 100 });
  });
});
