import { RADIO_LINES, type RadioLine } from '../components/support.ts';
import type { BattleWorld } from './world.ts';

/** `speaker` is a unit, or nobody for the commander. `point` is the one spoken of. */
export function sayOnRadio(world: BattleWorld, line: RadioLine, speaker: number, point: number): void {
  world.events.emit('radio', speaker, point, RADIO_LINES.indexOf(line));
}
