/** In the order of the standard mapping. */
export const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS']
  .concat('Up', 'Down', 'Left', 'Right')
  .map((name) => `Pad${name}`);

/** A worn stick rests this far from its middle. */
const DEAD_ZONE = 0.16;

/** From -1 to 1. */
export interface Stick {
  right: number;
  up: number;
}

/** Returns true to keep a press from the listeners that came before it. */
export type PadListener = (button: string, isDown: boolean) => boolean;

type Reading = Pick<Gamepad, 'axes' | 'buttons'> | null;

/** Every connected gamepad as one. A browser announces no presses, so it has to be polled. */
export class Pad {
  readonly leftStick: Stick = { right: 0, up: 0 };
  readonly rightStick: Stick = { right: 0, up: 0 };
  private readonly wasDown = PAD_BUTTONS.map(() => false);
  private listeners: readonly PadListener[] = [];

  constructor(
    private readonly read: () => readonly Reading[],
    private readonly onUse: () => void,
  ) {}

  listen(listener: PadListener, lifetime?: AbortSignal): void {
    this.listeners = [listener, ...this.listeners];
    lifetime?.addEventListener('abort', () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    });
  }

  poll(): void {
    const pads = this.read();
    this.readStick(pads, 0, this.leftStick);
    this.readStick(pads, 2, this.rightStick);
    for (let index = 0; index < PAD_BUTTONS.length; index++) {
      let isDown = false;
      for (const pad of pads) isDown ||= Boolean(pad?.buttons[index]?.pressed);
      if (isDown === this.wasDown[index]) continue;
      this.wasDown[index] = isDown;
      this.announce(PAD_BUTTONS[index], isDown);
    }
  }

  private announce(button: string, isDown: boolean): void {
    if (isDown) this.onUse();
    for (const listener of this.listeners) if (listener(button, isDown) && isDown) return;
  }

  private readStick(pads: readonly Reading[], firstAxis: number, out: Stick): void {
    const wasAtRest = out.right === 0 && out.up === 0;
    out.right = out.up = 0;
    for (const pad of pads) {
      const right = pad?.axes[firstAxis] ?? 0;
      const down = pad?.axes[firstAxis + 1] ?? 0;
      const push = Math.hypot(right, down);
      if (push <= DEAD_ZONE) continue;
      const scale = (Math.min(push, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / push;
      out.right = right * scale;
      out.up = -down * scale;
      if (wasAtRest) this.onUse();
    }
  }
}
