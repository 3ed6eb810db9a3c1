import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Message, Plugin as BundlerPlugin } from 'esbuild';
import { ARENA_LAYOUT } from '../components/arena.ts';
import { InputError } from '../engine/input-error.ts';
import { extendLayout, extendSchedule, type Plugin } from '../engine/plugin.ts';
import * as library from '../library/index.ts';
import { ARENA_SCHEDULE } from '../modes/arena/schedule.ts';
import { CONQUEST_SCHEDULE } from '../modes/conquest/schedule.ts';
import { LARGEST_JSON_MEGABYTES } from '../schema/json-document.ts';
import { checkPlugin, refuseNamesakes } from '../schema/plugin.ts';
import { readBytes } from './files.ts';

/**
 * A user's module with all that it imports, as the text of a function that takes the library and returns the
 * plugin. Whoever runs it hands in its own copy of the engine: this program, a worker, or the page.
 */
export interface PluginBundle {
  readonly file: string;
  readonly code: string;
}

const LIBRARY_PARAMETER = 'echelonLibrary';

const borrowLibrary: BundlerPlugin = {
  name: 'echelon',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^echelon(\/|$)/ }, ({ path: name }) =>
      name === 'echelon'
        ? { path: name, namespace: 'library' }
        : { errors: [{ text: `a plugin imports echelon alone, not ${name}` }] },
    );
    onLoad({ filter: /./, namespace: 'library' }, () => ({
      contents: `export const { ${Object.keys(library).join(', ')} } = ${LIBRARY_PARAMETER};`,
    }));
  },
};

function describeFault(file: string, { text, location }: Message): string {
  const place = location ? `${location.file}:${location.line}` : file;
  const fix = location?.suggestion ? `; did you mean "${location.suggestion}"?` : '';
  return `${place}: ${text.replace('library:echelon', 'echelon')}${fix}`;
}

async function bundle(file: string): Promise<PluginBundle> {
  readBytes(file, LARGEST_JSON_MEGABYTES);
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [path.resolve(file)],
    bundle: true,
    write: false,
    target: 'es2022',
    globalName: 'plugin',
    banner: { js: `(${LIBRARY_PARAMETER}) => { 'use strict';` },
    footer: { js: 'return plugin?.default;\n};' },
    sourcemap: 'inline',
    logLevel: 'silent',
    plugins: [borrowLibrary],
  }).catch((error: { errors?: Message[] }) => {
    if (!error.errors) throw error;
    throw new InputError(error.errors.map((fault) => describeFault(file, fault)).join('\n'));
  });
  return { file, code: outputFiles[0].text };
}

export function bundlePlugins(files: readonly string[] = []): Promise<PluginBundle[]> {
  return Promise.all(files.map(bundle));
}

function start({ file, code }: PluginBundle): Plugin {
  // So that a stack names the user's files and lines. Node follows a source map through eval, but not a data: address.
  process.setSourceMapsEnabled(true);
  const create = (0, eval)(`${code}//# sourceURL=${pathToFileURL(`${path.basename(file)}.bundle`)}`);
  let exported: unknown;
  try {
    exported = create(library);
  } catch (error) {
    throw new InputError(`${file}: failed as it was loaded: ${String(error)}`);
  }
  if (exported === undefined)
    throw new InputError(`${file}: has no default export; write export default definePlugin({ ... })`);
  return checkPlugin(exported, file);
}

/** Plugins that do not fit are refused here, whatever is to be played. */
export function startPlugins(bundles: readonly PluginBundle[]): Plugin[] {
  const plugins = bundles.map(start);
  refuseNamesakes(plugins);
  // Arena's tables are a battle's and more.
  extendLayout(ARENA_LAYOUT, plugins);
  extendSchedule(CONQUEST_SCHEDULE, plugins, 'conquest');
  extendSchedule(ARENA_SCHEDULE, plugins, 'arena');
  return plugins;
}

export async function loadPlugins(files?: readonly string[]): Promise<Plugin[]> {
  return startPlugins(await bundlePlugins(files));
}

/** A file runs with the plugins that it names and no others, so one more on the command line would do nothing. */
export function refuseUnused(file: string, plugins: readonly Plugin[], used: readonly string[]): void {
  const unused = plugins.find(({ name }) => !used.includes(name));
  if (unused)
    throw new InputError(`${file}: was made without the plugin ${unused.name}; leave its --plugin out`);
}
