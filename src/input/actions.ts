import { clamp } from '../engine/maths.ts';

const MOVING = ['forward', 'back', 'left', 'right', 'sprint'] as const;
/** The developer's tools, which only a keyboard opens. */
export const TOOL_ACTIONS = ['inspector', 'debugger'] as const;
const ANYWHERE = ['menu', 'mute', ...TOOL_ACTIONS] as const;

export const SOLDIER_ACTIONS = [
  ...MOVING,
  'crouch',
  'prone',
  'jump',
  'fire',
  'aim',
  'holdBreath',
  'reload',
  'weapon',
  'equipment1',
  'equipment2',
  'equipment3',
  'previousItem',
  'nextItem',
  'spot',
  'enter',
  'swapSeat',
  'view',
  'radio',
  'scoreboard',
  ...ANYWHERE,
] as const;

/** Arena has no vehicles, radio or commander, and gives their controls to dodging and blocking. */
const BATTLE_ONLY: readonly string[] = ['spot', 'enter', 'swapSeat', 'view', 'radio', 'scoreboard'];

export const ARENA_ACTIONS = [
  'dodge',
  'block',
  ...SOLDIER_ACTIONS.filter((action) => !BATTLE_ONLY.includes(action)),
] as const;

export const SPECTATOR_ACTIONS = [
  ...MOVING,
  'rise',
  'sink',
  'zoomIn',
  'zoomOut',
  'follow',
  'director',
  'map',
  'nextUnit',
  'previousUnit',
  'holdTime',
  'faster',
  'slower',
  ...ANYWHERE,
] as const;

export const SPEED_ACTIONS = ['speed1', 'speed2', 'speed3', 'speed4', 'speed5'] as const;

export const THEATRE_ACTIONS = [
  'forward',
  'back',
  'left',
  'right',
  'nextUnit',
  'undo',
  'endTurn',
  'holdTime',
  ...SPEED_ACTIONS,
  ...ANYWHERE,
] as const;

/** The actions that are live together, and so must not share a control. Each is a group on the settings screen. */
export const SCHEMES = {
  soldier: SOLDIER_ACTIONS,
  arena: ARENA_ACTIONS,
  spectator: SPECTATOR_ACTIONS,
  theatre: THEATRE_ACTIONS,
} as const;

export type SchemeName = keyof typeof SCHEMES;
export type Action = (typeof SCHEMES)[SchemeName][number];
export const ACTIONS: readonly Action[] = [...new Set(Object.values(SCHEMES).flat())];

/** What takes up each slot of the soldier's kit, from his gun on. */
export const SLOT_ACTIONS: readonly Action[] = ['weapon', 'equipment1', 'equipment2', 'equipment3'];

/** Radians, to the right and upward. */
export interface Turn {
  right: number;
  up: number;
}

/** What the player is asking for, whatever they hold in their hands. Devices write it; controls read it. */
export class Actions {
  private readonly holders = new Map<string, readonly Action[]>();
  private readonly pressed = new Set<Action>();
  private readonly listeners = new Set<(action: Action) => void>();
  private readonly turn: Turn = { right: 0, up: 0 };
  private readonly stick = { right: 0, forward: 0 };

  /** The way to move, from -1 to 1. */
  get right(): number {
    return clamp(this.axis('left', 'right') + this.stick.right, -1, 1);
  }

  get forward(): number {
    return clamp(this.axis('back', 'forward') + this.stick.forward, -1, 1);
  }

  /** `control` names the key or button, so that an action with two is held until both are let go. */
  press(action: Action, control: string): void {
    const held = this.holders.get(control) ?? [];
    if (held.includes(action)) return;
    this.holders.set(control, [...held, action]);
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
    this.tilt(0, 0);
  }

  /** Sets the stick that moves him. It stays there until the next call. */
  tilt(right: number, forward: number): void {
    this.stick.right = right;
    this.stick.forward = forward;
  }

  look(right: number, up: number): void {
    this.turn.right += right;
    this.turn.up += up;
  }

  isHeld(action: Action): boolean {
    for (const held of this.holders.values()) if (held.includes(action)) return true;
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
