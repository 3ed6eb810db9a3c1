import { type Action, Actions } from './actions.ts';
import type { Devices } from './devices.ts';
import { GamepadControls } from './gamepad.ts';
import { attachKeyboardMouse, type KeyboardMouseOptions } from './keyboard-mouse.ts';
import { Touchscreen } from './touchscreen.ts';

/** A drag ends at the edge of the window, so it has to turn farther than a locked mouse does. */
const DRAG_GAIN = 2;

export interface InputSetting {
  readonly canvas: HTMLElement;
  readonly devices: Devices;
  readonly lifetime: AbortSignal;
}

export interface SceneInputOptions extends Pick<KeyboardMouseOptions, 'looking' | 'isListening'> {
  readonly scheme: readonly Action[];
  /** Only then can a stick start a sprint. */
  readonly isOnFoot?: () => boolean;
}

/** Keyboard and mouse, gamepad and touch screen, all live at once and all writing to `actions`. */
export class SceneInput {
  readonly actions = new Actions();
  readonly touch: Touchscreen;
  private readonly gamepad: GamepadControls;

  constructor({ canvas, devices, lifetime }: InputSetting, options: SceneInputOptions) {
    const { settings, pad, figures } = devices;
    const { looking, isOnFoot = (): boolean => false } = options;
    const common = { ...options, settings, isOnFoot, figures: figures.controls };
    const degreesPerPixel = figures.camera.mouseDegreesPerPixel * (looking === 'drag' ? DRAG_GAIN : 1);
    attachKeyboardMouse(canvas, this.actions, { ...common, degreesPerPixel }, lifetime);
    this.gamepad = new GamepadControls(pad, this.actions, common, lifetime);
    this.touch = new Touchscreen(this.actions, settings, figures.controls, isOnFoot);
  }

  /** Every frame, with the real seconds since the last. */
  update(seconds: number): void {
    this.gamepad.update(seconds);
    this.touch.update(seconds);
  }

  releaseAll(): void {
    this.touch.gestures.cancel();
    this.actions.releaseAll();
  }
}

/** The tab was hidden, or a gamepad fell out. With no pointer lock to lose, nothing else would tell. */
export function onPlayerAway(listener: () => void, signal: AbortSignal): void {
  document.addEventListener('visibilitychange', () => document.hidden && listener(), { signal });
  window.addEventListener('gamepaddisconnected', listener, { signal });
}
