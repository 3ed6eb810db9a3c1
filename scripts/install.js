// Lets `npm start` and `npm test` work in a fresh clone. It uses no package, and no syntax that an old Node lacks.
import { spawnSync } from 'child_process';
import { existsSync, readFileSync } from 'fs';

const inProject = (file) => new URL(`../${file}`, import.meta.url);
const readJson = (file) => JSON.parse(readFileSync(inProject(file), 'utf8'));
const { engines, dependencies, devDependencies } = readJson('package.json');

function stop(message) {
  console.error(message);
  process.exit(1);
}

function isNodeTooOld(oldest) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const [oldestMajor, oldestMinor] = oldest.split('.').map(Number);
  return major < oldestMajor || (major === oldestMajor && minor < oldestMinor);
}

function isInstalled() {
  // npm writes this record last, so an install that was interrupted has none.
  if (!existsSync(inProject('node_modules/.package-lock.json'))) return false;
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(inProject(manifest)) && readJson(manifest).version === version;
  });
}

const oldestNode = engines.node.replace('>=', '');
if (isNodeTooOld(oldestNode)) {
  stop(
    `Echelon needs Node ${oldestNode} or later, and this is ${process.versions.node}. See https://nodejs.org.`,
  );
}

if (!isInstalled()) {
  console.error('Installing packages. The first time, this takes a few minutes.');
  // Without scripts, since this package's own `prepare` would build it all.
  const install = spawnSync('npm install --include=dev --no-save --ignore-scripts', {
    cwd: inProject('.'),
    shell: true,
    stdio: 'inherit',
  });
  if (install.status !== 0) stop('The packages could not be installed: npm says why above.');
}
