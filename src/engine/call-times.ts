const NANOSECONDS_PER_MS = 1e6;
/** Each doubling of time is cut into 2^5 buckets, so a percentile is right to 3%. */
const FINE_BITS = 5;
const BUCKETS = (32 - FINE_BITS) << FINE_BITS;
const LONGEST_NANOSECONDS = 0x7fffffff;

function bucketOf(ms: number): number {
  const nanoseconds = Math.min(ms * NANOSECONDS_PER_MS, LONGEST_NANOSECONDS) | 0;
  const shift = Math.max(0, 31 - Math.clz32(nanoseconds) - FINE_BITS);
  return (shift << FINE_BITS) + (nanoseconds >> shift);
}

function longestIn(bucket: number): number {
  const shift = Math.max(0, (bucket >> FINE_BITS) - 1);
  return ((bucket - (shift << FINE_BITS) + 1) * (1 << shift) - 1) / NANOSECONDS_PER_MS;
}

/** Sums up any number of timed calls in a fixed amount of memory. */
export class CallTimes {
  calls = 0;
  /** Summed over the calls. */
  entities = 0;
  totalMs = 0;
  worstMs = 0;
  private readonly buckets = new Uint32Array(BUCKETS);

  add(ms: number, entities: number): void {
    this.calls++;
    this.entities += entities;
    this.totalMs += ms;
    this.worstMs = Math.max(this.worstMs, ms);
    this.buckets[bucketOf(ms)]++;
  }

  /** The time that this share of the calls kept within. */
  percentileMs(share: number): number {
    let left = Math.ceil(share * this.calls);
    let bucket = 0;
    while ((left -= this.buckets[bucket]) > 0) bucket++;
    return bucket === BUCKETS - 1 ? this.worstMs : Math.min(longestIn(bucket), this.worstMs);
  }
}
