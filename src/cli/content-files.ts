import path from 'node:path';
import { Faults, InputError } from '../engine/input-error.ts';
import type { Plugin } from '../engine/plugin.ts';
import { checkMap } from '../modes/conquest/ground.ts';
import { BUILT_IN_CONTENT } from '../schema/built-in.ts';
import type { Content } from '../schema/content.ts';
import { childOf, compileOverlays, type Overlay, parseSetting } from '../schema/overlay.ts';
import { overlaysOfPlugins } from '../schema/plugin.ts';
import { isDangling } from '../schema/spelling.ts';
import { filesBelow, readJson } from './files.ts';
import { withImages } from './map-images.ts';

export const JSON_ENDING = /\.jsonc?$/i;

/** Reads each item, and if any are faulty throws one error that lists them all. */
export function readEach<Item, Result>(items: readonly Item[], read: (item: Item) => Result): Result[] {
  const faults = new Faults();
  const results = items.map((item) => faults.attempt(() => read(item)));
  return faults.finish(() => results as Result[]);
}

function contentFilesIn(folder: string): string[] {
  const names = filesBelow(folder);
  for (const name of names.filter((name) => /\.json/i.test(name) && !JSON_ENDING.test(name))) {
    console.warn(`${path.join(folder, name)}: passed over, because its name does not end in .json`);
  }
  const files = names.filter((name) => JSON_ENDING.test(name));
  if (files.length === 0) throw new InputError(`${folder}: there is no .json file in this folder`);
  return files;
}

/** Lays changes over the built-in content in the order given, and keeps their faults to report together. */
export class ContentReader {
  readonly overlays: Overlay[] = [];
  readonly faults = new Faults();
  private isWhole = true;

  constructor(
    folders: readonly string[] = [],
    private readonly plugins: readonly Plugin[] = [],
  ) {
    this.overlays.push(...overlaysOfPlugins(plugins));
    for (const folder of folders) this.addFolder(folder);
  }

  /** A file's path in the folder is its place in the content: maps/ridge.json is `maps.ridge`. */
  addFolder(folder: string): void {
    for (const name of this.attempt(() => contentFilesIn(folder)) ?? []) this.addFile(folder, name);
  }

  addFile(folder: string, name: string): void {
    const file = path.join(folder, name);
    const at = name.replace(JSON_ENDING, '').split(path.sep);
    this.attempt(() => this.overlays.push(withImages({ ...readJson(file, this.faults), at }, file)));
  }

  /** A map file joins the content's maps under its own id, which it returns, so that a save carries it too. */
  addMap(file: string): string | undefined {
    return this.attempt(() => {
      const document = readJson(file, this.faults);
      const id = childOf(document.value, 'id');
      const at = ['maps', typeof id === 'string' ? id : ''];
      this.overlays.push(withImages({ ...document, at, replaces: true }, file));
      return at[1];
    });
  }

  addSetting(setting: string): void {
    this.faults.attempt(() => this.overlays.push(parseSetting(setting, this.overlays)));
  }

  /** Gives undefined if the content is faulty. */
  tryCompile(): Content | undefined {
    const found = new Faults();
    const content = found.attempt(() => compileOverlays(this.overlays));
    // A file that could not be read may well hold what the others refer to.
    this.faults.lines.push(...found.lines.filter((line) => this.isWhole || !isDangling(line)));
    return this.isWhole && content ? { ...content, plugins: this.plugins } : undefined;
  }

  /** Throws every fault, with those that the further checks find in content that compiles. */
  compile(...checks: ((content: Content) => void)[]): Content {
    const content = this.tryCompile();
    if (content) for (const check of checks) this.faults.attempt(() => check(content));
    return this.faults.finish(() => content!);
  }

  private attempt<Result>(read: () => Result): Result | undefined {
    const result = this.faults.attempt(read);
    this.isWhole &&= result !== undefined;
    return result;
  }
}

/** Builds each map that is not as it ships, so that a bad one is refused here, with its file, and not in the page. */
export function checkChangedMaps(content: Content): void {
  const planIn = (tree: unknown, id: string): unknown => childOf(childOf(tree, 'maps'), id);
  const changed = Object.keys(content.maps).filter(
    (id) => planIn(content.source, id) !== planIn(BUILT_IN_CONTENT, id),
  );
  readEach(changed, (id) => checkMap(content, id));
}
