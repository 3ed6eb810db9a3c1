import { radians } from '../engine/maths.ts';
import type { ControlsData } from '../schema/controls.ts';
import type { Actions } from './actions.ts';
import { Gestures } from './gestures.ts';
import type { SettingsStore } from './settings-store.ts';

const STICK = 'touchStick';
const DEAD_ZONE = 0.12;
/** He runs from this much of a push, which leaves room to run without sprinting. */
const RUNNING_PUSH = 0.7;
/** A sprint has to point this much forward. */
const SPRINT_FORWARD = 0.75;

/** Turns thumbs into actions. What they land on is drawn in `ui/touch`. */
export class Touchscreen {
  readonly gestures: Gestures;

  constructor(
    readonly actions: Actions,
    private readonly settings: SettingsStore,
    readonly figures: ControlsData,
    private readonly isOnFoot: () => boolean,
  ) {
    this.gestures = new Gestures(actions, figures.gestures);
  }

  /** Every frame, with the real seconds since the last. */
  update(seconds: number): void {
    this.gestures.advance(seconds);
    // A thumb that lies still at full push sends nothing, and the sprint would keep him from firing.
    if (!this.maySprint) this.actions.release(STICK);
  }

  /** A drag, in pixels to the right and down. */
  look(right: number, down: number): void {
    const { touchSensitivity, invertLook } = this.settings.current.peek();
    const gain = radians(this.figures.touch.degreesPerPixel) * touchSensitivity;
    this.actions.look(right * gain, down * (invertLook ? gain : -gain));
  }

  /** Where the thumb is, in pixels from the middle of the stick. */
  steer(right: number, down: number): void {
    const { actions } = this;
    const pixels = Math.hypot(right, down);
    const push = pixels / this.figures.touch.stickPixels;
    const scale = push < DEAD_ZONE ? 0 : Math.min(push / RUNNING_PUSH, 1) / pixels;
    actions.tilt(right * scale, -down * scale);
    if (this.maySprint && push >= 1 && -down / pixels >= SPRINT_FORWARD) actions.press('sprint', STICK);
    else actions.release(STICK);
  }

  private get maySprint(): boolean {
    return this.isOnFoot() && !this.actions.isHeld('aim') && !this.actions.isHeld('fire');
  }
}
