import { expect } from 'chai';
import { Parachute } from '../../../src/view/puppets/parachute.ts';
import { crewman } from '../../support/crewman.ts';
import { nullStage } from '../null-stage.ts';

describe('the player’s parachute', () => {
  it('hangs from his shoulders from when he leaves an aircraft until he lands', () => {
    const player = crewman('attackHelicopter');
    const { world, id } = player;
    const stage = nullStage();
    const parachute = new Parachute(stage, world);
    const mesh = stage.scene.getMeshByName('parachute');
    const isDrawn = () => (parachute.update(world.tick), mesh.isVisible);
    expect(isDrawn()).to.equal(false);

    player.send({ type: 'leave' }).wait(1);
    expect(isDrawn()).to.equal(true);
    expect([mesh.position.x, mesh.position.z]).to.eql([world.transform.x[id], world.transform.z[id]]);
    expect(mesh.position.y - world.transform.y[id]).to.be.closeTo(1.43, 0.1);

    player.wait(30);
    expect([isDrawn(), world.transform.y[id]]).to.eql([false, 0]);
  });
});
