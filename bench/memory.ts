import { GCProfiler } from 'node:v8';
import { createMatch } from '../src/modes/conquest/match.ts';
import { compileContent } from '../src/schema/content.ts';
import { type Finding, meanOf, millisecondsOf, sampleOf } from './finding.ts';

const MINUTES = 30;
/** The first and last so many minutes are compared, after as many for warming up. */
const SPAN = 5;

/** Half an hour of battle at scale 100, looked at once a minute. */
export function memory(): Finding[] {
  const match = createMatch(compileContent(), { mode: 'large', scale: 100, seed: 1 });
  const megabytes: number[] = [];
  const collecting: number[] = [];
  while (megabytes.length < MINUTES && !match.isOver) {
    const collector = new GCProfiler();
    collector.start();
    const ms = millisecondsOf(() => match.run(60));
    const microseconds = collector.stop().statistics.reduce((sum, { cost }) => sum + cost, 0);
    collecting.push((100 * microseconds) / 1000 / ms);
    megabytes.push(process.memoryUsage.rss() / 1e6);
  }
  const growth = meanOf(megabytes.slice(-SPAN)) / meanOf(megabytes.slice(SPAN, 2 * SPAN));
  return [
    {
      measure: 'scale 100: most resident MB',
      value: sampleOf([Math.max(...megabytes)]),
      target: { atMost: 400 },
    },
    {
      measure: `memory at minute ${megabytes.length} over minute ${2 * SPAN}`,
      value: sampleOf([growth]),
      target: { atMost: 1.05 },
    },
    { measure: 'percent of the time in collection', value: sampleOf(collecting), target: { atMost: 1 } },
  ];
}
