import type { Action } from './actions.ts';

export const BINDABLE_DEVICES = ['keyboard', 'gamepad'] as const;
export type BindableDevice = (typeof BINDABLE_DEVICES)[number];

/**
 * The controls for each action. A key goes by its position (`KeyboardEvent.code`), so that every layout moves
 * alike; the mouse has `Mouse0` to `Mouse4`, `WheelUp` and `WheelDown`; a gamepad has `PAD_BUTTONS`.
 */
export type Bindings = Readonly<Partial<Record<Action, readonly string[]>>>;

const KEYBOARD: Required<Bindings> = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  sprint: ['ShiftLeft', 'ShiftRight'],
  crouch: ['KeyC'],
  prone: ['KeyZ'],
  jump: ['Space'],
  fire: ['Mouse0'],
  aim: ['Mouse2'],
  holdBreath: ['ShiftLeft', 'ShiftRight'],
  reload: ['KeyR'],
  weapon: ['Digit1'],
  equipment1: ['Digit2'],
  equipment2: ['Digit3'],
  equipment3: ['Digit4'],
  previousItem: ['WheelUp'],
  nextItem: ['WheelDown'],
  spot: ['KeyQ'],
  enter: ['KeyE'],
  swapSeat: ['KeyF'],
  view: ['KeyV'],
  radio: ['KeyG'],
  scoreboard: ['Tab'],
  menu: ['Escape'],
  mute: ['KeyM'],
  inspector: ['KeyI'],
  debugger: ['KeyO'],

  dodge: ['KeyQ', 'KeyV'],
  block: ['KeyE', 'KeyF'],

  rise: ['KeyE'],
  sink: ['KeyQ'],
  zoomIn: ['WheelUp'],
  zoomOut: ['WheelDown'],
  follow: ['KeyF'],
  director: ['KeyV'],
  map: ['KeyT'],
  nextUnit: ['KeyN'],
  previousUnit: ['KeyB'],
  holdTime: ['Space'],
  faster: ['Equal'],
  slower: ['Minus'],

  undo: ['KeyZ'],
  endTurn: ['KeyE'],
  speed1: ['Digit1'],
  speed2: ['Digit2'],
  speed3: ['Digit3'],
  speed4: ['Digit4'],
  speed5: ['Digit5'],
};

const GAMEPAD: Bindings = {
  sprint: ['PadLS'],
  crouch: ['PadB'],
  prone: ['PadB'],
  jump: ['PadA'],
  fire: ['PadRT'],
  aim: ['PadLT'],
  holdBreath: ['PadLS'],
  reload: ['PadX'],
  weapon: ['PadUp'],
  previousItem: ['PadLeft'],
  nextItem: ['PadRight'],
  spot: ['PadLB'],
  enter: ['PadY'],
  swapSeat: ['PadY'],
  view: ['PadRB'],
  radio: ['PadDown'],
  scoreboard: ['PadBack'],
  menu: ['PadStart'],

  dodge: ['PadLB'],
  block: ['PadRB'],

  rise: ['PadRT'],
  sink: ['PadLT'],
  zoomIn: ['PadUp'],
  zoomOut: ['PadDown'],
  follow: ['PadY'],
  director: ['PadX'],
  map: ['PadBack'],
  nextUnit: ['PadRB'],
  previousUnit: ['PadLB'],
  holdTime: ['PadA'],
  faster: ['PadRight'],
  slower: ['PadLeft'],
};

export const DEFAULT_BINDINGS: Readonly<Record<BindableDevice, Bindings>> = {
  keyboard: KEYBOARD,
  gamepad: GAMEPAD,
};

/** A gamepad has too few buttons, so these take more than a press, whichever button they are on. */
export const PAD_GESTURES: Readonly<Partial<Record<Action, 'hold' | 'twice'>>> = {
  prone: 'hold',
  enter: 'hold',
  spot: 'twice',
};

/** He cannot sprint while he looks through a scope, so these two can share a control. */
const COMPANIONS: readonly Action[] = ['sprint', 'holdBreath'];

/** With one of these held, W would close the tab; the rest are the browser's by themselves. */
const BROWSER_KEYS = /^(Control|Alt|Meta|OS|F\d|Browser|ContextMenu|PrintScreen)/;

export function isBrowsersKey(control: string): boolean {
  return BROWSER_KEYS.test(control);
}

export function actionsOn(bindings: Bindings, scheme: readonly Action[], control: string): Action[] {
  return scheme.filter((action) => bindings[action]?.includes(control));
}

/** The other actions of a scheme that using one action's control would set off too. */
export function conflictsOf(
  device: BindableDevice,
  bindings: Bindings,
  scheme: readonly Action[],
  action: Action,
): Action[] {
  const clashes = (other: Action): boolean =>
    other !== action &&
    !(COMPANIONS.includes(action) && COMPANIONS.includes(other)) &&
    (device === 'keyboard' || PAD_GESTURES[action] === PAD_GESTURES[other]) &&
    Boolean(bindings[other]?.some((control) => bindings[action]?.includes(control)));
  return scheme.filter(clashes);
}
