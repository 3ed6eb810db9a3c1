import { expect } from 'chai';
import { Stance } from '../../../src/components/squad.ts';
import { SoldierCamera } from '../../../src/view/camera/soldier-camera.ts';
import { Bone, REST } from '../../../src/view/puppets/soldier/rig.ts';
import { DEGREE, foe, rifleman } from '../../support/rifleman.ts';
import { idOf, record } from '../../support/staging.ts';
import { drawnPlace, onlooker, setStance } from './onlooker.ts';

/** A marksman whose only knowledge of the enemy is the picture. He is south of a squad, and faces it. */
function marksman(metres, squad = {}) {
  const player = rifleman({
    player: { class: 'recon', at: [0, -metres], heading: 0 },
    units: [foe('rifleSquad', 0, { heading: 130, ...squad })],
  });
  const picture = onlooker(player.match);
  const camera = new SoldierCamera(player.world, player.id);
  const hits = record(player.match, 'hit');
  player.hold({ aim: true }).wait(2).hold({ holdBreath: true }).wait(0.5);
  /** Draws a frame through his scope, and gives the middle of the first man's head. */
  function headOnScreen() {
    camera.update(player.world.tick, { heading: 0, pitch: 0 });
    const level = [0, camera.shot.y, 0];
    const counts = picture.look(metres, { at: level, fieldOfView: camera.shot.fieldOfView / DEGREE });
    expect(camera.shot.fieldOfView / DEGREE).closeTo(10, 1e-6);
    expect(counts.near).equal(5);
    return drawnPlace(picture.men()[0], Bone.head, REST.head);
  }
  return { player, hits, headOnScreen };
}

describe('a shot at a puppet’s head as it is drawn', () => {
  for (const metres of [30, 400]) {
    for (const [name, stance] of Object.entries(Stance)) {
      it(`hits it ${name}, at ${metres} m through the 8x scope`, () => {
        const { player, hits, headOnScreen } = marksman(metres);
        const squad = idOf(player.match, 'foe');
        const holdStanceFor = (seconds) => {
          for (let tick = 0; tick < seconds * 120; tick++) {
            setStance(player.world, squad, stance);
            player.match.step();
          }
        };
        holdStanceFor(0.1);
        // Drag makes it drop as a slower bullet would.
        player.aimAt(headOnScreen(), 900 / (1 + metres * 0.00021)).tap('fire');
        holdStanceFor(0.6);
        expect(hits.map(({ amount }) => amount)).eql([180]);
      });
    }
  }

  it('hits it running, with a lead taken from two frames', () => {
    const { player, hits, headOnScreen } = marksman(60, { goTo: [300, 0], heading: 90 });
    const earlier = headOnScreen();
    player.wait(0.05);
    const head = headOnScreen();
    const velocity = head.subtract(earlier).scale(1 / 0.05);
    expect(velocity.length()).above(4);
    player
      .aimAt(head.add(velocity.scale(Math.hypot(head.x, head.z + 60) / 885)))
      .tap('fire')
      .wait(0.2);
    expect(hits.map(({ amount }) => amount)).eql([180]);
  });
});
