import { linkSync, lstatSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { readJson, replaceFile } from '../../src/cli/files.ts';
import { faultsOf } from '../support/faults.ts';

describe('files', () => {
  let folder, file, other;
  beforeEach(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'echelon-'));
    [file, other] = ['file', 'other'].map((name) => path.join(folder, name));
    writeFileSync(file, 'earlier');
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  it('are replaced without writing into the earlier one', () => {
    linkSync(file, other);
    replaceFile(file, Buffer.from('later'));
    expect([file, other].map((name) => readFileSync(name, 'utf8'))).to.eql(['later', 'earlier']);
  });

  it('are written through a symbolic link, which stays one', function () {
    if (process.platform === 'win32') this.skip();
    symlinkSync(file, other);
    replaceFile(other, Buffer.from('later'));
    expect([readFileSync(file, 'utf8'), lstatSync(other).isSymbolicLink()]).to.eql(['later', true]);
  });

  it('are not confused with folders', () => {
    expect(faultsOf(() => readJson(folder))[0]).to.include('this is a folder');
    expect(faultsOf(() => replaceFile(folder, Buffer.from('')))[0]).to.include(
      'not the name of a plain file',
    );
  });

  it('of JSON are refused above 16 MB', () => {
    writeFileSync(file, ' '.repeat(16_000_001));
    expect(faultsOf(() => readJson(file))).to.eql([`${file}: larger than the limit of 16 MB`]);
  });
});
