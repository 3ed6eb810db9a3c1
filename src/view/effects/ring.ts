/** A fixed number of reusable records, of which the newest overwrites the oldest. */
export class Ring<Entry> {
  /** In no useful order; some may never have been claimed. */
  readonly entries: readonly Entry[];
  private next = 0;

  constructor(capacity: number, create: () => Entry) {
    this.entries = Array.from({ length: capacity }, create);
  }

  claim(): Entry {
    this.next = (this.next + 1) % this.entries.length;
    return this.entries[this.next];
  }
}
