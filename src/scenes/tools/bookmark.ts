import type { Snapshot } from '../../engine/snapshot.ts';
import type { Mode, ModeMatch } from '../../modes/mode.ts';
import type { Content } from '../../schema/content.ts';

/** A moment of a match, without the content that it was played with. */
export interface Bookmark {
  readonly options: ModeMatch['options'];
  readonly snapshot: Snapshot;
  readonly shape: string;
}

/** All that gives the numbers in a snapshot their meaning. */
function shapeOf({ world: { stores, content }, mapChecksum }: ModeMatch): string {
  const columns = stores.tables.map((table) => [
    table.name,
    Object.entries(table.fields).map(([name, { names }]) => [name, stores.of(table)[name].byteLength, names]),
  ]);
  return JSON.stringify([mapChecksum, columns, content.unitTypes.map(({ id }) => id)]);
}

export function bookmarkOf(match: ModeMatch): Bookmark {
  return { options: match.options, snapshot: match.snapshot(), shape: shapeOf(match) };
}

/**
 * The same moment under the present code and content. After a change to the map, a component or the list of units
 * the old state no longer fits, and the match is played again up to that tick.
 */
export function returnTo({ options, snapshot, shape }: Bookmark, mode: Mode, content: Content): ModeMatch {
  const match = mode.createMatch(content, options);
  if (shapeOf(match) === shape) {
    match.restore(snapshot);
    match.isAltered = true;
  }
  while (match.world.tick < snapshot.tick && !match.isOver) match.step();
  return match;
}
