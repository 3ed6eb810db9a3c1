import { Faults } from '../engine/input-error.ts';
import { BUILT_IN_CONTENT } from './built-in.ts';
import { compileContent, type Content } from './content.ts';
import { type Change, childOf, isTree, merge, treeOf } from './overlay.ts';
import { textSchema } from './text.ts';
import type { Locate } from './validate.ts';

/** Files whose entries may share nothing but a name with the built-in ones, whose fields would not fit them. */
const WHOLE_ENTRIES = ['maps', 'arena.abilities', 'arena.levels', 'arena.trees'];

/** All that the built-in content has and the stored lacks. */
function gapsIn(stored: unknown, builtIn: unknown, at: readonly string[] = []): Change[] {
  if (stored === undefined) return [{ at, value: builtIn }];
  if (WHOLE_ENTRIES.includes(at.slice(0, -1).join('.')) || !isTree(stored) || !isTree(builtIn)) return [];
  return Object.entries(builtIn).flatMap(([key, part]) => gapsIn(childOf(stored, key), part, [...at, key]));
}

/** Phrases come and go with the screens, and change nothing in a match, so text that no longer fits gives way. */
function withFittingText(stored: unknown): unknown {
  if (!isTree(stored)) return stored;
  const text = merge(BUILT_IN_CONTENT.text, stored.text);
  return { ...stored, text: textSchema.safeParse(text).success ? text : BUILT_IN_CONTENT.text };
}

/** Leaves out all that it can. One may be needed only by another that goes later, so it goes round again. */
function fewestOf(gaps: Change[], fits: (fewer: Change[]) => unknown): Change[] {
  let kept = gaps;
  for (const gap of gaps) {
    const fewer = kept.filter((other) => other !== gap);
    if (fits(fewer)) kept = fewer;
  }
  return kept === gaps ? gaps : fewestOf(kept, fits);
}

/**
 * The content of a save or a replay. Of what later releases have added, it gets only what it would be refused
 * without, here or by its mode's `check`: a new handicap or an optional field would change its match. Additions come
 * after the stored entries, because components hold unit and weapon types by index.
 */
export function compileStoredContent(
  stored: unknown,
  locate: Locate,
  check?: (content: Content) => void,
): Content {
  const tree = withFittingText(stored);
  const compileWith = (gaps: Change[]): Content => {
    const content = compileContent(treeOf(gaps, tree), locate);
    check?.(content);
    return content;
  };
  const tryWith = (gaps: Change[]): Content | undefined => new Faults().attempt(() => compileWith(gaps));
  const gaps = gapsIn(tree, BUILT_IN_CONTENT);
  return tryWith([]) ?? compileWith(tryWith(gaps) ? fewestOf(gaps, tryWith) : gaps);
}
