import { Hasher } from './hash.ts';
import { InputError } from './input-error.ts';
import type { Column } from './tables.ts';
import type { World } from './world.ts';

/** All the state of a world, with each array under its name, such as `Transform.x`. */
export interface Snapshot {
  readonly tick: number;
  readonly arrays: Readonly<Record<string, Column>>;
}

/** Views of every array, up to row `entityRows` in the tables that have a row for each entity. */
function columnsOf({ stores }: World, entityRows: number): Map<string, Column> {
  const columns = new Map<string, Column>();
  for (const table of stores.tables) {
    for (const [name, { width }] of Object.entries(table.fields)) {
      const column = stores.of(table)[name];
      columns.set(
        `${table.name}.${name}`,
        table.rows === 'entities' ? column.subarray(0, entityRows * width) : column,
      );
    }
  }
  return columns;
}

/** Shares the world's own arrays, so it is good only until the world changes. */
export function viewState(world: World): Snapshot {
  world.entities.writeCensus();
  return { tick: world.tick, arrays: Object.fromEntries(columnsOf(world, world.entities.highestId + 1)) };
}

export function copySnapshot({ tick, arrays }: Snapshot): Snapshot {
  const copies = Object.entries(arrays).map(([name, column]): [string, Column] => [name, column.slice()]);
  return { tick, arrays: Object.fromEntries(copies) };
}

/** A field that the snapshot lacks starts at zero, so that an older save still opens. */
export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  const columns = columnsOf(world, world.entities.capacity);
  for (const [name, saved] of Object.entries(snapshot.arrays)) {
    const column = columns.get(name);
    if (!column) throw new InputError(`${name}: this game has no such field`);
    if (saved.length > column.length) {
      throw new InputError(`${name}: holds ${saved.length} values, but there is room for ${column.length}`);
    }
  }
  for (const [name, column] of columns) column.fill(0).set(snapshot.arrays[name] ?? []);
  world.tick = snapshot.tick;
  world.events.clear();
  world.entities.readCensus();
}

/** With `parts`, only of every so-manyth array, from `first`. */
export function hashSnapshot({ tick, arrays }: Snapshot, first = 0, parts = 1): string {
  const hasher = new Hasher().word(tick);
  const columns = Object.values(arrays);
  for (let i = first; i < columns.length; i += parts) hasher.array(columns[i]);
  return hasher.digest();
}
