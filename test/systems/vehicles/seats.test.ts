import { expect } from 'chai';
import { Life } from '../../../src/components/soldier.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { hurtVehicle, suppress } from '../../../src/rules/damage.ts';
import { spawnChoices } from '../../../src/rules/player/spawn-choices.ts';
import { Crewman, crewman } from '../../support/crewman.ts';
import { foe, rifleman } from '../../support/rifleman.ts';
import { content, idOf, record, stage, unitNamed } from '../../support/staging.ts';

const beside = (type, at, more = {}) => crewman(type, { player: { vehicle: undefined, at }, ...more });

describe('seats', () => {
  it('lets him into a friendly vehicle that is within reach, and out again beside it', () => {
    const player = beside('tank', [0, 5]).send({ type: 'enter' });
    expect(player.vehicle).to.equal(idOf(player.match, 'own'));
    player
      .hold({ move: [0, 1] })
      .wait(5)
      .hold({ move: [0, 0] })
      .wait(4);
    const { x, z } = player.at;
    player.send({ type: 'leave' }).wait(1);
    expect(x).to.be.above(40);
    expect(player.vehicle).to.equal(0);
    expect(Math.hypot(player.x - x, player.z - z)).to.be.within(2, 5);
    expect(player.hold({ move: [0, 1] }).wait(1).speed).to.be.closeTo(5, 0.01);
  });

  it('refuses one that is far off, an enemy’s, or a wreck', () => {
    expect(beside('tank', [0, 12]).send({ type: 'enter' }).vehicle).to.equal(0);
    expect(beside('tank', [0, 5], { own: { side: 'vpa' } }).send({ type: 'enter' }).vehicle).to.equal(0);
    const player = beside('tank', [0, 5]);
    hurtVehicle(player.world, idOf(player.match, 'own'), 1000, 5, 0);
    expect(player.send({ type: 'enter' }).vehicle).to.equal(0);
  });

  it('changes nothing for a seat command that is out of turn', () => {
    const [player, other] = [rifleman(), rifleman()];
    for (const type of ['enter', 'leave', 'swapSeat', 'acceptRequest']) player.match.send({ type });
    player.match.send({ type: 'focus', point: 7 });
    expect(player.wait(1).match.hash()).to.equal(other.wait(1).match.hash());
  });

  it('has the bot drive while he is its gunner, and stop when he swaps seats', () => {
    const player = crewman('tank', { own: { goTo: [600, 0] }, player: { seat: 'gunner' } });
    player.hold({ move: [0, -1], heading: 0 }).wait(10);
    expect(player.at.x).to.be.above(80);
    expect(player.world.weapon.aimHeading[player.vehicle]).to.be.closeTo(0, 0.01);
    player
      .hold({ move: [0, 0] })
      .send({ type: 'swapSeat' })
      .wait(4);
    expect(player.speed).to.equal(0);
  });

  it('keeps the bot from firing while he is aboard, and gives it back its guns after', () => {
    const player = crewman('tank', { units: [foe('tank', 600)] });
    const shots = record(player.match, 'fired');
    player.wait(10);
    expect(shots).to.be.empty;
    player.send({ type: 'leave' }).wait(10);
    expect(shots).not.to.be.empty;
  });

  it('has the gun ready for him, though the bot has just fired, but not though he has', () => {
    const player = beside('tank', [0, 5], { units: [foe('tank', 600)] });
    const [theirs, his] = [record(player.match, 'fired'), record(player.match, 'crewFired')];
    expect(player.until(() => theirs.length > 0, 10)).to.equal(true);
    player.send({ type: 'enter' }).hold({ fire: true }).wait(0.1);
    expect(his).to.have.length(1);
    player.hold({ fire: false }).send({ type: 'leave' }).send({ type: 'enter' }).hold({ fire: true }).wait(1);
    expect(his).to.have.length(1);
  });

  it('kills him with his vehicle, for its tickets and his own', () => {
    const player = crewman('lightVehicle', { units: [foe('tank', 200, { holdFire: false })] });
    const before = player.match.report().tickets.coalition;
    const deaths = record(player.match, 'playerDied');
    expect(player.until(() => deaths.length > 0, 60)).to.equal(true);
    expect(deaths[0].object).to.equal(idOf(player.match, 'foe'));
    expect(player.match.report().tickets.coalition).to.equal(before - 3);
    expect(player.vehicle).to.equal(0);
  });

  it('counts him in a point as his vehicle, and not twice', () => {
    const player = crewman('tank', { map: { points: [{ id: 'A', at: [0, 0], radius: 50 }] } }).wait(2);
    expect(player.world.points.strengthInside[0]).to.equal(0.5);
  });

  it('has a friendly bot’s vehicle steer round him', () => {
    const units = [
      { name: 'own', type: 'tank', side: 'coalition', at: [-100, 0], heading: 90, goTo: [100, 0] },
    ];
    const match = stage({ map: { size: 1000 }, units, player: { at: [0, 0] } }).run(30);
    expect(match.report().player.alive).to.equal(true);
    expect(unitNamed(match, 'own').at[0]).to.be.above(90);
  });

  it('offers an aircraft to deploy into while it is under fire, but not a tank', () => {
    const isOpen = (type) => {
      const { world, match } = beside(type, [0, 50]);
      suppress(world, idOf(match, 'own'), 0, 0);
      return spawnChoices(world).find(({ at }) => at === 'vehicle').isOpen;
    };
    expect([isOpen('jet'), isOpen('tank')]).to.deep.equal([true, false]);
  });

  it('refuses a scenario whose player is in a vehicle that is not his to enter', () => {
    expect(() => crewman('tank', { player: { vehicle: 'other' } })).to.throw(/player\.vehicle.*"other"/);
    expect(() => crewman('rifleSquad')).to.throw(/player\.vehicle.*"own"/);
    expect(() => crewman('tank', { own: { side: 'vpa' } })).to.throw(/player\.vehicle.*"own"/);
  });

  describe('in a match', () => {
    const start = () => new Crewman(createMatch(content, { mode: 'quick', player: 'human', seed: 3 }));
    const own = ({ world }, type) =>
      world.lists.living
        .toArray()
        .filter((id) => world.unit.side[id] === 0 && content.unitTypes[world.unit.type[id]].id === type);

    it('deploys him into a vehicle, which its platoon neither waits for nor replaces, and then takes back', () => {
      const player = start().wait(1);
      const { world } = player;
      const [apc] = own(player, 'apc');
      const choice = spawnChoices(world).find(
        ({ at, id }) => at === 'vehicle' && id === world.entities.refOf(apc),
      );
      player.send({ type: 'deploy', at: 'vehicle', id: choice.id });
      expect([player.vehicle, world.soldier.life[player.id]]).to.deep.equal([apc, Life.deployed]);
      const parked = player.wait(3).at;
      const platoon = world.entities.resolve(world.unit.platoon[apc]);
      const from = [world.platoon.x[platoon], world.platoon.z[platoon]];
      expect(player.wait(32).at).to.deep.equal(parked);
      expect(own(player, 'apc')).to.have.length(2);
      expect(Math.hypot(world.platoon.x[platoon] - from[0], world.platoon.z[platoon] - from[1])).to.be.above(
        80,
      );
      player.send({ type: 'leave' }).wait(15);
      expect(Math.hypot(world.transform.x[apc] - parked.x, world.transform.z[apc] - parked.z)).to.be.above(
        40,
      );
    });

    it('keeps a spare light vehicle, with no strength, at each point that his side owns', () => {
      const player = start();
      const { world } = player;
      world.points.owner.set([1, 0, 1]);
      world.points.value.set([-100, 100, -100]);
      player.wait(3);
      const [spare, ...others] = world.lists.spares.toArray();
      const { x, z, radius } = world.field.points[1];
      expect(others).to.be.empty;
      expect(own(player, 'lightVehicle')).to.include(spare);
      expect(Math.hypot(world.transform.x[spare] - x, world.transform.z[spare] - z)).to.be.below(radius);
      expect(world.points.strengthInside[2]).to.equal(0);
      player.send({ type: 'deploy', at: 'vehicle', id: world.entities.refOf(spare) }).wait(1);
      expect(world.points.strengthInside[2]).to.equal(0.5);
      hurtVehicle(world, spare, 1000, 5, 0);
      const isWaiting = () => world.lists.spares.toArray().some((id) => world.spare.point[id] === 2);
      expect(player.wait(0.1).until(isWaiting, 25)).to.equal(false);
      expect(player.until(isWaiting, 7)).to.equal(true);
    });

    it('goes on alike from a snapshot taken while he drives and fires', () => {
      const player = start().wait(1);
      const id = player.world.entities.refOf(own(player, 'apc')[0]);
      player
        .send({ type: 'deploy', at: 'vehicle', id })
        .hold({ move: [0.3, 1], fire: true })
        .wait(3);
      const other = start().match;
      other.restore(player.match.snapshot());
      expect(other.run(5).hash()).to.equal(player.match.run(5).hash());
    });
  });
});
