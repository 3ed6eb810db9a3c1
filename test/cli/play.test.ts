import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import { CLI, useEchelon } from './echelon.ts';

describe('echelon play', () => {
  const { pathOf, write } = useEchelon();
  let server, url;

  // A copy of the command beside a one-line game, which saves building the real one.
  const play = (...flags) => spawn(process.execPath, [pathOf('cli.mjs'), 'play', '--no-open', ...flags]);

  before(async () => {
    copyFileSync(CLI, pathOf('cli.mjs'));
    symlinkSync(
      fileURLToPath(new URL('../../node_modules', import.meta.url)),
      pathOf('node_modules'),
      'junction',
    );
    write('game/index.html', 'the game');
    write('private.txt', 'not for the page');
    write('mod/modes.json', { quick: { tickets: 40 } });
    write('secrets/key.json', {});
    write('models/manifest.json', {});
    write('models/notes.txt', 'not a model');
    symlinkSync(pathOf('secrets'), pathOf('models/linked'), 'junction');
    server = play('--port', '0', '--content', pathOf('mod'), '--assets', pathOf('models'));
    [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  });
  after(() => server.kill());

  it('serves the game on 127.0.0.1, isolated from other origins', async () => {
    const response = await fetch(`${url}?scene=conquest`);
    expect(url).to.match(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await response.text()).to.equal('the game');
    expect(response.headers.get('Cross-Origin-Opener-Policy')).to.equal('same-origin');
    expect(response.headers.get('Cross-Origin-Embedder-Policy')).to.equal('require-corp');
  });

  it('answers content.json with the mod laid over the built-in content', async () => {
    const { modes } = await (await fetch(`${url}content.json`)).json();
    expect(modes.quick).to.include({ tickets: 40, timeLimitSeconds: 900 });
  });

  it('exports the same site, with a plugin, but never over other files', () => {
    write('game/index.html', '<head></head>');
    write('idle.js', 'export default { name: "idle" };');
    const line = [pathOf('cli.mjs'), 'export', 'site', '--content', 'mod', '--plugin', 'idle.js'];
    const exported = () => spawnSync(process.execPath, line, { cwd: pathOf('.'), encoding: 'utf8' });
    const read = (name) => readFileSync(pathOf(`site/${name}`), 'utf8');
    expect(exported().status).to.equal(0);
    expect(JSON.parse(read('content.json')).modes.quick.tickets).to.equal(40);
    expect(read('index.html')).to.include('href="plugins/idle.js"');
    expect(read('plugins/idle.js')).to.include('name: "idle"');
    expect(exported()).to.include({ status: 2 }).and.have.property('stderr').that.includes('not empty');
  });

  it('serves nothing outside its folders', async () => {
    expect((await fetch(`${url}assets/manifest.json`)).status).to.equal(200);
    const assets = ['../secrets/key.json', '..%2fsecrets%2fkey.json', 'linked/key.json', 'notes.txt'];
    const others = ['/private.txt', '/../private.txt', '/%2e%2e%2fprivate.txt', '/%'];
    for (const path of [...others, ...assets.map((name) => `/assets/${name}`)]) {
      const [response] = await once(get(url, { path }), 'response');
      expect(response.resume().statusCode, path).to.equal(404);
    }
  });

  it('says when its port is taken', async () => {
    const { port } = new URL(url);
    const second = play('--port', port);
    const [message, [status]] = await Promise.all([once(second.stderr, 'data'), once(second, 'exit')]);
    expect([String(message), status]).to.eql([`--port ${port}: address already in use\n`, 2]);
  });
});
