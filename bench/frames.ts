import { TICKS_PER_SECOND } from '../src/engine/time.ts';
import { millisecondsOf } from './finding.ts';

export const FRAMES_PER_SECOND = 60;

/** The milliseconds of each 60 Hz frame in so many simulated seconds. */
export function timeFrames(simulation: { step(): void }, seconds: number): number[] {
  const frame = (): void => {
    for (let tick = 0; tick < TICKS_PER_SECOND / FRAMES_PER_SECOND; tick++) simulation.step();
  };
  return Array.from({ length: Math.round(seconds * FRAMES_PER_SECOND) }, () => millisecondsOf(frame));
}
