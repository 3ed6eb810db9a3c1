import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

export const NOTICES_FILE = 'NOTICES.txt';

const PACKAGE_FOLDER = /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;
const LEGAL_FILE = /^(licen[cs]e|notice|copying)/i;

function noticeOf(folder) {
  const read = (name) => readFileSync(path.join(folder, name), 'utf8').trim();
  const { name, version, license = 'see below' } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  const source = `Its source is in the npm package ${name}@${version}.`;
  return [`${name} ${version} (${license})`, source, ...texts.map(read)].join('\n\n');
}

/** A webpack plugin that writes out the licence of every package with code in the build. */
export function notices({ hooks, webpack }) {
  hooks.thisCompilation.tap('notices', (compilation) => {
    let files = [];
    compilation.hooks.finishModules.tap('notices', (modules) => {
      files = [...modules].flatMap(({ resource = '', buildInfo }) => [
        resource,
        ...(buildInfo?.prebundled ?? []),
      ]);
    });
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
    compilation.hooks.processAssets.tap({ name: 'notices', stage }, () => {
      const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
      const own = readFileSync(path.join(compilation.options.context, 'LICENSE'), 'utf8');
      const text = [
        `Echelon\n\n${own}\nThis build also holds code from the packages below, each under its own licence.`,
        ...new Set([...folders].map(noticeOf).sort()),
      ].join(`\n\n${'='.repeat(80)}\n`);
      compilation.emitAsset(NOTICES_FILE, new webpack.sources.RawSource(`${text}\n`));
    });
  });
}
