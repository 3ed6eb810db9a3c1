import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { expect } from 'chai';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { hurtVehicle } from '../../../src/rules/damage.ts';
import { placeUnit } from '../../../src/rules/spawning.ts';
import { surfaceAt } from '../../../src/space/footing.ts';
import { VehiclePose } from '../../../src/view/vehicles/poses.ts';
import { Vehicles } from '../../../src/view/vehicles/vehicles.ts';
import { content, idOf, stage as stageFight } from '../../support/staging.ts';
import { copiesOf, drawn, placesOf } from '../drawn.ts';
import { aim, nullStage } from '../null-stage.ts';

const tank = (at, more = {}) => ({ type: 'tank', side: 'coalition', at, ...more });

function draw(units, fieldOfView = 80) {
  const { world } = stageFight({ units });
  const stage = nullStage();
  const vehicles = new Vehicles(stage, world);
  aim(stage, [0, 2, 0], 0, { fieldOfView });
  vehicles.update(0);
  return { stage, vehicles };
}

describe('vehicles in the view', () => {
  it('are detailed when near, plain when far, and left out when behind', () => {
    const { stage } = draw([tank([0, 20]), tank([0, 300]), tank([0, -50])]);
    expect(placesOf(stage, /near/)).to.eql([[0, 0, 20]]);
    expect(placesOf(stage, /far/)).to.eql([[0, 0, 300]]);
  });

  it('are detailed from afar through a scope', () => {
    expect(copiesOf(draw([tank([0, 300])], 10).stage, /near/)).to.equal(1);
  });

  it('cost no more draw calls in a crowd, where only the nearest are detailed', () => {
    const { stage } = draw(Array.from({ length: 40 }, (_, i) => tank([0, 54 - i])));
    expect(drawn(stage)).to.have.length(3);
    expect(placesOf(stage, /near/).map(([, , z]) => z)).to.have.members([15, 16, 17, 18]);
    expect(copiesOf(stage, /far/)).to.equal(36);
  });

  it('move on every frame however far off, though they are tilted and aimed less often', () => {
    const match = stageFight({ units: [tank([0, 900], { heading: 90, goTo: [300, 900] })] }).run(3);
    const { transform, lists } = match.world;
    const stage = nullStage();
    const vehicles = new Vehicles(stage, match.world);
    aim(stage, [0, 2, 0], 0);
    for (let frame = 0; frame < 20; frame++) {
      vehicles.update(match.run(1 / 60).world.tick);
      expect(placesOf(stage, /far/)[0][0]).to.be.closeTo(transform.x[lists.vehicles.ids[0]], 0.001);
    }
    expect(transform.x[lists.vehicles.ids[0]]).to.be.above(3);
  });

  it('leave nothing behind', () => {
    const { stage, vehicles } = draw([tank([0, 20])]);
    vehicles.dispose();
    expect(stage.scene.meshes).to.eql([]);
    expect(stage.scene.materials.map(({ name }) => name)).to.eql(['plain']);
  });
});

describe('a vehicle’s pose', () => {
  function duel() {
    const enemy = tank([200, 0], { side: 'vpa', holdFire: true });
    const match = stageFight({ units: [tank([0, 0], { name: 'ours' }), enemy] });
    const id = idOf(match, 'ours');
    const pose = new VehiclePose(match.world, id);
    const film = (seconds, read) =>
      Array.from({ length: seconds * 120 }, () => {
        match.step();
        pose.update(match.world.tick);
        return read();
      });
    return { world: match.world, id, pose, film };
  }

  it('swings the turret onto the target with no jump between ticks', () => {
    const { pose, film } = duel();
    const headings = film(5, () => (pose.turretHeading * 180) / Math.PI);
    expect(headings.at(-1)).to.be.closeTo(90, 1);
    expect(Math.max(...headings.slice(1).map((heading, i) => Math.abs(heading - headings[i])))).to.be.below(
      1,
    );
  });

  it('runs the gun back for a shot, and out again', () => {
    const { pose, film } = duel();
    const recoils = film(6, () => pose.recoilMetres);
    expect(recoils[0]).to.equal(0);
    expect(Math.max(...recoils)).to.be.within(0.4, 0.6);
    expect(recoils.at(-1)).to.equal(0);
  });

  it('chars a wreck and lets its gun droop', () => {
    const { world, id, pose, film } = duel();
    hurtVehicle(world, id, 1000, 5, 0);
    expect(film(1, () => pose.charring).at(-1)).to.equal(1);
    expect(pose.gunPitch).to.be.below(0);
  });

  it('rests on the ground: along a slope, across a hollow, and balanced on a crest', () => {
    const { world } = createMatch(content);
    const id = world.lists.vehicles.ids[0];
    let steepest = 0;
    for (let x = -1000; x <= 1000; x += 50) {
      placeUnit(world, id, x, 600, x);
      const pose = new VehiclePose(world, id);
      pose.update(0);
      const under = (right, ahead) =>
        new Vector3(right, 0, ahead).applyRotationQuaternion(pose.rotation).add(pose.position);
      const points = [under(0, 2.3), under(0, -2.3), under(1.1, 0), under(-1.1, 0), under(0, 0)];
      const gaps = points.map((at) => at.y - surfaceAt(world.field, at.x, at.z));
      expect(Math.min(...gaps)).to.be.closeTo(0, 0.05);
      expect(gaps[0]).to.be.closeTo(gaps[1], 0.05);
      expect(gaps[2]).to.be.closeTo(gaps[3], 0.05);
      steepest = Math.max(steepest, Math.abs(points[0].y - pose.position.y));
    }
    expect(steepest).to.be.above(0.3);
  });
});
