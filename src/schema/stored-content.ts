import { BUILT_IN_CONTENT } from './built-in.ts';
import { childOf, isTree } from './overlay.ts';

/** Files whose entries are complete as stored: a river or a unit type that one leaves out is not a gap. */
const WHOLE_ENTRIES = ['maps', 'rosters'];

/** Stored keys keep their order and come first, because components hold unit and weapon types by index. */
function fillGaps(stored: unknown, builtIn: unknown, path: readonly string[]): unknown {
  // Phrases come and go with the screens, and change nothing in a match.
  if (stored === undefined || (path.length === 1 && path[0] === 'text')) return builtIn;
  const isWhole = path.length === 2 && WHOLE_ENTRIES.includes(path[0]);
  if (isWhole || !isTree(stored) || !isTree(builtIn)) return stored;
  const keys = new Set([...Object.keys(stored), ...Object.keys(builtIn)]);
  return Object.fromEntries(
    Array.from(keys, (key) => [key, fillGaps(childOf(stored, key), childOf(builtIn, key), [...path, key])]),
  );
}

/** The content of a save, with whatever files and fields later releases have added. */
export function completeContent(stored: unknown): unknown {
  return fillGaps(stored, BUILT_IN_CONTENT, []);
}
