export const ACTIONS = [
  'forward',
  'back',
  'left',
  'right',
  'sprint',
  'crouch',
  'prone',
  'jump',
  'fire',
  'aim',
  'reload',
  'menu',
  'rise',
  'sink',
  'zoomIn',
  'zoomOut',
  'follow',
  'nextUnit',
  'previousUnit',
  'holdTime',
  'faster',
  'slower',
] as const;
export type Action = (typeof ACTIONS)[number];

/** Radians, to the right and upward. */
export interface Turn {
  right: number;
  up: number;
}

/** What the player is asking for, whatever they hold in their hands. Devices write it; controls read it. */
export class Actions {
  private readonly holders = new Map<string, Action>();
  private readonly pressed = new Set<Action>();
  private readonly listeners = new Set<(action: Action) => void>();
  private readonly turn: Turn = { right: 0, up: 0 };

  /** `control` names the key or button, so that an action with two is held until both are let go. */
  press(action: Action, control: string): void {
    if (this.holders.has(control)) return;
    this.holders.set(control, action);
    this.pressed.add(action);
    for (const listener of this.listeners) listener(action);
  }

  release(control: string): void {
    this.holders.delete(control);
  }

  /** For a control that has no release, such as a wheel or a button on the screen. */
  tap(action: Action): void {
    this.press(action, action);
    this.release(action);
  }

  releaseAll(): void {
    this.holders.clear();
    this.pressed.clear();
    this.turn.right = this.turn.up = 0;
  }

  look(right: number, up: number): void {
    this.turn.right += right;
    this.turn.up += up;
  }

  isHeld(action: Action): boolean {
    for (const held of this.holders.values()) if (held === action) return true;
    return false;
  }

  /** Since `forgetPresses`, so that a tap shorter than a tick is not lost. */
  wasPressed(action: Action): boolean {
    return this.pressed.has(action);
  }

  forgetPresses(): void {
    if (this.pressed.size > 0) this.pressed.clear();
  }

  /** From -1 to 1. */
  axis(negative: Action, positive: Action): number {
    return Number(this.isHeld(positive)) - Number(this.isHeld(negative));
  }

  /** All the looking about since the last call. */
  takeTurn(out: Turn): Turn {
    out.right = this.turn.right;
    out.up = this.turn.up;
    this.turn.right = this.turn.up = 0;
    return out;
  }

  /** For what must happen even while no tick runs, such as opening a menu. */
  onPress(listener: (action: Action) => void): void {
    this.listeners.add(listener);
  }
}
