import { type BindableDevice, isBrowsersKey } from './bindings.ts';
import type { Pad } from './pad.ts';

export interface CaptureListener {
  /** With no control, he has backed out. */
  readonly onDone: (control?: string) => void;
  /** He pressed a key that the browser keeps for itself. */
  readonly onRefused: () => void;
}

/** Waits for the next control of a device, and keeps it from the rest of the page. */
export function captureControl(
  device: BindableDevice,
  pad: Pad,
  { onDone, onRefused }: CaptureListener,
  signal: AbortSignal,
): void {
  const on = <Name extends keyof WindowEventMap>(
    name: Name,
    hear: (event: WindowEventMap[Name]) => void,
  ): void => window.addEventListener(name, hear, { signal, capture: true, passive: false });
  const take = (event: Event, control?: string): void => {
    event.preventDefault();
    event.stopPropagation();
    onDone(device === 'keyboard' ? control : undefined);
  };
  on('keydown', (event) => {
    if (event.repeat) return event.preventDefault();
    if (device === 'keyboard' && isBrowsersKey(event.code)) onRefused();
    else take(event, event.code === 'Escape' ? undefined : event.code || undefined);
  });
  on('wheel', (event) => take(event, event.deltaY < 0 ? 'WheelUp' : 'WheelDown'));
  // On release, which for the thumb buttons is when the browser would leave the page.
  on('mouseup', (event) => take(event, `Mouse${event.button}`));
  on('mousedown', (event) => event.preventDefault());
  on('contextmenu', (event) => event.preventDefault());
  on('touchend', (event) => take(event));
  pad.listen((button, isDown) => {
    if (isDown) onDone(device === 'gamepad' ? button : undefined);
    return true;
  }, signal);
}
