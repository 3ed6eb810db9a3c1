import { copyFileSync } from 'node:fs';
import { expect } from 'chai';
import { SAMPLE_SOLDIER } from '../view/models/workshop.ts';
import { useEchelon } from './echelon.ts';

describe('echelon check, of models', () => {
  const { pathOf, refusal, run, write } = useEchelon();

  it('reports on each model, and fails for a bad one', () => {
    copyFileSync(SAMPLE_SOLDIER, pathOf('good.glb'));
    write('bad.glb', 'text');
    const { status, stdout, stderr } = run('check good.glb bad.glb');
    expect(stdout)
      .to.match(/^good\.glb: valid model\nskinned/)
      .and.include('bad.glb: invalid model');
    expect(stdout)
      .to.match(/^near +816 +2$/m)
      .and.match(/^walk +Walk$/m);
    expect([status, stderr]).to.eql([1, 'bad.glb: this is not a glTF file\n']);
  });

  it('names the line of a slip in a manifest, as play does', () => {
    write('mine/manifest.json', { soldiers: [{ model: 'puppet', type: 'rifles' }] });
    const [{ kind, faults }] = JSON.parse(run('check mine --json').stdout);
    expect(kind).to.equal('assets');
    expect(faults[0]).to.match(/manifest\.json:5: .*there is no squad type/);
    expect(refusal('play --no-open --assets mine')).to.equal(faults[0]);
  });
});
