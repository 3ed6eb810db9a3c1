import { Faults, InputError } from '../engine/input-error.ts';
import { BUILT_IN_CONTENT } from './built-in.ts';
import { compileContent, type Content } from './content.ts';
import type { JsonDocument } from './json-document.ts';
import { advise, didYouMean, likelyName } from './spelling.ts';
import { describePath, type FieldPath, inFile } from './validate.ts';

/** A change to the content tree, such as a mod's modes.json, whose place is `['modes']`. */
export interface Change {
  readonly at: FieldPath;
  readonly value: unknown;
  /** Takes the place of what was there, instead of merging with it. */
  readonly replaces?: boolean;
}

/** A change that remembers where it was written. */
export interface Overlay extends Change, JsonDocument {}

export type Tree = Readonly<Record<PropertyKey, unknown>>;

export function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function childOf(value: unknown, key: PropertyKey): unknown {
  const isThere =
    (Array.isArray(value) ? typeof key === 'number' : isTree(value)) && Object.hasOwn(value as Tree, key);
  return isThere ? (value as Tree)[key] : undefined;
}

/** Two behaviour trees have no fields in common to merge by. */
function isWholeTree(at: FieldPath): boolean {
  return at.length === 3 && at[0] === 'arena' && at[1] === 'trees';
}

/**
 * Objects merge field by field, with new fields last. A list or a single value replaces the old one. `at` is their
 * place, if they are parts of the content.
 */
export function merge(under: unknown, over: unknown, at: FieldPath = []): unknown {
  if (!isTree(under) || !isTree(over) || isWholeTree(at)) return over;
  const merged = Object.entries(over).map(([key, value]) => [
    key,
    merge(childOf(under, key), value, [...at, key]),
  ]);
  return { ...under, ...Object.fromEntries(merged) };
}

function layOver(under: unknown, overlay: Change, depth = 0): unknown {
  if (depth === overlay.at.length)
    return overlay.replaces ? overlay.value : merge(under, overlay.value, overlay.at);
  const key = overlay.at[depth];
  const child = layOver(childOf(under, key), overlay, depth + 1);
  if (Array.isArray(under) && typeof key === 'number') return under.toSpliced(key, 1, child);
  return { ...(isTree(under) ? under : {}), [key]: child };
}

/** How many of a path's steps an overlay spells out. */
function stepsWritten({ at, value }: Overlay, path: FieldPath): number {
  let node = value;
  for (const [step, key] of path.entries()) {
    if (step >= at.length) node = childOf(node, key);
    if (step < at.length ? at[step] !== key : node === undefined) return step;
  }
  return path.length;
}

/** Blames the overlay that comes nearest to writing the field, and of several the last. */
function blame(overlays: readonly Overlay[], path: FieldPath): string {
  const steps = overlays.map((overlay) => stepsWritten(overlay, path));
  const most = Math.max(1, ...steps);
  const culprit = overlays[steps.lastIndexOf(most)];
  if (!culprit) return `content: ${describePath(path)}`;
  if (most >= culprit.at.length) return culprit.locate(path.slice(culprit.at.length));
  return `${culprit.locate([])}: ${describePath(path)}`;
}

export function treeOf(changes: readonly Change[], base: unknown = BUILT_IN_CONTENT): unknown {
  return changes.reduce((under, change) => layOver(under, change), base);
}

/** New entries whose names are near those of built-in ones, each with the name that it is near. */
function nearMisses(tree: unknown, builtIn: unknown, path: FieldPath = []): [FieldPath, string][] {
  if (tree === builtIn || !isTree(tree) || !isTree(builtIn)) return [];
  return Object.entries(tree).flatMap(([key, child]): [FieldPath, string][] => {
    if (Object.hasOwn(builtIn, key)) return nearMisses(child, builtIn[key], [...path, key]);
    const likely = isTree(child) ? likelyName(key, Object.keys(builtIn)) : undefined;
    return likely === undefined ? [] : [[[...path, key], likely]];
  });
}

/** The built-in content with each overlay laid over it in turn. A fault names the overlay that it came from. */
export function compileOverlays(overlays: readonly Overlay[]): Content {
  const tree = treeOf(overlays);
  const faults = new Faults();
  const blamed = new Set<string>();
  const content = faults.attempt(() =>
    compileContent(tree, (path) => {
      blamed.add(describePath(path));
      return blame(overlays, path);
    }),
  );
  for (const [path, likely] of nearMisses(tree, BUILT_IN_CONTENT)) {
    const name = describePath(path);
    const isFaulty = [...blamed].some((field) => field.startsWith(`${name}.`));
    if (blamed.has(name) || !(isFaulty || String(path.at(-1)).toLowerCase() === likely.toLowerCase()))
      continue;
    faults.lines.unshift(
      `${blame(overlays, path)}: this adds an entry, and changes none; ${didYouMean(likely)}`,
    );
  }
  return faults.finish(() => content!);
}

/** The built-in content, with a program's changes laid over it as a mod's are. */
export function contentWith(changes: Tree = {}): Content {
  return compileOverlays([{ at: [], value: changes, locate: inFile('content') }]);
}

function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // A bare word is text, because shells strip quotes. If it should have been a number, the schema says so.
    return text;
  }
}

/** Reads `modes.quick.tickets=200` or `maps.ridge.points[0].radius=80`. Only the last name may be new. */
export function parseSetting(setting: string, earlier: readonly Overlay[]): Overlay {
  const place = `--set ${setting}`;
  const [, path, value] = /^\s*([^\s=.[\]]+(?:\.[^\s=.[\]]+|\[\d+\])*)\s*=(.*)$/s.exec(setting) ?? [];
  if (!path) throw new InputError(`${place}: expected PATH=VALUE, such as modes.quick.tickets=200`);
  const names = path.replaceAll(']', '').split(/[.[]/);
  const at: PropertyKey[] = [];
  let node = treeOf(earlier);
  for (const name of names) {
    const key = Array.isArray(node) && /^\d+$/.test(name) ? Number(name) : name;
    const child = childOf(node, key);
    if (child === undefined && !(isTree(node) && at.length === names.length - 1)) {
      const known = typeof node === 'object' && node ? `; ${advise(name, Object.keys(node))}` : '';
      throw new InputError(`${place}: ${describePath(at) || 'the content'} has no "${name}"${known}`);
    }
    at.push(key);
    node = child;
  }
  return {
    at,
    value: parseValue(value.trim()),
    locate: (inner) => (inner.length > 0 ? `${place}: ${describePath(inner)}` : place),
  };
}
