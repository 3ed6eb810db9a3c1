import { expect } from 'chai';
import { degrees, radians } from '../../src/engine/maths.ts';
import { Actions } from '../../src/input/actions.ts';
import { SoldierControls } from '../../src/input/soldier-controls.ts';
import { hurtVehicle } from '../../src/rules/damage.ts';
import { Session } from '../../src/scenes/session.ts';
import { pointShotAt } from '../../src/view/camera/shot.ts';
import { SoldierCamera } from '../../src/view/camera/soldier-camera.ts';
import { VehicleCamera } from '../../src/view/camera/vehicle-camera.ts';
import { crewman } from '../support/crewman.ts';
import { foe } from '../support/rifleman.ts';
import { idOf, unitNamed } from '../support/staging.ts';

function play(type, scenario = {}) {
  const player = crewman(type, scenario);
  const { match, world, id } = player;
  const actions = new Actions();
  const controls = new SoldierControls(actions, match, id);
  const eyes = new SoldierCamera(world, id);
  const camera = new VehicleCamera(world, id, eyes.shot);
  const session = new Session(match);
  session.beforeTick = () => controls.sendInput();
  /** At 30 frames a second. */
  const run = (seconds) => {
    for (let frame = 0; frame < seconds * 30; frame++) {
      controls.turn(eyes.zoom, 1 / 30);
      session.step(4);
      eyes.update(world.tick, controls.look);
      camera.update(world.tick, controls.look);
      if (player.vehicle) controls.vehicle.range.measure(eyes.shot, camera.eye);
    }
    return eyes.shot;
  };
  /** Puts a place in the middle of the picture. The chase camera moves as it turns, so that takes a few tries. */
  const lookAt = (place) => {
    for (let tries = 0; tries < 8; tries++) {
      const wanted = { ...run(0.1) };
      pointShotAt(wanted, place);
      Object.assign(controls.look, { heading: wanted.heading, pitch: wanted.pitch });
    }
  };
  const hullHeading = () => degrees(world.transform.heading[player.vehicle]);
  return { player, match, world, actions, camera, run, lookAt, hullHeading };
}

describe('a vehicle’s controls and cameras', () => {
  it('get him in facing its way, into the other seat, and out', () => {
    const { player, world, actions, run } = play('tank', {
      player: { vehicle: undefined, at: [0, 4], heading: 200 },
    });
    actions.tap('enter');
    expect(degrees(run(0.1).heading)).to.be.closeTo(90, 0.01);
    expect(world.driven.has[player.vehicle]).to.equal(1);
    actions.tap('swapSeat');
    run(0.1);
    expect([world.manned.has[player.vehicle], world.driven.has[player.vehicle]]).to.eql([1, 0]);
    actions.tap('enter');
    expect(run(0.1).isFirstPerson).to.equal(true);
  });

  for (const [type, metres] of [
    ['tank', 60],
    ['tank', 1400],
    ['lightVehicle', 900],
    ['attackHelicopter', 250],
  ]) {
    for (const isChasing of [true, false]) {
      it(`hit what the ${isChasing ? 'chase' : 'crew'} view of a ${type} is on, at ${metres} m`, () => {
        const { match, actions, camera, run, lookAt } = play(type, { units: [foe('truck', metres)] });
        camera.isChasing = isChasing;
        lookAt({ x: metres, y: 1.5, z: 0 });
        actions.press('fire', 'Mouse0');
        run(4);
        expect(unitNamed(match, 'foe').hp).to.be.below(70);
      });
    }
  }

  it('turn a driver’s view with the hull, unless he is on the sight', () => {
    const { actions, run, hullHeading } = play('tank');
    actions.press('right', 'KeyD');
    const turned = degrees(run(1).heading);
    expect(turned).to.be.closeTo(hullHeading(), 4).and.above(130);
    actions.press('aim', 'Mouse2');
    const shot = run(0.5);
    expect(degrees(shot.heading)).to.be.closeTo(turned, 0.01);
    expect(degrees(shot.fieldOfView)).to.be.closeTo(20, 0.01);
  });

  it('turn a jet by the stick alone', () => {
    const { actions, run, hullHeading } = play('jet');
    actions.tilt(-1, 0);
    run(2);
    expect(hullHeading()).to.be.within(0, 30);
  });

  it('climb while jump is held, and land by crouch', () => {
    const { player, actions, run } = play('transportHelicopter', { own: { landed: true } });
    actions.press('jump', 'PadA');
    run(2);
    expect(player.at.y).to.be.above(15);
    actions.releaseAll();
    actions.press('crouch', 'PadB');
    run(12);
    expect(player.at.y).to.equal(0);
  });

  it('step round the armaments, and do nothing in a truck', () => {
    const selected = (type) => {
      const { player, world, actions, run } = play(type);
      actions.tap('previousItem');
      run(0.1);
      return world.seat.armament[player.id];
    };
    expect([selected('attackHelicopter'), selected('truck')]).to.eql([2, 0]);
  });

  it('keep the chase camera this side of a house', () => {
    const { run } = play('tank', { map: { buildings: [{ at: [-14, 0], size: [8, 20, 10] }] } });
    expect(run(0.1).x).to.be.within(-10, -5);
  });

  it('show him the wreck that he died in', () => {
    const { match, world, run } = play('jet');
    const jet = idOf(match, 'own');
    run(0.1);
    hurtVehicle(world, jet, 1000, 5, 0);
    const shot = { ...run(2) };
    pointShotAt(shot, { x: world.transform.x[jet], y: world.transform.y[jet], z: world.transform.z[jet] });
    expect(shot.pitch).to.be.closeTo(radians(-20), 0.1);
    expect(world.transform.x[jet] - shot.x).to.be.within(40, 60);
  });
});
