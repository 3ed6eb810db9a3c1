import { expect } from 'chai';
import { degrees, radians } from '../../src/engine/maths.ts';
import { Actions } from '../../src/input/actions.ts';
import { AimAssist } from '../../src/input/aim-assist.ts';
import { Gestures } from '../../src/input/gestures.ts';
import { Pad } from '../../src/input/pad.ts';
import { SettingsStore } from '../../src/input/settings-store.ts';
import { SightsSpotter } from '../../src/input/sights-spotter.ts';
import { SoldierControls } from '../../src/input/soldier-controls.ts';
import { Touchscreen } from '../../src/input/touchscreen.ts';
import { playerOf } from '../../src/rules/player/presence.ts';
import { isSpotted } from '../../src/rules/player/sighting.ts';
import { content, idOf, stage } from '../support/staging.ts';

const FRAME = 1 / 60;

/** The player looks `heading` degrees to the right of a truck 100 m away. */
function face(heading: number, side = 'vpa', buildings = []) {
  const units = [{ name: 'mark', type: 'truck', side, at: [0, 100], holdFire: true }];
  const match = stage({ map: { size: 500, buildings }, units, player: { at: [0, 0], heading } }).run(0.1);
  const { world } = match;
  const id = playerOf(world);
  const actions = new Actions();
  const controls = new SoldierControls(actions, match, id);
  const play = (seconds: number, help: () => void) => {
    for (let frame = 0; frame < seconds / FRAME; frame++) {
      help();
      controls.turn(1);
      controls.sendInput();
      match.run(FRAME);
    }
    return degrees(controls.look.heading);
  };
  const assist = new AimAssist(world, id, actions);
  const spotter = new SightsSpotter(world, id, actions);
  return {
    actions,
    assisted: (seconds: number) => play(seconds, () => assist.apply(FRAME, 1)),
    spotsWithin(seconds: number) {
      play(seconds, () => spotter.update(FRAME));
      return isSpotted(world, idOf(match, 'mark'));
    },
  };
}

describe('the touch stick', () => {
  it('ends its sprint for the trigger, though the thumb lies still', () => {
    const actions = new Actions();
    const settings = new SettingsStore(() => ({ getItem: () => null, setItem: () => {} }));
    const touch = new Touchscreen(actions, settings, content.controls, () => true);
    touch.steer(0, -content.controls.touch.stickPixels);
    touch.update(FRAME);
    expect(actions.isHeld('sprint')).to.equal(true);
    actions.press('fire', 'trigger');
    touch.update(FRAME);
    expect([actions.isHeld('sprint'), actions.forward]).to.eql([false, 1]);
  });
});

describe('aim assist', () => {
  const aimed = (player) => {
    player.actions.press('aim', 'PadLT');
    return player.assisted(1);
  };

  it('draws the sights on to an enemy that is near them', () => {
    expect(aimed(face(2))).to.be.closeTo(0, 0.2);
  });

  it('lets go of a still thumb, and takes hold again when he opens fire', () => {
    const player = face(4.9);
    const settled = aimed(player);
    expect(settled).to.be.above(2).and.closeTo(player.assisted(1), 0.01);
    player.actions.press('fire', 'PadRT');
    expect(player.assisted(0.3)).to.be.below(settled - 1.5);
  });

  it('leaves the view alone unless he aims', () => {
    expect(face(2).assisted(1)).to.be.closeTo(2, 0.01);
  });

  it('is not drawn to a friend, an enemy far off the line, or one behind a wall', () => {
    expect(aimed(face(2, 'coalition'))).to.be.closeTo(2, 0.01);
    expect(aimed(face(12))).to.be.closeTo(12, 0.01);
    expect(aimed(face(2, 'vpa', [{ at: [0, 50], size: [30, 5, 10] }]))).to.be.closeTo(2, 0.01);
  });

  it('slows a turn across an enemy to about half', () => {
    const player = face(0);
    player.actions.look(radians(1), 0);
    expect(player.assisted(FRAME)).to.be.within(0.5, 0.56);
  });
});

describe('spotting by touch', () => {
  it('takes half a second with the sights on an enemy', () => {
    const player = face(0);
    expect(player.spotsWithin(1)).to.equal(false);
    player.actions.press('aim', 'touch');
    expect(player.spotsWithin(0.2 + 0.4)).to.equal(false);
    expect(player.spotsWithin(0.2)).to.equal(true);
  });
});

describe('a button with several meanings', () => {
  /** Presses it for each of the times, with `gap` seconds between. */
  function heard(meanings, times: number[], gap = 0.1) {
    const actions = new Actions();
    const gestures = new Gestures(actions, content.controls.gestures);
    const wait = (seconds: number) => {
      for (let frame = 0; frame < seconds / FRAME; frame++) gestures.advance(FRAME);
    };
    const all = [];
    actions.onPress((action) => all.push(action));
    for (const seconds of times) {
      gestures.down('button', meanings);
      wait(seconds);
      gestures.up('button');
      wait(gap);
    }
    return all;
  }

  it('is a tap or a hold, and never both', () => {
    expect(heard({ press: ['crouch'], hold: ['prone'] }, [0.1, 0.6])).to.eql(['crouch', 'prone']);
  });

  it('is a pair only when the second press comes soon', () => {
    expect(heard({ press: [], twice: ['spot'] }, [0.1, 0.1, 0.1])).to.eql(['spot']);
    expect(heard({ press: [], twice: ['spot'] }, [0.1, 0.1], 1)).to.eql([]);
  });
});

describe('a gamepad', () => {
  it('ignores a worn stick, and lets go of everything when it is unplugged', () => {
    const pads = [{ axes: [0.1, -0.1, 1, 0], buttons: [{ pressed: true, touched: true, value: 1 }] }];
    const pad = new Pad(
      () => pads,
      () => undefined,
    );
    const changes = [];
    pad.listen((...change) => changes.push(change) > 0);
    pad.poll();
    expect([pad.leftStick.right, pad.rightStick.right]).to.eql([0, 1]);
    pads[0] = null;
    pad.poll();
    expect(pad.rightStick.right).to.equal(0);
    expect(changes).to.eql([
      ['PadA', true],
      ['PadA', false],
    ]);
  });
});
