import { expect } from 'chai';
import { describeSummary, summarise } from '../../src/cli/balance-summary.ts';
import { SMALL_MAP, useEchelon } from './echelon.ts';

describe('echelon balance', () => {
  const { json, refusal, write } = useEchelon();

  it('plays each seed as simulate does, on any number of threads', () => {
    write('plain.json', SMALL_MAP);
    const short = '--map plain.json --set modes.quick.timeLimitSeconds=10';
    const summary = json(`balance --seeds 4-6 --jobs 2 ${short}`);
    expect(summary).to.include({ matches: 3 });
    expect(summary.medianSeconds).to.be.closeTo(10, 1);
    expect(summary.results.map(({ seed }) => seed)).to.eql([4, 5, 6]);
    expect(summary.results[2].hash).to.equal(json(`simulate --seed 6 ${short}`).hash);
    expect(json(`balance --seeds 4-6 --jobs 1 ${short}`)).to.eql(summary);
  });

  it('counts the wins and takes the median length', () => {
    const outcomes = [
      ['vpa', 600],
      ['coalition', 90],
      ['vpa', 400],
      ['draw', 900],
    ];
    const summary = summarise(outcomes.map(([winner, seconds]) => ({ winner, seconds }) as any));
    expect(summary).to.deep.include({
      matches: 4,
      wins: { coalition: 1, vpa: 2, draw: 1 },
      medianSeconds: 500,
    });
    expect(describeSummary(summary)).to.include('4 matches, lasting 1:30 to 15:00 (median 8:20)');
    expect(describeSummary(summary)).to.match(/^vpa +2 +50%$/m);
  });

  it('refuses a range that runs backwards', () => {
    expect(refusal('balance --seeds 9-1')).to.match(/--seeds.*lower seed comes first/);
  });
});
