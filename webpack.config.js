import { readFileSync } from 'node:fs';
import path from 'node:path';
import { EsbuildPlugin } from 'esbuild-loader';
import HtmlPlugin from 'html-webpack-plugin';
import webpack from 'webpack';
import { copyAssets, liveAssets } from './scripts/build/assets.js';
import { downloadBudget } from './scripts/build/download-budget.js';
import { withLibrary } from './scripts/build/library.js';
import { notices } from './scripts/build/notices.js';

const DOWNLOAD_BUDGET_KILOBYTES = 700;
const inProject = (file) => path.join(import.meta.dirname, file);

function common(name, mode) {
  return {
    name,
    mode,
    context: import.meta.dirname,
    module: { rules: [{ test: /\.tsx?$/, loader: 'esbuild-loader', options: { target: 'es2022' } }] },
    cache: {
      type: 'filesystem',
      cacheDirectory: inProject('.cache/webpack'),
      buildDependencies: { config: [import.meta.filename, inProject('tsconfig.json')] },
    },
    performance: false,
    stats: { preset: 'errors-warnings', logging: 'info' },
  };
}

/** The game, as a static site that works under any path. */
export function game(mode) {
  const isRelease = mode === 'production';
  const configuration = common('game', mode);
  const prebundled = { test: /inspector-kit\.js$/, loader: './scripts/build/prebundle-loader.js' };
  const undescribed = { test: /src.schema.*\.ts$/, loader: './scripts/build/description-loader.js' };
  return {
    ...configuration,
    module: { rules: [...configuration.module.rules, undescribed, prebundled] },
    entry: { game: ['./scripts/build/content-loader.js!./src/schema/built-in.ts', './src/main.ts'] },
    output: {
      path: inProject('dist/game'),
      filename: '[name].[contenthash:8].js',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      clean: true,
    },
    experiments: {
      css: true,
      html: false,
      // The development server compiles the Inspector when it is first opened.
      lazyCompilation: !isRelease && { entries: false, test: /tools.inspector\.tsx$/ },
    },
    devtool: isRelease ? false : 'cheap-module-source-map',
    optimization: {
      // In development too: calls between separate modules go through getters, which slows the simulation.
      concatenateModules: true,
      // Draco's decoder is a plain script that sets a global, which minifying would hide in a closure.
      minimizer: [new EsbuildPlugin({ target: 'es2022', css: true, exclude: /draco_wasm_wrapper/ })],
    },
    plugins: [
      new HtmlPlugin({ template: 'src/index.html' }),
      isRelease && copyAssets(inProject('assets')),
      isRelease && notices,
      isRelease && downloadBudget(DOWNLOAD_BUDGET_KILOBYTES),
    ],
    // The page follows its assets by itself: a rebuild would reload it, and restart the match.
    watchOptions: { ignored: [inProject('assets').replaceAll(path.sep, '/')] },
    devServer: {
      host: '127.0.0.1',
      port: 'auto',
      open: true,
      hot: true,
      static: false,
      setupMiddlewares: (middlewares) => [...middlewares, liveAssets(inProject('assets'))],
      headers: JSON.parse(readFileSync(inProject('src/cli/isolation-headers.json'), 'utf8')),
      client: { logging: 'warn', overlay: { warnings: false } },
    },
  };
}

/** ES modules that leave their packages, and `import.meta`, to whoever loads them. */
function modules(name, entry, folder) {
  const configuration = common(name, 'production');
  const parser = { javascript: { importMeta: false, url: false } };
  return {
    ...configuration,
    entry,
    target: 'es2022',
    module: { ...configuration.module, parser },
    output: {
      path: inProject(folder),
      filename: '[name].js',
      chunkFilename: 'chunks/[contenthash].js',
      clean: { keep: (file) => !file.startsWith('chunks') },
      module: true,
      library: { type: 'module' },
    },
    externals: /^[@a-z]/,
    externalsType: 'module-import',
    optimization: { minimize: false },
    plugins: [new webpack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, test: 'cli.js' })],
  };
}

/** The command line and the library. */
export function programs() {
  const entry = { cli: './src/cli/main.ts', 'balance-worker': './src/cli/balance-worker.ts' };
  const configuration = modules('programs', entry, 'dist');
  return { ...configuration, plugins: [...configuration.plugins, withLibrary] };
}

/** Babylon is an optional peer, so the part that `echelon check` reads models with goes into a chunk of its own. */
function withBabylon(configuration) {
  const babylon = { test: /@babylonjs/, parser: { dynamicImportMode: 'eager' } };
  return {
    ...configuration,
    module: { ...configuration.module, rules: [...configuration.module.rules, babylon] },
    externals: /^(?!@babylonjs)[@a-z]/,
    cache: { ...configuration.cache, name: 'programs-with-babylon' },
    plugins: [...configuration.plugins, notices],
  };
}

export default (env, { mode = 'production' }) =>
  env.bench
    ? modules('bench', { main: './bench/main.ts' }, '.cache/bench')
    : [game(mode), withBabylon(programs())];
