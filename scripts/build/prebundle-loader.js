import path from 'node:path';
import { build } from 'esbuild';

/** Babylon's node and GUI editors, which the Inspector offers only for things that the game never makes. */
const EDITORS = /^@babylonjs\/.*-editor$/;

/**
 * Bundles a module with esbuild before webpack sees it. The Inspector's interface library is thousands of files,
 * which would treble the build. The engine is left out, since the Inspector must share the game's own copy.
 */
export default async function prebundleLoader() {
  const divide = ({ onResolve, onLoad }) => {
    onResolve({ filter: EDITORS }, ({ path }) => ({ path, namespace: 'editor' }));
    onResolve({ filter: /^@babylonjs\// }, ({ path }) =>
      path === '@babylonjs/inspector' ? null : { external: true },
    );
    onLoad({ filter: /./, namespace: 'editor' }, ({ path }) => ({
      contents: `throw new Error('${path} is left out of this build');`,
    }));
  };
  this.addDependency(`${this.rootContext}/package-lock.json`);
  const { outputFiles, metafile } = await build({
    entryPoints: [this.resourcePath],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    write: false,
    metafile: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [{ name: 'divide', setup: divide }],
  });
  // For the notices. webpack's cache keeps this with the module.
  this._module.buildInfo.prebundled = Object.keys(metafile.inputs).map((file) => path.resolve(file));
  return outputFiles[0].text;
}
