import { expect } from 'chai';
import { OrderKind } from '../../../src/components/platoon.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { hurtMember, hurtVehicle } from '../../../src/rules/damage.ts';
import { distanceTo, typeOf } from '../../../src/rules/world.ts';
import { content, onEitherSide, record } from '../../support/staging.ts';

const countOf = (match, side, type) =>
  match.report().units.filter((unit) => unit.side === side && unit.type === type).length;
const firstOf = ({ world }, type) => world.lists.living.toArray().find((id) => typeOf(world, id).id === type);

describe('a quick match', () => {
  it('starts with 45 soldiers and 7 ground platoons a side', () => {
    const match = createMatch(content);
    for (const side of ['coalition', 'vpa']) {
      const men = match
        .report()
        .units.filter((unit) => unit.side === side)
        .map(({ members }) => members);
      expect(men.reduce((sum, members) => sum + members)).to.equal(45);
    }
    expect(match.world.lists.groundPlatoons.count).to.equal(14);
  });

  it('spawns squads inside 0.8 of their point, and vehicles 40 to 160 m from the base', () => {
    const { world } = createMatch(content);
    for (const id of world.lists.living.toArray()) {
      const side = world.unit.side[id];
      const point = world.field.points.find(({ owner }) => owner === side);
      const base = world.field.bases[side];
      if (world.squad.has[id])
        expect(distanceTo(world, id, point.x, point.z)).to.be.at.most(point.radius * 0.8 + 0.01);
      else expect(distanceTo(world, id, base.x, base.z)).to.be.within(40, 160);
    }
  });

  it('brings a squad back with the next wave, and a tank with the first after 90 s', () => {
    const match = createMatch(content);
    const sniper = firstOf(match, 'sniperTeam');
    for (const slot of [0, 1]) hurtMember(match.world, sniper, slot, 8, 0);
    hurtVehicle(match.run(1).world, firstOf(match, 'tank'), 1e4, 9, 0);
    expect(match.report().ticketsLost.coalition).to.include({ infantry: 2, vehicles: 4 });
    expect(countOf(match.run(28.9), 'coalition', 'sniperTeam')).to.equal(0);
    expect(countOf(match.run(1.1), 'coalition', 'sniperTeam')).to.equal(1);
    const tanks = () =>
      match.world.lists.living
        .toArray()
        .filter((id) => typeOf(match.world, id).id === 'tank' && match.world.unit.side[id] === 0);
    match.world.weapon.holdsFire.fill(1);
    expect(match.run(88) && tanks()).to.have.length(1);
    expect(match.run(2) && tanks()).to.have.length(2);
  });

  it('retires a wreck after 90 s', () => {
    const match = createMatch(content);
    const { entities } = match.world;
    const tank = firstOf(match, 'tank');
    const ref = entities.refOf(tank);
    hurtVehicle(match.world, tank, 1e4, 9, 0);
    expect(match.run(89) && entities.resolve(ref)).to.equal(tank);
    expect(match.run(2) && entities.resolve(ref)).to.equal(0);
  });

  const lastBleed = content.modes.quick.bleedPerSecond;
  for (const [rule, tickets, owners, winner] of [
    ['by tickets', [50, 60], [0, 0, 1], 'vpa'],
    ['then by points', [50, 50 + lastBleed], [0, 0, 1], 'coalition'],
    ['else as a draw', [50, 50], [0, -1, 1], 'draw'],
  ]) {
    it(`ends at the time limit ${rule}`, () => {
      const match = createMatch(content);
      match.world.tick = 899 * 120;
      match.world.armies.tickets.set(tickets);
      match.world.points.owner.set(owners);
      match.world.points.value.set(owners.map((owner) => [100, -100][owner] ?? 0));
      expect(match.run().report()).to.include({ winner, seconds: 900 });
    });
  }

  onEitherSide((us, them) => {
    it('takes a rifle squad from the player’s side, and scales the enemy by difficulty', () => {
      const matches = ['easy', 'normal', 'hard'].map((difficulty) =>
        createMatch(content, { side: us, player: 'idle', difficulty }),
      );
      expect(matches.map((match) => countOf(match, us, 'rifleSquad'))).to.deep.equal([4, 4, 4]);
      expect(matches.map((match) => countOf(match, them, 'rifleSquad'))).to.deep.equal([4, 5, 6]);
    });

    describe('played to its end', () => {
      let match, orders;
      before(() => {
        match = createMatch(content, { side: us, player: 'idle', seed: 3 });
        orders = record(match, 'ordered');
        match.run();
      });

      it('has a winner, and ticket losses whose causes add up', () => {
        const { winner, tickets, ticketsLost } = match.report();
        expect(winner).to.be.oneOf([us, them]);
        for (const side of [us, them]) {
          const lost = Object.values(ticketsLost[side]).reduce((sum, each) => sum + each);
          expect(tickets[side] + lost).to.be.closeTo(content.modes.quick.tickets, 1e-6);
        }
      });

      it('leaves 60 s or more between a ground platoon’s orders, but for calling up the reserve', () => {
        const last = new Map();
        const gaps = [];
        for (const { subject, detail, time } of orders.filter(
          ({ subject }) => !match.world.airWing.has[subject],
        )) {
          const isCallUp = match.world.platoon.isReserve[subject] && detail === OrderKind.defend;
          if (last.has(subject) && !isCallUp) gaps.push(time - last.get(subject));
          last.set(subject, time);
        }
        expect(gaps.length).to.be.above(10);
        expect(Math.min(...gaps)).to.be.at.least(60);
      });

      it('holds no NaN', () => {
        for (const [name, values] of Object.entries(match.snapshot().arrays))
          expect(values.every(Number.isFinite), name).to.equal(true);
      });
    });

    it('gives equal hashes for two runs of 10 minutes with one seed and one list of commands', () => {
      let hasWalked = false;
      const play = (turn) => {
        const match = createMatch(content, { side: us, player: 'human', seed: 11 });
        for (let second = 0; second < 600; second += 5) {
          match.send({ type: 'deploy', at: 'base' });
          match.send({
            type: 'input',
            move: [0, 1],
            heading: (second * turn) % 30000,
            pitch: 0,
            stance: 'standing',
            buttons: second % 4,
          });
          match.run(5);
          hasWalked ||= match.world.gait.metresWalked.some((metres) => metres > 0);
        }
        return match;
      };
      const first = play(97);
      expect(hasWalked).to.equal(true);
      expect(play(97).hash()).to.equal(first.hash());
    });
  });
});
