import { scramble } from './random.ts';

/** A quick 64-bit digest, for telling two states apart. It is not cryptographic. */
export class Hasher {
  private low = 0x811c9dc5 | 0;
  private high = 0x2545f491;

  word(value: number): this {
    const low = Math.imul(this.low ^ value, 0x9e3779b1);
    this.low = (low << 13) | (low >>> 19);
    const high = Math.imul(this.high + value, 0x85ebca6b);
    this.high = high ^ (high >>> 15);
    return this;
  }

  /** The array must start on a multiple of four bytes. */
  array({ buffer, byteOffset, byteLength }: ArrayBufferView): this {
    const words = new Int32Array(buffer, byteOffset, byteLength >> 2);
    for (let i = 0; i < words.length; i++) this.word(words[i]);
    for (const byte of new Uint8Array(buffer, byteOffset + words.byteLength, byteLength & 3)) this.word(byte);
    return this.word(byteLength);
  }

  digest(): string {
    return [this.high, this.low].map((half) => scramble(half).toString(16).padStart(8, '0')).join('');
  }
}
