import { expect } from 'chai';
import { flyRound } from '../../src/scenes/benchmark/flight.ts';
import { spreadOf } from '../../src/scenes/benchmark/timings.ts';
import { createShot } from '../../src/view/camera/shot.ts';
import { stage } from '../support/staging.ts';

describe('the page’s benchmark', () => {
  it('takes its percentiles by rank', () => {
    const times = Array.from({ length: 200 }, (_, i) => 200 - i);
    expect(spreadOf(times)).to.eql({ mean: 100.5, median: 100, p95: 190, p99: 198, worst: 200 });
  });

  it('flies in from afar, low over the fight, and out to a great height', () => {
    const { field } = stage({}).world;
    const heights = [0, 0.5, 1.01].map((share) => {
      const shot = createShot(80);
      flyRound(field, { x: 0, y: 0, z: 0 }, share, shot);
      return Math.round(shot.y);
    });
    expect(heights).to.eql([121, 6, 410]);
  });
});
