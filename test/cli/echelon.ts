import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import ridge from '../../content/maps/ridge.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };
import { programs } from '../../webpack.config.js';
import { build } from '../../scripts/build/run-webpack.ts';

/** Mocha's workers run side by side, so each builds a copy of its own. */
const COPY = `programs-${process.env.MOCHA_WORKER_ID ?? 0}`;
const OUTPUT = path.join(import.meta.dirname, '../../.cache', COPY);
export const CLI = path.join(OUTPUT, 'cli.js');

/** Imports `echelon` or `echelon/…` from this worker's copy: a fresh clone has no `dist`, and a used one's may be stale. */
export function importBuilt(entry: string) {
  const published = manifest.exports[entry.replace(manifest.name, '.')].default;
  return import(pathToFileURL(path.join(OUTPUT, path.relative('dist', published))).href);
}

function buildCopy(): Promise<void> {
  const { output, cache, ...rest } = programs();
  return build({ ...rest, output: { ...output, path: OUTPUT }, cache: { ...cache, name: COPY } });
}

/** Quick to generate. It has the built-in map's id, so that any merging of the two would show. */
export const SMALL_MAP = {
  id: 'ridge',
  name: 'Plain',
  size: 1200,
  generator: ridge.generator,
  bases: { coalition: [-400, 0], vpa: [400, 0] },
  points: [{ id: 'Z', at: [0, 0] }],
};

const BUILD_TIMEOUT_MS = 300_000;
let built: Promise<void> | undefined;

/** Call inside a `describe`. Runs the built command line in a folder of the suite's own. */
export function useEchelon() {
  let folder;
  before(async function () {
    this.timeout(BUILD_TIMEOUT_MS);
    folder = mkdtempSync(path.join(tmpdir(), 'echelon-'));
    await (built ??= buildCopy());
  });
  after(() => rmSync(folder, { recursive: true }));

  const pathOf = (name) => path.join(folder, name);
  const run = (line) =>
    spawnSync(process.execPath, [CLI, ...line.split(' ')], { cwd: folder, encoding: 'utf8', timeout: 60000 });
  return {
    pathOf,
    run,
    write(name, contents) {
      mkdirSync(path.dirname(pathOf(name)), { recursive: true });
      writeFileSync(
        pathOf(name),
        typeof contents === 'string' ? contents : JSON.stringify(contents, null, 2),
      );
    },
    json(line) {
      const { status, stdout, stderr } = run(`${line} --json`);
      expect({ status, stderr }).to.eql({ status: 0, stderr: '' });
      return JSON.parse(stdout);
    },
    /** The message of a run that must end as bad input does. */
    refusal(line) {
      const { status, stdout, stderr } = run(line);
      expect({ status, stdout }, stderr).to.eql({ status: 2, stdout: '' });
      expect(stderr).not.to.match(/^\s+at /m);
      return stderr.trim();
    },
  };
}
