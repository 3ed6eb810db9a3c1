import { setTimeout } from 'node:timers/promises';
import { createMatch } from '../src/modes/conquest/match.ts';
import { compileContent } from '../src/schema/content.ts';
import { type Finding, meanOf, millisecondsOf, sampleOf } from './finding.ts';

const MINUTES = 30;
/** The first and last so many minutes are compared, after as many for warming up. */
const SPAN = 5;
/** The observer hears of collections only once the event loop has turned. */
const DELIVERY_MS = 50;

/** Half an hour of battle at scale 100, looked at once a minute. */
export async function memory(): Promise<Finding[]> {
  const match = createMatch(compileContent(), { mode: 'large', scale: 100, seed: 1 });
  const megabytes: number[] = [];
  const collecting: number[] = [];
  let pausedMs = 0;
  // Not v8's GCProfiler, whose own records would count as the match's memory.
  new PerformanceObserver((pauses) => {
    for (const { duration } of pauses.getEntries()) pausedMs += duration;
  }).observe({ type: 'gc' });
  while (megabytes.length < MINUTES && !match.isOver) {
    pausedMs = 0;
    const ms = millisecondsOf(() => match.run(60));
    await setTimeout(DELIVERY_MS);
    collecting.push((100 * pausedMs) / ms);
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
