import { type Snapshot, viewState } from '../snapshot.ts';
import type { World } from '../world.ts';

/** A field that differs between two states, with the first of its values to do so. */
export interface Difference {
  /** Such as `Transform.x`. */
  readonly field: string;
  /** How many of its values differ. */
  readonly values: number;
  /** Null in a table whose rows are not entities. */
  readonly entity: number | null;
  /** In the whole array. */
  readonly index: number;
  readonly recorded: number;
  readonly replayed: number;
}

/** Rows that one side lacks count as zeros, as they would after a restore. */
export function findDifferences(world: World, snapshot: Snapshot): Difference[] {
  const present = viewState(world).arrays;
  return world.stores.tables.flatMap((table) =>
    Object.entries(table.fields).flatMap(([name, { width }]): Difference[] => {
      const field = `${table.name}.${name}`;
      const [recorded, replayed] = [snapshot.arrays[field] ?? [], present[field]];
      let [index, values] = [0, 0];
      for (let i = Math.max(recorded.length, replayed.length) - 1; i >= 0; i--) {
        if (Object.is(recorded[i] ?? 0, replayed[i] ?? 0)) continue;
        index = i;
        values++;
      }
      if (values === 0) return [];
      const entity = table.rows === 'entities' ? Math.floor(index / width) : null;
      return [
        { field, values, entity, index, recorded: recorded[index] ?? 0, replayed: replayed[index] ?? 0 },
      ];
    }),
  );
}
