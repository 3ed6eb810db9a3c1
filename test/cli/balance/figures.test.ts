import { expect } from 'chai';
import { compare } from '../../../src/cli/balance/comparison.ts';
import { playOut } from '../../../src/cli/balance/result.ts';
import { allowForMany, pairedTest, shareInterval } from '../../../src/cli/balance/statistics.ts';
import { summarise } from '../../../src/cli/balance/summary.ts';
import { describeSummary } from '../../../src/cli/balance/tables.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { compileOverlays, parseSetting } from '../../../src/schema/overlay.ts';

const WINNERS = ['coalition', 'vpa', 'draw'];

describe('the figures of a balance run', () => {
  it('count the wins, and average each cell over all the matches', () => {
    const results = [
      { winner: 'vpa', seconds: 600, figures: { shot: 10 }, tables: { types: { tank: { kills: 6 } } } },
      { winner: 'coalition', seconds: 90, figures: { shot: null }, tables: { types: {} } },
      { winner: 'vpa', seconds: 400, figures: { shot: 20 }, tables: { types: { tank: { kills: 2 } } } },
      { winner: 'draw', seconds: 900, figures: { shot: 60 }, tables: { types: {} } },
    ];
    const summary = summarise(results as any, WINNERS);
    expect(summary).to.deep.include({
      wins: { coalition: 1, vpa: 2, draw: 1 },
      medianSeconds: 500,
      figures: { shot: { mean: 30, median: 20 } },
      tables: { types: { tank: { kills: 2 } } },
    });
    expect(describeSummary(summary)).to.include('4 matches, lasting 1:30 to 15:00 (median 8:20)');
    expect(describeSummary(summary)).to.match(/^vpa +2 +50% +15% to 85%$/m);
  });

  it('agree with the tables of Wilson, Student and Holm', () => {
    const rounded = (values) => values.map((value) => Number(value.toFixed(3)));
    expect(rounded(shareInterval(8, 10))).to.eql([0.49, 0.943]);
    // The mean is 3 and its error root 0.5; t is 2.776 at 4 degrees of freedom.
    const { p, interval } = pairedTest([1, 2, 3, 4, 5]);
    expect(rounded([p, ...interval!])).to.eql([0.013, 1.037, 4.963]);
    expect(pairedTest([100, 100, 0, 100, 100, 100]).p).to.be.closeTo(2 / 32, 1e-9);
    expect(rounded(allowForMany([0.04, 0.01, 0.03]))).to.eql([0.06, 0.03, 0.06]);
  });

  it("show halving one side's accuracy as real, and other seeds of one setting as noise", () => {
    const units = [-45, -15, 15, 45].flatMap((z) => [
      { type: 'rifleSquad', side: 'coalition', at: [-20, z] },
      { type: 'rifleSquad', side: 'vpa', at: [20, z] },
    ]);
    const scenario = { version: 1, seconds: 40, map: { size: 400 }, units };
    const play = (accuracy, firstSeed) => {
      const content = compileOverlays([parseSetting(`combat.sideAccuracy.vpa=${accuracy}`, [])]);
      return Array.from({ length: 12 }, (_, i) =>
        playOut(createMatch(content, { scenario, seed: firstSeed + i })),
      );
    };
    const even = play(1, 1);
    const { differences } = compare(even, play(0.5, 1), 'coalition');
    const lead = differences.find(({ measure }) => measure === 'coalitionTicketLead')!;
    expect(lead.isReal).to.equal(true);
    expect(lead.difference).to.be.above(0);
    expect(compare(even, play(1, 13), 'coalition').isReal).to.equal(false);
  });
});
