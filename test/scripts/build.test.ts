import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { downloadBudget } from '../../scripts/build/download-budget.js';
import { build } from '../../scripts/build/run-webpack.ts';

describe('the build', () => {
  it('fails when the download, gzipped, passes its budget', async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'echelon-'));
    const entry = path.join(folder, 'game.js');
    const outcomeOf = (text) => {
      writeFileSync(entry, `console.log('${text}');`);
      const configuration = { mode: 'none', entry, output: { path: folder }, plugins: [downloadBudget(5)] };
      return build(configuration).then(() => 'built', String);
    };
    const outcomes = [await outcomeOf('a'.repeat(50000)), await outcomeOf(randomBytes(6000).toString('hex'))];
    rmSync(folder, { recursive: true });
    expect(outcomes[0]).to.equal('built');
    expect(outcomes[1]).to.include('the budget is 5 kB');
  });

  it('says plainly when Node is too old', () => {
    const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.9.0"})';
    const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, 'scripts/install.js']);
    expect(status).to.equal(1);
    expect(String(stderr)).to.include('Echelon needs Node 20.19 or later, and this is 20.9.0.');
  });
});
