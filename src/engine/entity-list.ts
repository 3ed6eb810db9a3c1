import type { Component } from './tables.ts';

export interface Query {
  readonly all: readonly Component[];
  readonly none: readonly Component[];
}

export function defineQuery(all: readonly Component[], none: readonly Component[] = []): Query {
  return { all, none };
}

/** The entities that a system is to serve: the first `count` of `ids`. */
export interface Batch {
  readonly ids: Int32Array;
  count: number;
}

export function createBatch(capacity: number): Batch {
  return { ids: new Int32Array(capacity), count: 0 };
}

/** The entities that match a query, in id order. It changes between systems, never during one. */
export class EntityList implements Batch {
  readonly ids: Int32Array;
  /** By id, 1 for those listed. */
  readonly has: Uint8Array;
  count = 0;
  /** By id, 1 for those that match now, listed yet or not. */
  private readonly matches: Uint8Array;
  private readonly noted: number[] = [];

  constructor(
    readonly query: Query,
    capacity: number,
  ) {
    this.ids = new Int32Array(capacity);
    this.has = new Uint8Array(capacity);
    this.matches = new Uint8Array(capacity);
  }

  /** It takes effect at the next `settle`. */
  note(id: number, isMatch: boolean): void {
    this.matches[id] = isMatch ? 1 : 0;
    this.noted.push(id);
  }

  settle(): void {
    const { ids, has, matches, noted } = this;
    if (noted.length === 0) return;
    for (const id of noted) {
      if (has[id] === matches[id]) continue;
      has[id] = matches[id];
      const at = this.placeOf(id);
      if (has[id]) {
        ids.copyWithin(at + 1, at, this.count++);
        ids[at] = id;
      } else ids.copyWithin(at, at + 1, this.count--);
    }
    noted.length = 0;
  }

  clear(): void {
    this.has.fill(0);
    this.count = this.noted.length = 0;
  }

  /** For reports and tests; systems index `ids`, which allocates nothing. */
  toArray(): number[] {
    return Array.from(this.ids.subarray(0, this.count));
  }

  /** How many listed ids are lower. The order of bitecs depends on history, which a restored world lacks. */
  private placeOf(id: number): number {
    let low = 0;
    for (let high = this.count; low < high;) {
      const middle = (low + high) >> 1;
      if (this.ids[middle] < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
