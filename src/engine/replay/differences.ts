import type { Simulation } from '../simulation.ts';
import type { Snapshot } from '../snapshot.ts';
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

/** By field, for the tables that have a row for each entity. */
function valuesPerEntity({ stores }: World): Map<string, number> {
  const tables = stores.tables.filter(({ rows }) => rows === 'entities');
  return new Map(
    tables.flatMap((table) =>
      Object.entries(table.fields).map(([name, { width }]): [string, number] => [
        `${table.name}.${name}`,
        width,
      ]),
    ),
  );
}

/** Rows that one side lacks count as zeros, as they would after a restore. */
export function findDifferences(simulation: Simulation<World, unknown>, snapshot: Snapshot): Difference[] {
  const widths = valuesPerEntity(simulation.world);
  return Object.entries(simulation.viewState().arrays).flatMap(([field, replayed]): Difference[] => {
    const recorded = snapshot.arrays[field] ?? [];
    let [index, values] = [0, 0];
    for (let i = Math.max(recorded.length, replayed.length) - 1; i >= 0; i--) {
      if (Object.is(recorded[i] ?? 0, replayed[i] ?? 0)) continue;
      index = i;
      values++;
    }
    if (values === 0) return [];
    const width = widths.get(field);
    const entity = width === undefined ? null : Math.floor(index / width);
    return [{ field, values, entity, index, recorded: recorded[index] ?? 0, replayed: replayed[index] ?? 0 }];
  });
}
