import type { BattleWorld } from '../world.ts';

export function holdButtons({ controls }: BattleWorld, soldier: number, buttons: number): void {
  controls.pressed[soldier] |= buttons & ~controls.held[soldier];
  controls.held[soldier] = buttons;
}

/** It went down since the last tick. */
export function wasPressed({ controls }: BattleWorld, soldier: number, button: number): boolean {
  return (controls.pressed[soldier] & button) !== 0;
}

/** It is down, or was for a moment since the last tick. */
export function isDown({ controls }: BattleWorld, soldier: number, button: number): boolean {
  return ((controls.held[soldier] | controls.pressed[soldier]) & button) !== 0;
}
