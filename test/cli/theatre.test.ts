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
    expect(echelon.json(`balance ${flags} --seeds 1-2 --jobs 1`).wins).to.eql({
      coalition: 2,
      vpa: 0,
      draw: 0,
    });
  });

  it('names a flag that is wrong', () => {
    expect(echelon.refusal('simulate --mode theatre --ai vpa=clever')).to.match(
      /^--ai.vpa: expected standard or advanced/,
    );
    expect(echelon.refusal('simulate --mode theatre --scale 2')).to.match(/^--scale: .*theatre/);
    expect(echelon.refusal('simulate --ai vpa=standard')).to.match(/^--ai: only the mode theatre/);
  });
});
