import { expect } from 'chai';
import { createVector } from '../../../src/engine/vector.ts';
import { visibility } from '../../../src/space/sight.ts';
import { Director } from '../../../src/view/camera/director.ts';
import { createShot, halfHeightOf, seenFrom } from '../../../src/view/camera/shot.ts';
import { SpectatorCamera } from '../../../src/view/camera/spectator-camera.ts';
import { idOf, stage } from '../../support/staging.ts';

const idle = Array.from({ length: 12 }, (_, i) => ({ type: 'rifleSquad', side: 'vpa', at: [-1800, i * 12] }));
const duel = [
  { name: 'blue', type: 'rifleSquad', side: 'coalition', at: [1000, 0] },
  { name: 'red', type: 'rifleSquad', side: 'vpa', at: [1000, 220] },
];

function film(scenario, speed = 1) {
  const match = stage({ map: { size: 4000 }, ...scenario }).run(3);
  const shot = createShot(80);
  const director = new Director(match.world, shot);
  const run = (seconds) => {
    for (let tenth = 0; tenth < seconds * 10; tenth++) director.update(match.run(0.1).world.tick, speed);
    return director.subject;
  };
  return { match, shot, run };
}

describe('the director', () => {
  it('passes over an idle crowd for a fight, keeps it in the picture, and then shows the other side', () => {
    const { match, shot, run } = film({ units: [...idle, ...duel] });
    const first = run(1);
    const { x, y, z } = match.world.transform;
    const seen = seenFrom(shot, x[first], y[first], z[first], createVector());
    expect(Math.hypot(seen.x, seen.y) / seen.z).to.be.within(0, halfHeightOf(shot));
    expect(run(6)).to.equal(first);
    expect([first, run(2)]).to.have.members([idOf(match, 'blue'), idOf(match, 'red')]);
  });

  it('cuts no oftener when the match is speeded up', () => {
    const { run } = film({ units: duel }, 4);
    expect(run(1)).to.equal(run(10));
  });

  it('moves round a house that would hide its subject', () => {
    const units = [{ type: 'rifleSquad', side: 'vpa', at: [0, 0] }];
    const open = film({ units });
    open.run(1);
    const buildings = [{ at: [open.shot.x / 2, open.shot.z / 2], size: [8, 8, 12] }];
    const { match, shot, run } = film({ units, map: { size: 4000, buildings } });
    run(1);
    const subject = { x: 0, y: 1.5, z: 0 };
    expect(visibility(match.world.field, open.shot, subject)).to.equal(0);
    expect(visibility(match.world.field, shot, subject)).to.equal(1);
  });

  it('hands his subject to a spectator who turns the camera', () => {
    const { world } = stage({ units: duel });
    const camera = new SpectatorCamera(world);
    const { fieldOfView } = camera.shot;
    camera.direct();
    camera.update(0);
    const subject = camera.followed;
    camera.turn(0.1, 0);
    expect(subject).to.be.above(0);
    expect(camera).to.include({ isDirected: false, followed: subject });
    expect(camera.shot.fieldOfView).to.equal(fieldOfView);
  });
});
