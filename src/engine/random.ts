export const RANDOM_STATE_WORDS = 4;

/** Scrambles an integer so that neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** A number from 0 up to 1 that depends on its arguments alone: variety that needs no stream. */
export function noiseOf(first: number, second: number): number {
  return (scramblePair(first, second) >>> 0) / 0x100000000;
}

/** Signed, since a larger number would be boxed on its way out. */
function scramblePair(first: number, second: number): number {
  return scramble(scramble(first + 0x9e3779b9) + second) | 0;
}

/** A seeded stream (sfc32). Its state is four words that can live in a world, and so in a snapshot. */
export class Random {
  constructor(private readonly state: Int32Array = new Int32Array(RANDOM_STATE_WORDS)) {}

  /** Streams with one seed and different numbers are independent. */
  seed(seed: number, stream = 0): this {
    for (let word = 0; word < RANDOM_STATE_WORDS; word++) {
      this.state[word] = scramble(
        scramble(seed) + Math.imul(stream * RANDOM_STATE_WORDS + word + 1, 0x9e3779b9),
      );
    }
    return this;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    const { state } = this;
    const bits = state[0] + state[1] + state[3]++;
    const third = state[2];
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = third + (third << 3);
    state[2] = ((third << 21) | (third >>> 11)) + bits;
    return (bits >>> 0) / 0x100000000;
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.next();
  }

  /** A whole number from 0 to `count` - 1. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }
}
