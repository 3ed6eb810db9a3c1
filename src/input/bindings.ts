import type { Action } from './actions.ts';

/**
 * Actions by control. A key goes by its position (`KeyboardEvent.code`), so that every layout moves alike;
 * the mouse has `Mouse0` to `Mouse4`, `WheelUp` and `WheelDown`.
 */
export type Bindings = Readonly<Partial<Record<string, Action>>>;

const MOVING: Bindings = {
  KeyW: 'forward',
  KeyA: 'left',
  KeyS: 'back',
  KeyD: 'right',
  ArrowUp: 'forward',
  ArrowLeft: 'left',
  ArrowDown: 'back',
  ArrowRight: 'right',
  ShiftLeft: 'sprint',
  ShiftRight: 'sprint',
  Escape: 'menu',
};

export const ON_FOOT: Bindings = {
  ...MOVING,
  KeyC: 'crouch',
  KeyZ: 'prone',
  Space: 'jump',
  Mouse0: 'fire',
  Mouse2: 'aim',
  KeyR: 'reload',
};

export const SPECTATING: Bindings = {
  ...MOVING,
  KeyE: 'rise',
  KeyQ: 'sink',
  WheelUp: 'zoomIn',
  WheelDown: 'zoomOut',
  KeyF: 'follow',
  KeyN: 'nextUnit',
  KeyB: 'previousUnit',
  Space: 'holdTime',
  Equal: 'faster',
  Minus: 'slower',
};

/** The first control bound to an action, for showing to the player. */
export function controlFor(bindings: Bindings, action: Action): string | undefined {
  return Object.keys(bindings).find((control) => bindings[control] === action);
}
