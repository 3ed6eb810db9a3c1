const ARROWS: Readonly<Partial<Record<string, { way: 1 | -1; isAcross: boolean }>>> = {
  ArrowLeft: { way: -1, isAcross: true },
  ArrowRight: { way: 1, isAcross: true },
  ArrowUp: { way: -1, isAcross: false },
  ArrowDown: { way: 1, isAcross: false },
};

function isInput(element: Element, type: string): boolean {
  return element.matches(`input[type=${type}]`);
}

function sharesLine(first: Element, second: Element): boolean {
  const [one, other] = [first.getBoundingClientRect(), second.getBoundingClientRect()];
  return Math.abs(one.top + one.bottom - other.top - other.bottom) < Math.max(one.height, other.height);
}

/** Of the controls that come next, the one on the first new line that is chosen, or else is straight ahead. */
function onNextLine(from: HTMLElement, ahead: readonly HTMLElement[]): HTMLElement | undefined {
  const first = ahead.find((control) => !sharesLine(control, from));
  const line = ahead.filter((control) => first && sharesLine(control, first));
  const offset = (control: Element): number =>
    Math.abs(control.getBoundingClientRect().left - from.getBoundingClientRect().left);
  return (
    line.find((control) => control.matches('[type=radio]:checked, .primary')) ??
    line.sort((one, other) => offset(one) - offset(other))[0]
  );
}

function slide(slider: HTMLInputElement, way: number): void {
  slider.stepUp(way);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Arrow keys, and so a gamepad: up and down go from line to line, and left and right work what is on one. */
export function steerFocus(screen: HTMLElement, event: KeyboardEvent): void {
  const arrow = ARROWS[event.code];
  const from = event.target as HTMLElement;
  if (!arrow || event.altKey || (arrow.isAcross && event.isTrusted && isInput(from, 'number'))) return;
  event.preventDefault();
  if (arrow.isAcross && isInput(from, 'range')) return slide(from as HTMLInputElement, arrow.way);

  const controls = [...screen.querySelectorAll<HTMLElement>('button:enabled, input:enabled, a[href]')].filter(
    (control) => control.checkVisibility(),
  );
  if (arrow.way < 0) controls.reverse();
  const ahead = controls.slice(controls.indexOf(from) + 1);
  const next = arrow.isAcross ? ahead.find((control) => sharesLine(control, from)) : onNextLine(from, ahead);
  next?.focus();
  // Within a list, the choice follows the focus.
  const isSameGroup = next?.getAttribute('name') === from.getAttribute('name');
  if (next && isInput(next, 'radio') && (arrow.isAcross || isSameGroup)) next.click();
}
