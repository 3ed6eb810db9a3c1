import { secondsIn } from '../src/engine/time.ts';
import { createMatch, type Match } from '../src/modes/conquest/match.ts';
import { compileContent } from '../src/schema/content.ts';
import { type Finding, millisecondsOf, sampleOf, turnAbout } from './finding.ts';
import { timeFrames } from './frames.ts';

/** The least of so many identical runs is a frame's cost without the machine's noise. */
const IDENTICAL_RUNS = 3;

/** Generating the map and setting the armies up are not counted. */
function multipleOfRealTime(match: Match): number {
  const ms = millisecondsOf(() => match.run());
  return (1000 * secondsIn(match.world.tick)) / ms;
}

/** Whole matches at scale 1. */
export function speed(rounds: number): Finding[] {
  const content = compileContent();
  const start = (mode: string): Match => createMatch(content, { mode, seed: 1 });
  const { quick, large } = turnAbout(rounds, {
    quick: () => multipleOfRealTime(start('quick')),
    large: () => multipleOfRealTime(start('large')),
  });
  const seconds = secondsIn(start('large').run().world.tick);
  const runs = Array.from({ length: IDENTICAL_RUNS }, () => timeFrames(start('large'), seconds));
  const worst = runs[0].reduce(
    (most, _, frame) => Math.max(most, Math.min(...runs.map((run) => run[frame]))),
    0,
  );
  return [
    { measure: 'quick: times real time', value: sampleOf(quick), target: { atLeast: 300 } },
    { measure: 'large: times real time', value: sampleOf(large), target: { atLeast: 150 } },
    { measure: 'large: worst frame in ms', value: sampleOf([worst]), target: { atMost: 1 } },
  ];
}
