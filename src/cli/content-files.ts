import path from 'node:path';
import { InputError } from '../engine/input-error.ts';
import { checkMap } from '../modes/conquest/ground.ts';
import { BUILT_IN_CONTENT } from '../schema/built-in.ts';
import type { Content } from '../schema/content.ts';
import { childOf, type Overlay } from '../schema/overlay.ts';
import { filesBelow, readJson } from './files.ts';
import { withImages } from './map-images.ts';

export const JSON_ENDING = /\.jsonc?$/i;

/** Reads each item, and if any are faulty throws one error that lists them all. */
export function readEach<Item, Result>(items: readonly Item[], read: (item: Item) => Result): Result[] {
  const faults: string[] = [];
  const results = items.flatMap((item) => {
    try {
      return [read(item)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
      return [];
    }
  });
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return results;
}

/** A file's path in the folder is its place in the content: maps/ridge.json is `maps.ridge`. */
export function readContentFolder(folder: string): Overlay[] {
  const names = filesBelow(folder);
  for (const name of names.filter((name) => /\.json/i.test(name) && !JSON_ENDING.test(name))) {
    console.warn(`${path.join(folder, name)}: passed over, because its name does not end in .json`);
  }
  const files = names.filter((name) => JSON_ENDING.test(name));
  if (files.length === 0) throw new InputError(`${folder}: there is no .json file in this folder`);
  return readEach(files, (name) => {
    const file = path.join(folder, name);
    return withImages({ ...readJson(file), at: name.replace(JSON_ENDING, '').split(path.sep) }, file);
  });
}

/** A map file joins the content's maps under its own id, so that a save carries it like any other. */
export function readMapFile(file: string): { id: string; overlay: Overlay } {
  const document = readJson(file);
  const id = String(childOf(document.value, 'id'));
  return { id, overlay: withImages({ ...document, at: ['maps', id], replaces: true }, file) };
}

/** Builds each map that is not as it ships, so that a bad one is refused here, with its file, and not in the page. */
export function checkChangedMaps(content: Content): void {
  const planIn = (tree: unknown, id: string): unknown => childOf(childOf(tree, 'maps'), id);
  const changed = Object.keys(content.maps).filter(
    (id) => planIn(content.source, id) !== planIn(BUILT_IN_CONTENT, id),
  );
  readEach(changed, (id) => checkMap(content, id));
}
