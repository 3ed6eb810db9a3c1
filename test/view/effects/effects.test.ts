import { expect } from 'chai';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { hurtVehicle } from '../../../src/rules/damage.ts';
import { createEffects } from '../../../src/view/effects/effects.ts';
import { Vehicles } from '../../../src/view/vehicles/vehicles.ts';
import { content, idOf, record, stage as stageFight, timeUntil } from '../../support/staging.ts';
import { copiesOf, drawn, placesOf, trianglesOf } from '../drawn.ts';
import { aim, nullStage } from '../null-stage.ts';

function watch(match, eye = [0, 5, -40]) {
  const stage = nullStage();
  const effects = createEffects(stage, match.world);
  match.listen(effects.onEvent);
  aim(stage, eye, 0);
  const after = (seconds) => effects.update(match.run(seconds).world.tick);
  return { stage, effects, after };
}

function firstShot(type) {
  const match = stageFight({
    units: [
      { type, side: 'coalition', at: [0, 0] },
      { type: 'tank', side: 'vpa', at: [0, 400], holdFire: true },
    ],
  });
  const watched = watch(match);
  const shots = record(match, 'fired');
  timeUntil(match, () => shots.length > 0, 20);
  return watched;
}

describe('effects', () => {
  it('fly a tank’s shell from its muzzle at 900 m/s', () => {
    const { stage, after } = firstShot('tank');
    after(0);
    expect(placesOf(stage, /streaks/)[0][2]).to.be.closeTo(5.7 + 900 / 120, 0.2);
    after(0.2);
    expect(placesOf(stage, /streaks/)[0][2]).to.be.closeTo(5.7 + 900 / 120 + 180, 1);
    after(1);
    expect(copiesOf(stage, /streaks/)).to.equal(0);
  });

  it('trail smoke behind a rocket, which flies at 150 m/s', () => {
    const { stage, after } = firstShot('antiTankSquad');
    after(1);
    const distances = placesOf(stage, /sprites/).map(([, , z]) => z);
    expect(Math.max(...distances)).to.be.closeTo(150, 8);
    expect(distances.filter((z) => z > 20 && z < 130)).to.have.length.above(50);
  });

  it('trail smoke behind a guided missile, from its launcher to where it really is', () => {
    const match = stageFight({
      units: [
        { type: 'antiAirTeam', side: 'coalition', at: [0, 0] },
        { type: 'transportHelicopter', side: 'vpa', at: [0, 600] },
      ],
    });
    const { stage, after } = watch(match);
    timeUntil(match, () => match.world.missileCount.count[0] > 0, 20);
    for (let frame = 0; frame < 8; frame++) after(0.1);
    const distances = placesOf(stage, /sprites/).map(([, , z]) => z);
    expect(Math.max(...distances)).to.be.closeTo(match.world.missiles.z[0], 5);
    expect(Math.min(...distances)).to.be.within(-10, 20);
    expect(distances).to.have.length.above(30);
  });

  it('raise no dust from an aircraft in flight', () => {
    const helicopter = { type: 'transportHelicopter', side: 'vpa', at: [0, 200], goTo: [0, 900] };
    const { stage, after } = watch(stageFight({ units: [helicopter] }));
    after(3);
    expect(copiesOf(stage, /sprites/)).to.equal(0);
  });

  it('stand still while the game is paused', () => {
    const { stage, after } = firstShot('tank');
    after(0.3);
    const before = placesOf(stage, /./);
    after(0);
    expect(before).to.not.eql([]);
    expect(placesOf(stage, /./)).to.eql(before);
  });

  it('raise a column of smoke from a wreck, seen from 3 km though no frame saw it die', () => {
    const match = stageFight({ units: [{ name: 'hulk', type: 'tank', side: 'vpa', at: [0, 0] }] });
    const { stage, after } = watch(match, [0, 50, -3000]);
    hurtVehicle(match.world, idOf(match, 'hulk'), 1000, 5, 0);
    after(30);
    expect(Math.max(...placesOf(stage, /sprites/).map(([, y]) => y))).to.be.above(60);
    after(61);
    expect(drawn(stage)).to.eql([]);
  });

  it('show the player’s bullet, and dust where it lands', () => {
    const script = [
      { time: 0, pitch: -1, aim: true },
      { time: 1, fire: true },
      { time: 1.02, fire: false },
    ];
    const match = stageFight({ player: { script } });
    const impacts = record(match, 'impact');
    const { stage, after } = watch(match, [0, 1.65, 0]);
    after(1.04);
    expect(copiesOf(stage, /streaks/)).to.equal(1);
    after(0.5);
    expect(placesOf(stage, /sprites/)[0][2]).to.be.closeTo(impacts[0].at.z, 2);
  });

  it('leave nothing behind', () => {
    const { stage, effects } = watch(stageFight({}));
    effects.dispose();
    expect(stage.scene.meshes).to.eql([]);
    expect(stage.scene.materials.map(({ name }) => name)).to.eql(['plain']);
  });

  it('keep a quick match, with its vehicles, within 8,000 triangles at low quality, and change no hash', function () {
    this.timeout(30_000);
    const match = createMatch(content, { seed: 3 });
    const { world } = match;
    const { stage, after } = watch(match);
    const vehicles = new Vehicles(stage, world);
    let most = 0;
    for (let frame = 0; frame < 90; frame++) {
      const id = world.lists.vehicles.ids[frame % world.lists.vehicles.count];
      const { x, y, z } = world.transform;
      aim(stage, [x[id], y[id] + 5, z[id] - 25], 0);
      after(frame < 14 ? 0 : 2);
      vehicles.update(world.tick);
      most = Math.max(most, trianglesOf(stage));
    }
    expect(most).to.be.within(2000, 8000);
    expect(match.hash()).to.equal(createMatch(content, { seed: 3 }).run(152).hash());
  });
});
