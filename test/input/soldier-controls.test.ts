import { expect } from 'chai';
import { degrees, radians } from '../../src/engine/maths.ts';
import { Actions } from '../../src/input/actions.ts';
import { SoldierControls } from '../../src/input/soldier-controls.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { playerOf } from '../../src/rules/player/presence.ts';
import { Session } from '../../src/scenes/session.ts';
import { compileContent } from '../../src/schema/content.ts';
import { STANCES } from '../../src/schema/fields.ts';
import { SoldierCamera } from '../../src/view/camera/soldier-camera.ts';

const content = compileContent();

function play(player = {}) {
  const match = createMatch(content, { scenario: { version: 1, map: { size: 500 }, player } });
  const { world } = match;
  const id = playerOf(world);
  const actions = new Actions();
  const controls = new SoldierControls(actions, match, id);
  const camera = new SoldierCamera(world, id);
  const session = new Session(match);
  session.beforeTick = () => controls.sendInput();
  /** One frame that holds that many seconds of ticks. */
  const frame = (seconds: number) => {
    controls.turn(camera.zoom);
    session.step(seconds * 120);
    camera.update(session.moment, controls.look);
    return camera.shot;
  };
  return { match, world, id, actions, camera, frame, stance: () => STANCES[world.posture.stance[id]] };
}

describe('the soldier’s controls and camera', () => {
  it('turn the view in a frame that has no tick', () => {
    const { actions, frame } = play({ heading: 90 });
    actions.look(radians(10), radians(5));
    const shot = frame(0);
    expect(degrees(shot.heading)).to.be.closeTo(100, 0.01);
    expect(degrees(shot.pitch)).to.be.closeTo(5, 0.01);
  });

  it('look where he aims, recoil and all, and never past the zenith', () => {
    const { world, id, actions, frame } = play();
    actions.press('fire', 'Mouse0');
    expect(frame(1).pitch).to.be.above(radians(1)).and.closeTo(world.transform.pitch[id], 1e-3);
    actions.release('Mouse0');
    frame(1);
    actions.look(0, 9);
    expect(degrees(frame(0.1).pitch)).to.be.closeTo(89, 0.01);
  });

  it('fire once for a click that falls between two ticks', () => {
    const { world, id, actions, frame } = play();
    actions.tap('fire');
    frame(0);
    frame(1);
    expect(world.gun.magazine[id]).to.equal(29);
  });

  it('send a command only when something changes', () => {
    const { match, actions, frame } = play();
    const sent = [];
    match.send = (command) => void sent.push(command);
    actions.press('forward', 'KeyW');
    frame(1);
    expect(sent).to.have.length(1);
  });

  it('keep walking until both of two keys for it are let go', () => {
    const { actions, frame } = play();
    actions.press('forward', 'KeyW');
    actions.press('forward', 'ArrowUp');
    actions.release('KeyW');
    expect(frame(1).z).to.be.above(4);
  });

  it('put the eye at 1.65, 1.1 and 0.35 m', () => {
    const { actions, frame } = play();
    expect(frame(1).y).to.be.closeTo(1.65, 1e-3);
    actions.tap('crouch');
    expect(frame(1).y).to.be.closeTo(1.1, 1e-3);
    actions.tap('prone');
    expect(frame(1).y).to.be.closeTo(0.35, 1e-3);
  });

  for (const action of ['prone', 'jump', 'sprint'] as const) {
    it(`stand him up from the ground on ${action}, without a jump`, () => {
      const { world, id, actions, frame, stance } = play({ stance: 'prone' });
      frame(0.1);
      expect(stance()).to.equal('prone');
      actions.press(action, 'key');
      frame(0.8);
      expect(stance()).to.equal('standing');
      expect(world.transform.y[id]).to.equal(0);
    });
  }

  it('narrow the view from 80 to 55 degrees in 0.2 s on the sights, and slow the mouse to match', () => {
    const { actions, frame } = play();
    expect(degrees(frame(0.1).fieldOfView)).to.be.closeTo(80, 1e-6);
    actions.press('aim', 'Mouse2');
    expect(degrees(frame(0.1).fieldOfView)).to.be.within(60, 75);
    expect(degrees(frame(0.1).fieldOfView)).to.be.closeTo(55, 1e-6);
    actions.look(radians(10), 0);
    expect(degrees(frame(0).heading)).to.be.closeTo(6.2, 0.05);
  });

  it('take up equipment by its key, and step round what his class has', () => {
    const { world, id, actions, frame } = play({ class: 'support' });
    const slots = (['equipment2', 'nextItem', 'previousItem', 'equipment3', 'weapon'] as const).map(
      (action) => {
        actions.tap(action);
        frame(0.1);
        return world.kit.slot[id];
      },
    );
    expect(slots).to.eql([2, 0, 2, 2, 0]);
  });

  it('follow the settings for field of view and bob', () => {
    const { actions, camera, frame } = play();
    const heights = () => new Set([0.5, 0.1, 0.1].map((seconds) => frame(seconds).y));
    actions.press('forward', 'KeyW');
    expect(heights().size).to.equal(3);
    camera.comfort = { fieldOfView: 95, bob: false };
    expect(heights().size).to.equal(1);
    expect(degrees(frame(0).fieldOfView)).to.be.closeTo(95, 1e-6);
    expect(camera.zoom).to.equal(1);
  });

  it('leave a scripted player to his script', () => {
    const { actions, frame } = play({ script: [{ time: 0, heading: 90, move: [0, 1] }] });
    actions.look(1, 0);
    const shot = frame(1);
    expect(degrees(shot.heading)).to.be.closeTo(90, 0.01);
    expect(shot.x).to.be.above(4);
  });
});
