import { BUILT_IN_CONTENT } from './built-in.ts';
import { contentSchema } from './content-data.ts';
import { childOf, isTree } from './overlay.ts';
import { textSchema } from './text.ts';

/** Files whose entries are complete as stored: a river or a unit type that one leaves out is not a gap. */
const WHOLE_ENTRIES = ['maps', 'rosters', 'arena.abilities', 'arena.levels', 'arena.trees'];

/** Stored keys keep their order and come first, because components hold unit and weapon types by index. */
function fillGaps(stored: unknown, builtIn: unknown, path: readonly string[]): unknown {
  if (stored === undefined) return builtIn;
  const isWhole = WHOLE_ENTRIES.includes(path.slice(0, -1).join('.'));
  if (isWhole || !isTree(stored) || !isTree(builtIn)) return stored;
  const keys = new Set([...Object.keys(stored), ...Object.keys(builtIn)]);
  return Object.fromEntries(
    Array.from(keys, (key) => [key, fillGaps(childOf(stored, key), childOf(builtIn, key), [...path, key])]),
  );
}

/** The content of a save, with whatever files and fields later releases have added. */
export function completeContent(stored: unknown): unknown {
  // Content that needs nothing gets nothing: a new affinity or handicap, say, would change its match.
  if (isTree(stored) && contentSchema.safeParse(stored).success)
    return { ...stored, arena: fillGaps(stored.arena, BUILT_IN_CONTENT.arena, ['arena']) };
  const content = fillGaps(stored, BUILT_IN_CONTENT, []);
  // Phrases come and go with the screens, and change nothing in a match, so text that no longer fits gives way.
  const isTextStale = isTree(content) && !textSchema.safeParse(content.text).success;
  return isTextStale ? { ...content, text: BUILT_IN_CONTENT.text } : content;
}
