import { radians } from '../engine/maths.ts';
import type { Actions } from './actions.ts';
import type { Bindings } from './bindings.ts';

export interface KeyboardMouseOptions {
  readonly bindings: Bindings;
  /** With `locked`, the mouse does nothing until the pointer is locked; with `drag`, a held button looks. */
  readonly looking: 'locked' | 'drag';
  readonly degreesPerPixel: number;
  /** False while a screen has the keyboard. */
  readonly isListening: () => boolean;
}

/** The keys that press a focused button. */
const ACTIVATING_KEYS = ['Space', 'Enter'];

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

function attachKeyboard(actions: Actions, options: KeyboardMouseOptions, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    // On a Mac, no key that is held with Command reports its release.
    if (event.metaKey) actions.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof HTMLButtonElement && ACTIVATING_KEYS.includes(event.code)) return;
    const action = options.bindings[event.code];
    if (!action || !options.isListening() || (event.repeat && action === 'menu')) return;
    event.preventDefault();
    actions.press(action, event.code);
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
    const action = options.bindings[control];
    const hasMouse = options.looking === 'drag' || document.pointerLockElement === surface;
    if (action && hasMouse && options.isListening()) actions.press(action, control);
  };
  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey || event.deltaY === 0) return;
    const control = event.deltaY < 0 ? 'WheelUp' : 'WheelDown';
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
  const radiansPerPixel = radians(options.degreesPerPixel);
  let isDragging = false;
  let hasSettled = false;

  const onMouseMove = (event: MouseEvent): void => {
    const isLooking =
      options.looking === 'drag' ? isDragging && event.buttons > 0 : document.pointerLockElement === surface;
    // The first move under a new lock can hold the pointer's whole leap to the middle of the window.
    const isTrusted = options.looking === 'drag' || hasSettled;
    hasSettled = isLooking;
    if (!isLooking || !isTrusted || !options.isListening()) return;
    actions.look(event.movementX * radiansPerPixel, -event.movementY * radiansPerPixel);
  };
  surface.addEventListener('mousedown', () => (isDragging = true), { signal });
  window.addEventListener('mouseup', () => (isDragging = false), { signal });
  window.addEventListener('mousemove', onMouseMove, { signal });
  document.addEventListener('pointerlockchange', () => (hasSettled = false), { signal });
}
