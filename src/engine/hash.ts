import { scramble } from './random.ts';

/** A quick 64-bit digest, for telling two states apart. It is not cryptographic. */
export class Hasher {
  private low = 0x811c9dc5 | 0;
  private high = 0x2545f491;

  word(value: number): this {
    return this.words(Int32Array.of(value));
  }

  /** The array must start on a multiple of four bytes. */
  array({ buffer, byteOffset, byteLength }: ArrayBufferView): this {
    const words = new Int32Array(buffer, byteOffset, byteLength >> 2);
    this.words(words);
    for (const byte of new Uint8Array(buffer, byteOffset + words.byteLength, byteLength & 3)) this.word(byte);
    return this.word(byteLength);
  }

  digest(): string {
    return [this.high, this.low].map((half) => scramble(half).toString(16).padStart(8, '0')).join('');
  }

  private words(values: Int32Array): this {
    let { low, high } = this;
    for (let i = 0; i < values.length; i++) {
      low = Math.imul(low ^ values[i], 0x9e3779b1);
      low = (low << 13) | (low >>> 19);
      high = Math.imul(high + values[i], 0x85ebca6b);
      high ^= high >>> 15;
    }
    this.low = low;
    this.high = high;
    return this;
  }
}
