import type { Profiler } from '../../engine/profiler.ts';

/** Sends each call to the browser's Performance panel, on a track of this name. Returns a function that stops. */
export function markCalls(profiler: Profiler, track: string): () => void {
  const detail = { devtools: { trackGroup: 'Echelon', track } };
  profiler.onCall = ({ name }, start, end): void => {
    performance.measure(name, { start, end, detail });
    // A recording has it by now, and the page's own list would grow by thousands a second.
    performance.clearMeasures(name);
  };
  return () => (profiler.onCall = undefined);
}
