import { gzipSync } from 'node:zlib';
import { NOTICES_FILE } from './notices.js';

/** What a page fetches only if it has a use for it: lazy chunks, their decoders, and model files. */
function laterFiles(compilation) {
  const lazy = [...compilation.chunks].filter((chunk) => !chunk.canBeInitial());
  const models = Object.keys(compilation.assets).filter((name) => /^assets\/(?!manifest\.json$)/.test(name));
  return new Set([
    ...lazy.flatMap((chunk) => [...chunk.files, ...chunk.auxiliaryFiles]),
    ...models,
    NOTICES_FILE,
  ]);
}

/** A webpack plugin that fails the build when the first download comes to more than the budget gzipped. */
export function downloadBudget(kilobytes) {
  return ({ hooks, webpack }) => {
    hooks.thisCompilation.tap('download-budget', (compilation) => {
      compilation.hooks.afterProcessAssets.tap('download-budget', () => {
        const later = laterFiles(compilation);
        const files = compilation
          .getAssets()
          .filter(({ name, info }) => !info.development && !later.has(name));
        const bytes = files.reduce((sum, { source }) => sum + gzipSync(source.buffer()).length, 0);
        const summary = `The first download is ${Math.ceil(bytes / 1000)} kB gzipped, and the budget is ${kilobytes} kB.`;
        if (bytes > kilobytes * 1000) compilation.errors.push(new webpack.WebpackError(summary));
        else compilation.getLogger('download-budget').info(summary);
      });
    });
  };
}
