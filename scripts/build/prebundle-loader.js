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
  const { outputFiles } = await build({
    entryPoints: [this.resourcePath],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    write: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [{ name: 'divide', setup: divide }],
  });
  return outputFiles[0].text;
}
