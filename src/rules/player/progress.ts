import { TICK_SECONDS } from '../../engine/time.ts';

/** One tick on, through something that takes `seconds`. It ends at exactly 1, on the nearest tick. */
export function advanceShare(share: number, seconds: number): number {
  const step = TICK_SECONDS / seconds;
  return share + step * 1.5 > 1 ? 1 : share + step;
}
