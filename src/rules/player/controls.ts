import type { InputCommand } from '../../components/commands.ts';
import { STANCES } from '../../schema/fields.ts';
import type { BattleWorld } from '../world.ts';

export function takeInput(world: BattleWorld, player: number, input: InputCommand): void {
  const { controls } = world;
  // Adding zero turns -0, which JSON does not keep, into 0.
  controls.moveRight[player] = input.move[0] + 0;
  controls.moveForward[player] = input.move[1] + 0;
  controls.heading[player] = input.heading;
  controls.pitch[player] = input.pitch;
  controls.stance[player] = STANCES.indexOf(input.stance);
  holdButtons(world, player, input.buttons);
}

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
