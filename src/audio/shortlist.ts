/** Keeps the loudest of what it is offered, in entries that it reuses. Refusing one costs a comparison. */
export class Shortlist<Entry extends { loudness: number }> {
  /** The first `count` are in use. */
  readonly entries: Entry[];
  count = 0;
  /** Known only while it is full. */
  private quietest?: Entry;

  constructor(room: number, create: () => Entry) {
    this.entries = Array.from({ length: room }, create);
  }

  /** An entry for the caller to fill in, unless all are taken by something louder. */
  admit(loudness: number): Entry | undefined {
    const entry = this.count < this.entries.length ? this.entries[this.count++] : this.displace(loudness);
    if (entry) entry.loudness = loudness;
    return entry;
  }

  /** The last entry takes its place. */
  remove(index: number): void {
    const { entries } = this;
    const removed = entries[index];
    entries[index] = entries[--this.count];
    entries[this.count] = removed;
    this.quietest = undefined;
  }

  clear(): void {
    this.count = 0;
    this.quietest = undefined;
  }

  private displace(loudness: number): Entry | undefined {
    const quietest = (this.quietest ??= this.entries.reduce(quieterOf));
    if (quietest.loudness >= loudness) return undefined;
    this.quietest = undefined;
    return quietest;
  }
}

function quieterOf<Entry extends { loudness: number }>(first: Entry, second: Entry): Entry {
  return second.loudness < first.loudness ? second : first;
}
