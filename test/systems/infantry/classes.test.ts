import { expect } from 'chai';
import { equipmentOf, kitIndex } from '../../../src/rules/player/kit.ts';
import { DEGREE, foe, holding, rifleman } from '../../support/rifleman.ts';
import { record, timeUntil } from '../../support/staging.ts';

const as = (id, scenario = {}) => rifleman({ ...scenario, player: { class: id, ...scenario.player } });

describe('the classes', () => {
  for (const [id, gun, equipment] of [
    ['assault', 'assaultRifle', { grenadeLauncher: 6, medicalBox: 1, smokeGrenade: 2 }],
    ['engineer', 'carbine', { antiTankRocket: 3, repairTool: 0, antiTankMine: 2 }],
    ['support', 'lightMachineGun', { ammunitionBox: 1, antiAirMissile: 2 }],
    ['recon', 'sniperRifle', { binoculars: 0, laserDesignator: 0, spawnBeacon: 1 }],
  ]) {
    it(`${id} carries the ${gun}, ${Object.keys(equipment).join(', ')}`, () => {
      const { world, id: soldier } = as(id);
      const carried = equipmentOf(world, soldier).map((type, i) => [
        type.id,
        world.kit.counts[kitIndex(soldier, i + 1)],
      ]);
      expect(world.content.gunTypes[world.gun.type[soldier]].id).equal(gun);
      expect(Object.fromEntries(carried)).eql(equipment);
    });
  }

  it('get their equipment back in a safe own point', () => {
    const left = ['coalition', 'vpa'].map((owner) => {
      const player = holding('smokeGrenade', { map: { points: [{ id: 'A', at: [0, 0], owner }] } });
      return player.tap('fire').wait(1.1).tap('fire').wait(3).left;
    });
    expect(left).eql([2, 0]);
  });
});

describe('the guns', () => {
  for (const [id, magazine, spare, rate, speed, near, far, hip, sights, reload] of [
    ['engineer', 30, 150, 11, 800, 22, 14, 2.2, 0.4, 2],
    ['support', 100, 200, 13, 850, 22, 16, 3.5, 0.6, 5],
    ['recon', 5, 25, 1 / 1.3, 900, 90, 90, 6, 0, 3],
  ]) {
    it(`${id}: ${magazine} rounds of ${magazine + spare} at ${rate.toFixed(1)} a second, reloaded in ${reload} s`, () => {
      const player = as(id);
      const shots = record(player.match, 'playerFired');
      expect(player.ammunition).eql([magazine, spare]);
      player.hold({ fire: true });
      timeUntil(player.match, () => shots.length > magazine, 20);
      expect(shots[magazine - 1].time).closeTo((magazine - 1) / rate, 0.02);
      expect(shots[magazine].time - shots[magazine - 1].time).closeTo(reload, 0.02);
      expect(player.ammunition).eql([magazine - 1, spare - magazine]);
    });

    it(`${id}: ${speed} m/s, spread ${hip} from the hip and ${sights} on the sights`, () => {
      const player = as(id).wait(0.1);
      const { gun, projectiles } = player.world;
      expect(gun.spread[player.id] / DEGREE).closeTo(hip, 1e-4);
      expect(player.hold({ aim: true }).wait(0.25).world.gun.spread[player.id] / DEGREE).closeTo(
        sights,
        1e-4,
      );
      player.tap('fire').match.step();
      expect(projectiles.velocityX[0]).closeTo(speed, 5);
    });

    it(`${id}: ${near} damage near, ${far} far, and a 12.5th of it to a truck`, () => {
      const damageTo = (type, metres) => {
        const player = as(id, { units: [foe(type, metres)] });
        const hits = record(player.match, 'hit');
        player.hold({ aim: true, holdBreath: true }).wait(1);
        // At 310 m about one shot in a hundred hits a man who is lying down.
        player.world.gun.spare[player.id] = 1000;
        for (let shot = 0; shot < 1000 && hits.length === 0; shot++)
          player
            .aimAt(type === 'truck' ? { x: metres, y: 0.7, z: 0 } : player.manAt('foe', 0, 0.25), speed)
            .tap('fire')
            .wait(0.45);
        return hits[0].amount;
      };
      expect([damageTo('rifleSquad', 40), damageTo('rifleSquad', 310)]).eql([near, far]);
      expect(damageTo('truck', 40)).closeTo(near / 12.5, 1e-6);
    });
  }

  it('the machine gun’s spread is halved when he lies down', () => {
    const player = as('support', { player: { stance: 'prone' } })
      .hold({ aim: true })
      .wait(0.3);
    expect(player.world.gun.spread[player.id] / DEGREE).closeTo(0.3, 1e-4);
  });

  it('the sniper’s bullet slows, and does double to a head', () => {
    const player = as('recon', { units: [foe('rifleSquad', 100)] });
    const hits = record(player.match, 'hit');
    player.hold({ aim: true, holdBreath: true }).wait(2);
    const head = player.manAt('foe', 0, player.world.slots.stance[5] === 0 ? 1.67 : 1.07);
    player.aimAt(head).tap('fire').wait(0.1);
    expect(player.world.projectiles.velocityX[0]).within(840, 870);
    player.wait(0.1);
    expect(hits.map(({ amount, detail }) => [amount, detail])).eql([[180, 1]]);
  });

  it('the scope sways, but not for the 5 s that he can hold his breath', () => {
    const player = as('recon').hold({ aim: true }).wait(1);
    const swayOver = (seconds) => {
      const headings = Array.from(
        { length: seconds * 10 },
        () => player.wait(0.1).world.transform.heading[player.id],
      );
      return (Math.max(...headings) - Math.min(...headings)) / DEGREE;
    };
    expect(swayOver(5)).closeTo(0.6, 0.02);
    player.hold({ holdBreath: true }).wait(0.4);
    expect(swayOver(4.5)).below(1e-4);
    expect(swayOver(2)).above(0.1);
  });
});
