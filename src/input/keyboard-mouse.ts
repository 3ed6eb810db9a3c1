import { radians } from '../engine/maths.ts';
import type { Action, Actions } from './actions.ts';
import { actionsOn } from './bindings.ts';
import type { SettingsStore } from './settings-store.ts';

export interface KeyboardMouseOptions {
  /** The actions that mean something in this scene. */
  readonly scheme: readonly Action[];
  readonly settings: SettingsStore;
  /** With `locked`, the mouse does nothing until the pointer is locked; with `drag`, a held button looks. */
  readonly looking: 'locked' | 'drag';
  readonly degreesPerPixel: number;
  /** False while a screen has the keyboard. */
  readonly isListening: () => boolean;
}

/** The keys that press a focused button. */
const ACTIVATING_KEYS = ['Space', 'Enter'];
const HELD: readonly Action[] = ['forward', 'back', 'left', 'right', 'sprint', 'rise', 'sink'];
/** A trackpad sends dozens of turns for one stroke, which would spin through the whole kit. */
const NOTCH_MILLISECONDS = 120;

/** Turns the keyboard and mouse into actions, until `lifetime` is aborted. */
export function attachKeyboardMouse(
  surface: HTMLElement,
  actions: Actions,
  options: KeyboardMouseOptions,
  lifetime: AbortSignal,
): void {
  attachKeyboard(actions, options, lifetime);
  attachButtons(surface, actions, options, lifetime);
  attachLooking(surface, actions, options, lifetime);
  // A key let go in another window never says so.
  window.addEventListener('blur', () => actions.releaseAll(), { signal: lifetime });
}

/** The key is meant for a text box, on a screen or in a tool. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches(':read-write');
}

function boundTo(control: string, { scheme, settings }: KeyboardMouseOptions): Action[] {
  return actionsOn(settings.bindings.keyboard.peek(), scheme, control);
}

function attachKeyboard(actions: Actions, options: KeyboardMouseOptions, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    // On a Mac, no key that is held with Command reports its release.
    if (event.metaKey) actions.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTyping(event)) return;
    if (event.target instanceof HTMLButtonElement && ACTIVATING_KEYS.includes(event.code)) return;
    const bound = boundTo(event.code, options);
    if (bound.length === 0 || !options.isListening()) return;
    event.preventDefault();
    // A key that was held through a screen takes up moving again, but must not set anything off.
    for (const action of bound) if (!event.repeat || HELD.includes(action)) actions.press(action, event.code);
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', (event) => actions.release(event.code), { signal });
}

function attachButtons(
  surface: HTMLElement,
  actions: Actions,
  options: KeyboardMouseOptions,
  signal: AbortSignal,
): void {
  const press = (control: string): void => {
    const hasMouse = options.looking === 'drag' || document.pointerLockElement === surface;
    if (!hasMouse || !options.isListening()) return;
    for (const action of boundTo(control, options)) actions.press(action, control);
  };
  let lastNotchAt = -Infinity;
  const onWheel = (event: WheelEvent): void => {
    // With Shift held, as in a sprint, some systems turn the wheel sideways.
    const delta = event.deltaY || event.deltaX;
    const isTooSoon = options.looking === 'locked' && event.timeStamp - lastNotchAt < NOTCH_MILLISECONDS;
    if (event.ctrlKey || delta === 0 || isTooSoon) return;
    lastNotchAt = event.timeStamp;
    const control = delta < 0 ? 'WheelUp' : 'WheelDown';
    press(control);
    actions.release(control);
  };
  const onMouseUp = (event: MouseEvent): void => {
    // The thumb buttons would leave the page in the middle of a fight.
    if (document.pointerLockElement === surface) event.preventDefault();
    actions.release(`Mouse${event.button}`);
  };
  surface.addEventListener('mousedown', (event) => press(`Mouse${event.button}`), { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: true });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  window.addEventListener('mouseup', onMouseUp, { signal });
}

function attachLooking(
  surface: HTMLElement,
  actions: Actions,
  options: KeyboardMouseOptions,
  signal: AbortSignal,
): void {
  let isDragging = false;
  let hasSettled = false;

  const onMouseMove = (event: MouseEvent): void => {
    const isLooking =
      options.looking === 'drag' ? isDragging && event.buttons > 0 : document.pointerLockElement === surface;
    // The first move under a new lock can hold the pointer's whole leap to the middle of the window.
    const isTrusted = options.looking === 'drag' || hasSettled;
    hasSettled = isLooking;
    if (!isLooking || !isTrusted || !options.isListening()) return;
    const { mouseSensitivity, invertLook } = options.settings.current.peek();
    const gain = radians(options.degreesPerPixel) * mouseSensitivity;
    actions.look(event.movementX * gain, event.movementY * (invertLook ? gain : -gain));
  };
  surface.addEventListener('mousedown', () => (isDragging = true), { signal });
  window.addEventListener('mouseup', () => (isDragging = false), { signal });
  window.addEventListener('mousemove', onMouseMove, { signal });
  document.addEventListener('pointerlockchange', () => (hasSettled = false), { signal });
}
