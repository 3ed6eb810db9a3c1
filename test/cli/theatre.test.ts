import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { useEchelon } from './echelon.ts';

describe('echelon with --mode theatre', () => {
  const echelon = useEchelon();
  const flags = '--mode theatre --ai coalition=standard:hard --ai vpa=random';

  it('simulates a war, and replays it', () => {
    const report = echelon.json(`simulate ${flags} --record war.replay`);
    expect(report).to.include({ winner: 'coalition' });
    expect(echelon.json('replay war.replay')).to.deep.include(report);
  });

  it('plays many', () => {
    expect(echelon.json(`balance ${flags} --seeds 1-2 --jobs 1 --report wars.html`).wins).to.eql({
      coalition: 2,
      vpa: 0,
      draw: 0,
    });
    expect(readFileSync(echelon.pathOf('wars.html'), 'utf8')).to.include(
      '?scene=theatre&#38;coalition=standard%3Ahard&#38;vpa=random&#38;seed=2&#38;spectate',
    );
  });

  it('goes on from a save only with the AIs that it was made with', () => {
    const first = echelon.json('simulate --mode theatre --difficulty easy --seconds 1 --save war.save');
    expect(echelon.json('simulate --difficulty easy --resume war.save --seconds 0')).to.eql(first);
    expect(echelon.refusal('simulate --difficulty hard --resume war.save')).to.include(
      'was made with --ai coalition=advanced:easy --ai vpa=advanced:easy',
    );
  });

  it('names a flag that is wrong', () => {
    expect(echelon.refusal('simulate --mode theatre --ai vpa=clever')).to.match(
      /^--ai vpa: expected standard or advanced/,
    );
    expect(echelon.refusal('simulate --mode theatre --ai VPA=Standard')).to.include('mean "vpa=standard"?');
    expect(echelon.refusal('simulate --mode theatre --scale 2')).to.match(/^--scale: .*theatre/);
    expect(echelon.refusal('simulate --ai vpa=standard')).to.match(/^--ai: only the mode theatre/);
  });
});
