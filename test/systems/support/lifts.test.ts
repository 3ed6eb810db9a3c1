import { expect } from 'chai';
import { PlatoonState } from '../../../src/components/platoon.ts';
import { RADIO_LINES } from '../../../src/components/support.ts';
import { hurtVehicle } from '../../../src/rules/damage.ts';
import { scoreOf } from '../../../src/rules/score.ts';
import { crewman } from '../../support/crewman.ts';
import { idOf, onEitherSide, record, unitNamed } from '../../support/staging.ts';

describe('lifts', () => {
  onEitherSide((side) => {
    /** The player stands at his own point, A, with a squad nearby that sets off to attack B. */
    function waiting(type, { x = -700, squadX = -760 } = {}) {
      const points = [
        { id: 'A', at: [-800, 0], radius: 50, owner: side },
        { id: 'B', at: [600, 0], radius: 50 },
      ];
      const units = [{ name: 'squad', type: 'rifleSquad', side, at: [squadX, 60] }];
      const own = type === 'transportHelicopter' ? { landed: true } : {};
      const player = crewman(type, { side, at: [x, 0], own, units, map: { points }, commanders: true });
      const heard = record(player.match, 'radio');
      const squad = idOf(player.match, 'squad');
      return Object.assign(player, {
        squad,
        lines: () => heard.map(({ detail }) => RADIO_LINES[detail]),
        heard,
        isAboard: () => player.world.embarked.has[squad] === 1,
        goTo(goal) {
          player.hold({ move: [0, 1] }).until(() => player.at.x > goal, 200);
          player
            .hold({ move: [0, 0], sprint: true })
            .until(() => player.speed === 0 && player.at.y < 0.05, 40);
          return player.hold({ sprint: false });
        },
      });
    }

    for (const type of ['truck', 'apc', 'transportHelicopter']) {
      it(`has a squad board a ${type} that waits 5 s at an own point, and leave it near the objective`, () => {
        const player = waiting(type);
        expect(player.until(player.isAboard, 40)).to.equal(true);
        expect(player.heard[0].time).to.be.within(5, 5.2);
        player.goTo(type === 'transportHelicopter' ? 220 : 320);
        expect(player.wait(2.7).isAboard()).to.equal(true);
        expect(player.wait(0.5).isAboard()).to.equal(false);
        expect(player.lines()).to.deep.equal(['comingOver', 'boarding', 'gettingOut']);
        expect(scoreOf(player.world).lines.map(({ kind }) => kind)).to.deep.equal(['lift']);
        const platoon = player.world.entities.resolve(player.world.unit.platoon[player.squad]);
        expect(player.world.platoon.state[platoon]).to.equal(PlatoonState.assault);
      });
    }

    it('keeps it aboard when he stops anywhere else, and it says so once, after 10 s', () => {
      const player = waiting('apc');
      player.until(player.isAboard, 40);
      expect(player.goTo(-300).wait(9.5).lines()).not.to.include('stayingIn');
      expect(player.wait(20).lines().slice(2)).to.deep.equal(['stayingIn']);
      expect(player.isAboard()).to.equal(true);
    });

    it('hails nobody away from a point, from over 300 m, or to a vehicle with no seats', () => {
      for (const player of [
        waiting('truck', { x: -630 }),
        waiting('truck', { squadX: -1080 }),
        waiting('tank'),
      ])
        expect(player.wait(8).lines()).to.be.empty;
    });

    it('sends the squad on its way if he drives off, and has its own driver take it on if he gets out', () => {
      const impatient = waiting('truck')
        .wait(6)
        .hold({ move: [0, -1] })
        .wait(10);
      const from = unitNamed(impatient.match, 'squad').at[0];
      expect(unitNamed(impatient.wait(10).match, 'squad').at[0]).to.be.above(from + 40);
      const player = waiting('truck');
      player.until(player.isAboard, 40);
      player.goTo(-600).send({ type: 'leave' });
      expect(player.until(() => !player.isAboard(), 160)).to.equal(true);
      expect(unitNamed(player.match, 'squad').at[0]).to.be.above(150);
    });

    it('has the bot fly the squad on when he swaps seats in the air', () => {
      const player = waiting('transportHelicopter');
      player.until(player.isAboard, 40);
      player
        .hold({ move: [0, 1] })
        .wait(8)
        .send({ type: 'swapSeat' });
      expect(player.until(() => !player.isAboard(), 90)).to.equal(true);
      expect(unitNamed(player.match, 'squad').at[0]).to.be.closeTo(600, 300);
    });

    it('loses everyone with a helicopter: 4 tickets, one for each passenger, and his own', () => {
      const player = waiting('transportHelicopter');
      player.until(player.isAboard, 40);
      const before = player.hold({ jump: true }).wait(3).match.report().tickets[side];
      hurtVehicle(player.world, player.vehicle, 1000, 5, 0);
      expect(player.wait(0.1).match.report().tickets[side]).to.equal(before - 4 - 5 - 1);
      expect([unitNamed(player.match, 'squad').members, player.isAlive]).to.deep.equal([0, false]);
    });
  });
});
