import { copyFileSync } from 'node:fs';
import { expect } from 'chai';
import { SAMPLE_SOLDIER } from '../view/models/workshop.ts';
import { useEchelon } from './echelon.ts';

describe('echelon check', () => {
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

  it('asks for a manifest that is spelt another way to be renamed', () => {
    write('shouted/Manifest.JSON', {});
    const { stderr } = run('check shouted shouted/Manifest.JSON');
    expect(stderr).to.equal(
      'shouted: there is no manifest.json in this folder; rename Manifest.JSON\n'.repeat(2),
    );
  });

  it('takes one file of a mod for what its path says', () => {
    write('mod/arena/monsters.json', { grunt: { attackRange: 3 } });
    write('mod/arena/trees/grunt.json', { type: 'wait', seconds: 1 });
    write('mod/maps/ridge.json', { name: 5 });
    const verdicts = JSON.parse(
      run('check mod/arena/monsters.json mod/arena/trees/grunt.json mod/maps/ridge.json --json').stdout,
    );
    expect(verdicts.map(({ kind, faults }) => [kind, ...faults])).to.eql([
      ['content'],
      ['content'],
      ['content', 'mod/maps/ridge.json:2: name: expected text, not 5'],
    ]);
  });

  it('names the line of a slip in a manifest, as play does', () => {
    write('mine/manifest.json', { soldiers: [{ model: 'puppet', type: 'rifles' }] });
    const [{ kind, faults }] = JSON.parse(run('check mine --json').stdout);
    expect(kind).to.equal('assets');
    expect(faults[0]).to.match(/manifest\.json:5: .*there is no squad type/);
    expect(refusal('play --no-open --assets mine')).to.equal(faults[0]);
  });
});
