import { expect } from 'chai';
import { roundsLeft } from '../../../src/rules/crew/aboard.ts';
import { isLockedOn, isMissileInbound } from '../../../src/rules/missiles.ts';
import { crewman } from '../../support/crewman.ts';
import { foe } from '../../support/rifleman.ts';
import { idOf, record, unitNamed } from '../../support/staging.ts';

const hp = (player, name) => unitNamed(player.match, name).hp;

describe('the guns of the player’s vehicle', () => {
  it('swings the turret to where he looks, at its own rate', () => {
    const player = crewman('tank').hold({ heading: 180, pitch: 80 });
    const aim = () =>
      [player.world.weapon.aimHeading, player.world.weapon.aimPitch].map((angles) =>
        Math.round((Math.abs(angles[player.vehicle]) * 180) / Math.PI),
      );
    expect(player.wait(0.25) && aim()).to.deep.equal([110, 20]);
    expect(player.wait(2) && aim()).to.deep.equal([180, 35]);
  });

  it('fires a shell that takes time to arrive, and reloads before the next', () => {
    const player = crewman('tank', { units: [foe('tank', 900)] })
      .layOn('foe')
      .wait(0.1);
    const shots = record(player.match, 'crewFired');
    expect(hp(player.hold({ fire: true }).wait(0.9), 'foe')).to.equal(300);
    expect(hp(player.wait(0.2), 'foe')).to.equal(200);
    player.wait(4);
    expect(shots[1].time - shots[0].time).to.be.closeTo(4.5, 0.01);
  });

  it('changes to the machine gun, and fells men with it', () => {
    const player = crewman('tank', { units: [foe('rifleSquad', 100)] }).send({ type: 'equip', slot: 1 });
    const shots = record(player.match, 'crewFired');
    player.layOn('foe').hold({ fire: true }).wait(3);
    expect(shots).to.have.length(30);
    expect(unitNamed(player.match, 'foe').members).to.be.below(5);
    expect(player.send({ type: 'equip', slot: 3 }).world.seat.armament[player.id]).to.equal(1);
  });

  it('holds a guided missile until it has locked, and then homes on a moving tank', () => {
    const player = crewman('attackHelicopter', { units: [foe('tank', 1200, { goTo: [1200, 900] })] });
    const shots = record(player.match, 'crewFired');
    player.send({ type: 'equip', slot: 2 }).hold({ fire: true });
    player.until(
      () => shots.length > 0,
      5,
      () => player.layOn('foe'),
    );
    expect(shots[0].time).to.be.closeTo(1.5, 0.11);
    expect(hp(player.hold({ fire: false, heading: 0 }).wait(6), 'foe')).to.be.below(300);
  });

  it('shoots down an aircraft with a jet’s missile', () => {
    const player = crewman('jet', { at: [-1400, 0], units: [foe('attackHelicopter', 1200)] });
    player.send({ type: 'equip', slot: 2 }).hold({ fire: true });
    expect(
      player.until(
        () => hp(player, 'foe') === 0,
        9,
        () => player.layOn('foe'),
      ),
    ).to.equal(true);
  });

  it('takes 1.2 times a bot’s damage in the side, and 1.5 times astern', () => {
    const firstHit = (heading) => {
      const player = crewman('tank', { own: { heading }, units: [foe('tank', 200, { holdFire: false })] });
      player.until(() => hp(player, 'own') < 300, 60);
      return 300 - hp(player, 'own');
    };
    const front = firstHit(90);
    expect(firstHit(0) / front).to.be.closeTo(1.2, 1e-4);
    expect(firstHit(270) / front).to.be.closeTo(1.5, 1e-4);
  });
});

describe('an aircraft’s crew', () => {
  it('is warned of a lock, and throws a missile off with flares', () => {
    const player = crewman('attackHelicopter', { units: [foe('samSite', 1400, { holdFire: false })] });
    const own = idOf(player.match, 'own');
    expect(isLockedOn(player.world, own)).to.equal(false);
    expect(player.until(() => isLockedOn(player.world, own), 10)).to.equal(true);
    expect(player.until(() => isMissileInbound(player.world, own), 10)).to.equal(true);
    const drops = record(player.match, 'flares');
    player.tap('reload').wait(0.1).tap('reload').wait(0.1);
    expect([isMissileInbound(player.world, own), drops.length]).to.deep.equal([false, 1]);
    expect(hp(player.wait(4), 'own')).to.equal(250);
  });

  it('runs out of rockets, and gets more only by landing at its own pad', () => {
    const rocketsAfterLanding = (padSide) => {
      const { x, z } = crewman('tank').world.field.pads[padSide];
      const player = crewman('attackHelicopter', { at: [x, z] }).send({ type: 'equip', slot: 1 });
      player.hold({ fire: true }).wait(12).hold({ fire: false }).wait(8);
      expect(roundsLeft(player.world, player.vehicle, 1)).to.equal(0);
      return roundsLeft(player.hold({ sprint: true }).wait(25).world, player.vehicle, 1);
    };
    expect([rocketsAfterLanding(0), rocketsAfterLanding(1)]).to.deep.equal([28, 0]);
  });

  it('rearms a jet that flies low over the pad', () => {
    const { x, z } = crewman('tank').world.field.pads[0];
    const player = crewman('jet', { at: [x, z - 900], own: { heading: 0 } });
    player.world.transform.y[player.vehicle] = 100;
    player.hold({ heading: 0, fire: true }).wait(1).hold({ fire: false });
    expect(roundsLeft(player.world, player.vehicle, 0)).to.be.below(600);
    expect(roundsLeft(player.wait(5).world, player.vehicle, 0)).to.equal(600);
  });
});
