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

  constructor(
    readonly query: Query,
    capacity: number,
  ) {
    this.ids = new Int32Array(capacity);
    this.has = new Uint8Array(capacity);
  }

  /** `matches` may come in any order: that of bitecs depends on history, which a restored world lacks. */
  rebuild(matches: ArrayLike<number>, highestId: number): void {
    this.has.fill(0);
    for (let i = 0; i < matches.length; i++) this.has[matches[i]] = 1;
    this.count = 0;
    for (let id = 1; id <= highestId; id++) if (this.has[id]) this.ids[this.count++] = id;
  }

  /** For reports and tests; systems index `ids`, which allocates nothing. */
  toArray(): number[] {
    return Array.from(this.ids.subarray(0, this.count));
  }
}
