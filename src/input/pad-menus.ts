import type { Pad } from './pad.ts';

const KEYS: Readonly<Partial<Record<string, string>>> = {
  PadUp: 'ArrowUp',
  PadDown: 'ArrowDown',
  PadLeft: 'ArrowLeft',
  PadRight: 'ArrowRight',
  PadB: 'Escape',
  PadStart: 'Escape',
};
const STICK_PUSH = 0.5;
const REPEAT_MILLISECONDS = { first: 400, next: 120 };

function focusInScreen(): HTMLElement | undefined {
  const screen = document.querySelector<HTMLElement>('.screen');
  const focus = document.activeElement as HTMLElement;
  return screen ? (screen.contains(focus) ? focus : screen) : undefined;
}

function sendKey(code: string): void {
  focusInScreen()?.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true, cancelable: true }));
}

/** As Enter does: it presses a button, and from any other part of a form it presses the form's first. */
function activate(focus: HTMLElement): void {
  if (focus instanceof HTMLInputElement && focus.form) focus.form.requestSubmit();
  else focus.click();
}

function keyOfStick({ leftStick: { right, up } }: Pad): string | undefined {
  if (Math.hypot(right, up) < STICK_PUSH) return undefined;
  if (Math.abs(up) > Math.abs(right)) return up > 0 ? 'ArrowUp' : 'ArrowDown';
  return right > 0 ? 'ArrowRight' : 'ArrowLeft';
}

/** Lets a gamepad work every screen for as long as the page lasts, by standing in for the keyboard. */
export function attachPadToMenus(pad: Pad): void {
  let heldArrow: string | undefined;
  let repeating: string | undefined;
  let repeatAt = 0;

  pad.listen((button, isDown) => {
    const focus = focusInScreen();
    const key = KEYS[button];
    if (key === heldArrow) heldArrow = undefined;
    if (!focus || !isDown) return false;
    if (button === 'PadA') activate(focus);
    if (key) sendKey(key);
    if (key?.startsWith('Arrow')) {
      heldArrow = repeating = key;
      repeatAt = performance.now() + REPEAT_MILLISECONDS.first;
    }
    return button === 'PadA' || key !== undefined;
  });

  const onFrame = (now: number): void => {
    requestAnimationFrame(onFrame);
    pad.poll();
    const arrow = heldArrow ?? keyOfStick(pad);
    if (arrow && (arrow !== repeating || now >= repeatAt)) {
      repeatAt = now + REPEAT_MILLISECONDS[arrow === repeating ? 'next' : 'first'];
      sendKey(arrow);
    }
    repeating = arrow;
  };
  requestAnimationFrame(onFrame);
}
