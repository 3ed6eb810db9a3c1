import { Recorder } from '../src/engine/replay/recorder.ts';
import { type Finding, meanOf, percentileOf, ratioOf, sampleOf, turnAbout } from './finding.ts';
import { timeFrames } from './frames.ts';
import { midBattle } from './mid-battle.ts';
import { YukaArmy } from './peers/yuka-army.ts';

/** One period of the slowest system, so that every round does the same work. */
const ROUND_SECONDS = 5;
const PEER_SECONDS = 1;

/** The whole simulation of 9,000 units, against Yuka and against a tenth of the army. */
export function army(rounds: number): Finding[] {
  const [small, large, recorded] = [10, 100, 100].map(midBattle);
  // The page packs keyframes in a worker, so that part is left out.
  new Recorder(recorded, () => new Uint8Array());
  const peer = new YukaArmy(large.world);
  const times = turnAbout(rounds, {
    small: () => meanOf(timeFrames(small, ROUND_SECONDS)),
    large: () => meanOf(timeFrames(large, ROUND_SECONDS)),
    slowFrame: () => percentileOf(timeFrames(recorded, ROUND_SECONDS), 0.99),
    yuka: () => meanOf(timeFrames(peer, PEER_SECONDS)),
  });
  return [
    {
      measure: 'scale 100: times as fast as Yuka',
      value: ratioOf(times.yuka, times.large),
      target: { atLeast: 20 },
      from: { ours: sampleOf(times.large), Yuka: sampleOf(times.yuka) },
    },
    {
      measure: 'scale 100 over scale 10',
      value: ratioOf(times.large, times.small),
      target: { atMost: 12 },
      from: { 'scale 10': sampleOf(times.small) },
    },
    {
      measure: "99th percentile frame, recording, over Yuka's mean",
      value: ratioOf(times.slowFrame, times.yuka),
      target: { atMost: 0.1 },
      from: { ours: sampleOf(times.slowFrame) },
    },
  ];
}
