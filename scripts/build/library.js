import { build } from 'esbuild';
import { rm } from 'node:fs/promises';
import path from 'node:path';

const ROOT = path.resolve(import.meta.dirname, '../..');

/**
 * The package's three entries, which share one copy of the engine. They are plain ES modules with no loader of
 * webpack's in them, so that a user's own bundler can follow their imports and drop what is not used.
 */
async function buildLibrary(outdir) {
  await rm(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      index: 'src/library/index.ts',
      testing: 'src/library/testing.ts',
      babylon: 'src/view/library.ts',
    },
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    packages: 'external',
  });
}

/** A webpack plugin that builds the library along with the configuration that it is in. */
export function withLibrary({ hooks, options }) {
  hooks.afterEmit.tapPromise('library', () => buildLibrary(path.join(options.output.path, 'library')));
}
