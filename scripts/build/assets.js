import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/** A webpack plugin that copies a folder into the build as assets/. */
export function copyAssets(folder) {
  return ({ hooks, webpack }) => {
    hooks.thisCompilation.tap('copy-assets', (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
      compilation.hooks.processAssets.tap({ name: 'copy-assets', stage }, () => {
        for (const name of readdirSync(folder, { recursive: true })) {
          const file = path.join(folder, name);
          if (!statSync(file).isFile()) continue;
          const address = `assets/${name.replaceAll(path.sep, '/')}`;
          compilation.emitAsset(address, new webpack.sources.RawSource(readFileSync(file)));
        }
      });
    });
  };
}

/** A middleware for the development server that serves a folder just as `echelon play --assets` does. */
export function liveAssets(folder) {
  const serving = import('tsx/esm/api')
    .then(({ tsImport }) => tsImport('../../src/cli/asset-server.ts', import.meta.url))
    .then(({ serveAssets }) => serveAssets(folder));
  return (request, response, next) => serving.then((serve) => serve(request, response, next), next);
}
