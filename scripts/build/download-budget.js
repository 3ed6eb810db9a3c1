import { gzipSync } from 'node:zlib';

/** A webpack plugin that fails the build when its files, source maps aside, come to more than the budget gzipped. */
export function downloadBudget(kilobytes) {
  return ({ hooks, webpack }) => {
    hooks.thisCompilation.tap('download-budget', (compilation) => {
      compilation.hooks.afterProcessAssets.tap('download-budget', () => {
        const files = compilation.getAssets().filter(({ info }) => !info.development);
        const bytes = files.reduce((sum, { source }) => sum + gzipSync(source.buffer()).length, 0);
        const summary = `The download is ${Math.ceil(bytes / 1000)} kB gzipped, and the budget is ${kilobytes} kB.`;
        if (bytes > kilobytes * 1000) compilation.errors.push(new webpack.WebpackError(summary));
        else compilation.getLogger('download-budget').info(summary);
      });
    });
  };
}
