import { expect } from 'chai';
import { Carried, RADIO_LINES, RequestState } from '../../../src/components/support.ts';
import { hurtVehicle } from '../../../src/rules/damage.ts';
import { scoreOf } from '../../../src/rules/score.ts';
import { waypointsOf } from '../../../src/ui/radio/waypoints.ts';
import { Crewman } from '../../support/crewman.ts';
import { idOf, record, stage } from '../../support/staging.ts';

const TANKS = ['t1', 't2', 't3', 't4'];

/** A platoon of two squads at point A, with enemy tanks parked `metres` from it and the player off to one side. */
function besieged(tanks = 4, metres = 1200, more = []) {
  const squads = ['s1', 's2'].map((name, i) => ({
    name,
    type: 'rifleSquad',
    side: 'coalition',
    at: [i * 20, 0],
  }));
  const enemies = TANKS.slice(0, tanks).map((name, i) => ({
    name,
    type: 'tank',
    side: 'vpa',
    at: [metres, i * 30],
    holdFire: true,
  }));
  const map = {
    size: 4000,
    points: [{ id: 'A', at: [0, 0], radius: 50, owner: 'coalition' }],
  };
  const match = stage({
    map,
    units: [...squads, ...enemies, ...more],
    commanders: true,
    player: { at: [-300, 300] },
  });
  const player = new Crewman(match);
  // Out of their platoons, the tanks take no orders and stay where they are.
  for (const platoon of match.world.lists.platoons.toArray())
    if (match.world.platoon.side[platoon] === 1) match.world.entities.retire(platoon);
  const heard = record(match, 'radio');
  return Object.assign(player, {
    heard,
    lines: () => heard.map(({ detail }) => RADIO_LINES[detail]),
    state: () => match.world.request.state[0],
    /** Within a tick, as a shot would. */
    destroy(names, killer) {
      const { applyCommand } = match.game;
      match.game.applyCommand = () =>
        names.forEach((name) => hurtVehicle(match.world, idOf(match, name), 1000, 5, killer));
      player.send({});
      match.game.applyCommand = applyCommand;
      return player;
    },
  });
}

function asked(more = []) {
  const player = besieged(4, 1200, more);
  player.until(() => player.state() === RequestState.asked, 40);
  return player;
}

const supportScore = ({ world }) => scoreOf(world).lines.find(({ kind }) => kind === 'support')?.points ?? 0;

describe('a request for support', () => {
  it('comes when enemy vehicles within 1.5 km pass 0.7 of the platoon’s strength', () => {
    expect(besieged(3).wait(40).lines()).to.deep.equal(['supportWanted']);
    expect(besieged(2).wait(40).lines()).to.be.empty;
    expect(besieged(4, 1650).wait(40).lines()).to.be.empty;
  });

  it('marks the vehicles, and the platoon’s place with smoke for 90 s', () => {
    const { world, heard } = asked();
    expect(world.request.markedCount[0]).to.equal(4);
    expect(Math.hypot(world.request.x[0], world.request.z[0])).to.be.below(100);
    expect(world.request.smokeUntil[0] / 120 - heard[0].time).to.be.closeTo(90, 0.01);
  });

  it('stands alone, lapses with its smoke, and is not repeated for 120 s', () => {
    const player = asked().wait(125);
    expect(player.lines()).to.deep.equal(['supportWanted', 'supportLapsed', 'supportWanted']);
    expect(player.heard.map(({ time }) => Math.round(time - player.heard[0].time))).to.deep.equal([
      0, 90, 120,
    ]);
  });

  it('scores 300 once it is accepted and he has destroyed 70% of the vehicles', () => {
    const player = asked().send({ type: 'acceptRequest' });
    expect(player.state()).to.equal(RequestState.accepted);
    expect(supportScore(player.destroy(['t1', 't2'], player.id))).to.equal(0);
    expect(supportScore(player.wait(170).destroy(['t3'], player.id))).to.equal(300);
    expect(player.lines().slice(0, 3)).to.deep.equal(['supportWanted', 'supportAccepted', 'supportGiven']);
  });

  it('counts an aircraft’s kills only where his laser marked them', () => {
    const scoreWith = (isLased) => {
      const jet = { name: 'jet', type: 'jet', side: 'coalition', at: [-1500, 0], holdFire: true };
      const player = asked([jet]).send({ type: 'acceptRequest' });
      const { laser, entities, content, tick } = player.world;
      laser.type[0] = content.equipmentTypes.findIndex(({ kind }) => kind === 'designator');
      laser.targetUntil[0] = tick + 120;
      for (const name of ['t1', 't2', 't3']) {
        laser.target[0] = entities.refOf(idOf(player.match, isLased ? name : 't4'));
        player.destroy([name], idOf(player.match, 'jet'));
      }
      return supportScore(player);
    };
    expect([scoreWith(true), scoreWith(false)]).to.deep.equal([300, 0]);
  });

  it('shows as a diamond, which leads him once he has accepted', () => {
    const player = asked();
    const place = { x: player.world.request.x[0], z: player.world.request.z[0], sign: '!' };
    expect(waypointsOf(player.world)).to.deep.equal([{ ...place, leads: false }]);
    expect(waypointsOf(player.send({ type: 'acceptRequest' }).world)[0]).to.deep.equal({
      ...place,
      leads: true,
    });
    expect(waypointsOf(player.destroy(['t1', 't2', 't3'], player.id).world)).to.be.empty;
  });

  it('scores nothing after 3 minutes', () => {
    const player = asked().send({ type: 'acceptRequest' });
    player.destroy(['t1', 't2'], player.id).wait(180.1);
    expect(player.lines()[2]).to.equal('supportLapsed');
    expect(supportScore(player.destroy(['t3'], player.id))).to.equal(0);
  });

  it('counts the kills of a squad that he carried, but not those of another', () => {
    const scoreWith = (wasCarried) => {
      const player = asked().send({ type: 'acceptRequest' });
      const squad = idOf(player.match, 's1');
      if (wasCarried) player.world.entities.add(squad, Carried);
      return [supportScore(player.destroy(['t1', 't2', 't3'], squad)), player.lines()[2]];
    };
    expect([scoreWith(true), scoreWith(false)]).to.deep.equal([
      [300, 'supportGiven'],
      [0, 'supportNotNeeded'],
    ]);
  });
});

describe('the focus point', () => {
  const points = [-500, 500].map((x, i) => ({ id: 'AB'[i], at: [x, 0], radius: 50 }));

  it('draws his side’s platoon from a nearer point, and is announced', () => {
    const objective = (point) => {
      const units = [{ type: 'rifleSquad', side: 'vpa', at: [-300, 0] }];
      const match = stage({ map: { size: 2000, points }, units, commanders: true, player: { side: 'vpa' } });
      const [orders, heard] = [record(match, 'ordered'), record(match, 'radio')];
      match.send({ type: 'focus', point });
      match.run(5);
      return [orders[0].object, heard.map(({ detail }) => RADIO_LINES[detail])];
    };
    expect([objective(null), objective(1)]).to.deep.equal([
      [0, []],
      [1, ['focusSet']],
    ]);
  });

  it('scores a capture only when he is in the circle', () => {
    const units = [{ type: 'rifleSquad', side: 'coalition', at: [500, 0] }];
    const { world } = stage({ map: { size: 2000, points }, units, player: { at: [-500, 0] } }).run(27);
    expect([...world.points.owner]).to.deep.equal([0, 0]);
    expect(scoreOf(world)).to.deep.equal({ total: 200, lines: [{ kind: 'capture', count: 1, points: 200 }] });
  });
});
