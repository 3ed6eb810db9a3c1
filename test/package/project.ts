import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';

export const CHECKOUT = path.resolve(import.meta.dirname, '../..');

/** `npm run` puts the checkout's own programs on the path, where they could stand in for missing ones. */
const PATH = process.env.PATH.split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
const env = { ...process.env, PATH: PATH.join(path.delimiter) };

/** Runs a command that must succeed, and gives what it printed. */
export function runIn(cwd: string, line: string): string {
  const { status, stdout, stderr } = spawnSync(line, { cwd, env, shell: true, encoding: 'utf8' });
  expect(status, `${line}\n${stdout}\n${stderr}`).to.equal(0);
  return stdout;
}

/** A stranger's empty folder, outside the checkout. */
export class Project {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'echelon-user-'));
  private readonly servers = [];

  constructor() {
    this.write('package.json', '{ "private": true }');
  }

  install(source: string): void {
    this.run(`npm install "${source}"`);
    cpSync(this.pathOf('node_modules/echelon/examples'), this.folder, { recursive: true });
  }

  pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  write(name: string, text: string): void {
    writeFileSync(this.pathOf(name), text);
  }

  run(line: string): string {
    return runIn(this.folder, line);
  }

  /** `--no` keeps npx from fetching a package of that name. */
  json(line: string) {
    return JSON.parse(this.run(`npx --no -- echelon ${line} --json`));
  }

  /** Gives the address. */
  async play(...flags: string[]): Promise<string> {
    const line = [this.pathOf('node_modules/.bin/echelon'), 'play', '--no-open', '--port', '0', ...flags];
    const server = spawn(process.execPath, line, { cwd: this.folder, stdio: ['ignore', 'pipe', 'inherit'] });
    this.servers.push(server);
    const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    expect(String(said)).to.include('Echelon is at');
    return /http:\S+/.exec(String(said))[0];
  }

  remove(): void {
    for (const server of this.servers) server.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** What must hold however the package was installed. */
export function itWorksAsInstalled(project: () => Project): void {
  it('brings in neither Babylon nor React', () => {
    const names = readdirSync(project().pathOf('node_modules'));
    expect(names.filter((name) => /babylon|react|fluent|webpack/.test(name))).to.eql([]);
  });

  it('has its licence, notices and schemas', () => {
    for (const name of ['LICENSE', 'NOTICES.md', 'dist/NOTICES.txt', 'schemas', 'content/units.json'])
      expect(existsSync(project().pathOf(`node_modules/echelon/${name}`)), name).to.be.true;
  });

  it('simulates a match, and replays it', () => {
    const report = project().json('simulate --seed 7 --seconds 60 --record a.replay');
    expect(report.tick).to.equal(7200);
    expect(project().json('replay a.replay')).to.eql(report);
  });

  it('balances on two threads', () => {
    expect(project().json('balance --seeds 1-2 --jobs 2 --set modes.quick.tickets=10').matches).to.equal(2);
  });

  it('checks a mod, and a model', () => {
    const [mod, model] = project().json('check mod node_modules/echelon/dist/game/assets/models/soldier.glb');
    expect([mod.kind, mod.ok, model.kind, model.ok]).to.eql(['content', true, 'model', true]);
    expect(model.soldiers).to.have.length(1);
  });

  it('serves the game, with the licences of what is in it', async () => {
    const url = await project().play();
    const textAt = async (name) => (await fetch(url + name)).text();
    const [, script] = /src="?(game\.\w+\.js)/.exec(await textAt(''));
    expect((await fetch(url + script)).status).to.equal(200);
    const notices = await textAt('NOTICES.txt');
    for (const name of ['bitecs', '@babylonjs/core', '@babylonjs/inspector', 'react-dom', 'preact'])
      expect(notices).to.include(`\n${name} `);
    expect(notices).to.include('Mozilla Public License');
  });
}
