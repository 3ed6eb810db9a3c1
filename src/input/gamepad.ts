import { radians } from '../engine/maths.ts';
import type { ControlsData } from '../schema/controls.ts';
import type { Action, Actions } from './actions.ts';
import { actionsOn, PAD_GESTURES } from './bindings.ts';
import { Gestures } from './gestures.ts';
import type { Pad } from './pad.ts';
import type { SettingsStore } from './settings-store.ts';

/** A sprint lasts while the stick is pushed at least this far forward. */
const SPRINT_PUSH = 0.4;
const SPRINT_LATCH = 'sprintLatch';

export interface GamepadOptions {
  readonly scheme: readonly Action[];
  readonly settings: SettingsStore;
  readonly figures: ControlsData;
  /** False while a screen has the gamepad. */
  readonly isListening: () => boolean;
  /** On foot one click of the stick starts a sprint, so that the thumb need not stay down on it. */
  readonly isOnFoot: () => boolean;
}

/** Turns a gamepad into actions, until `lifetime` is aborted. */
export class GamepadControls {
  private readonly gestures: Gestures;
  private wasMoving = false;

  constructor(
    private readonly pad: Pad,
    private readonly actions: Actions,
    private readonly options: GamepadOptions,
    lifetime: AbortSignal,
  ) {
    this.gestures = new Gestures(actions, options.figures.gestures);
    pad.listen((button, isDown) => this.onButton(button, isDown), lifetime);
  }

  /** Every frame, with the real seconds since the last. */
  update(seconds: number): void {
    this.pad.poll();
    if (!this.options.isListening()) return this.gestures.cancel();
    this.gestures.advance(seconds);
    this.move();
    this.look(seconds);
  }

  private onButton(button: string, isDown: boolean): boolean {
    const { scheme, settings, isListening, isOnFoot } = this.options;
    if (!isDown) this.gestures.up(button);
    if (!isDown || !isListening()) return false;
    const bound = actionsOn(settings.bindings.gamepad.peek(), scheme, button);
    const by = (gesture?: string): Action[] => bound.filter((action) => PAD_GESTURES[action] === gesture);
    if (bound.includes('sprint') && isOnFoot()) this.actions.press('sprint', SPRINT_LATCH);
    this.gestures.down(button, { press: by(), hold: by('hold'), twice: by('twice') });
    return !bound.includes('mute');
  }

  private move(): void {
    const { actions } = this;
    const { right, up } = this.pad.leftStick;
    const isMoving = right !== 0 || up !== 0;
    // A stick at rest leaves the touch screen's alone.
    if (isMoving || this.wasMoving) actions.tilt(right, up);
    this.wasMoving = isMoving;
    const isBusy = actions.isHeld('fire') || actions.isHeld('aim') || !this.options.isOnFoot();
    if (up < SPRINT_PUSH || isBusy) actions.release(SPRINT_LATCH);
  }

  private look(seconds: number): void {
    const { right, up } = this.pad.rightStick;
    const { turnRate, pitchRate, curve } = this.options.figures.gamepad;
    const { gamepadSensitivity, invertLook } = this.options.settings.current.peek();
    const gain = radians(gamepadSensitivity * seconds) * Math.hypot(right, up) ** (curve - 1);
    this.actions.look(right * turnRate * gain, (invertLook ? -up : up) * pitchRate * gain);
  }
}
