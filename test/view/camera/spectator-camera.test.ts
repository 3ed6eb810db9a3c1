import { expect } from 'chai';
import { createVector } from '../../../src/engine/vector.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { compileContent } from '../../../src/schema/content.ts';
import { seenFrom } from '../../../src/view/camera/shot.ts';
import { SpectatorCamera } from '../../../src/view/camera/spectator-camera.ts';

function watch() {
  const units = [
    { type: 'tank', side: 'vpa', at: [0, 0], goTo: [0, 400] },
    { type: 'rifleSquad', side: 'vpa', at: [200, 0] },
  ];
  const match = createMatch(compileContent(), { scenario: { version: 1, map: { size: 1000 }, units } });
  const [tank, squad] = match.world.lists.fielded.toArray();
  return { match, tank, squad, camera: new SpectatorCamera(match.world) };
}

describe('the spectator’s camera', () => {
  it('puts what it is told to look at in the middle of the picture', () => {
    const { camera } = watch();
    camera.lookAt({ x: 10, y: 40, z: -20 }, { x: -30, y: 0, z: 0 });
    const { x, y, z } = seenFrom(camera.shot, -30, 0, 0, createVector());
    expect(Math.hypot(x, y)).to.be.closeTo(0, 1e-9);
    expect(z).to.be.closeTo(60, 1e-9);
  });

  it('follows a moving unit smoothly between ticks', () => {
    const { match, tank, camera } = watch();
    camera.follow(tank);
    const { tick } = match.run(5).world;
    const [before, between, after] = [1, 0.5, 0].map((back) => (camera.update(tick - back), camera.shot.z));
    expect(after - before).to.be.above(0.05);
    expect(between).to.be.closeTo((before + after) / 2, 1e-9);
  });

  it('takes the unit in view, goes round the others, and lets go when flown', () => {
    const { tank, squad, camera } = watch();
    camera.lookAt({ x: 20, y: 30, z: 0 }, { x: 200, y: 0, z: 0 });
    camera.followNearest();
    expect(camera.followed).to.equal(squad);
    camera.followNext(1);
    expect(camera.followed).to.equal(tank);
    camera.fly(0, 0, 0.1);
    expect(camera.followed).to.equal(0);
  });

  it('stays above the ground and on the map', () => {
    const { camera } = watch();
    camera.fly(1000, -1000, 0);
    expect(camera.shot).to.include({ x: 500, y: 1 });
  });
});
