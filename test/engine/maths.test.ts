import { expect } from 'chai';
import fc from 'fast-check';
import * as exact from '../../src/engine/maths.ts';
import { Random } from '../../src/engine/random.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 500 });

describe('exact maths', () => {
  it('gives sines and cosines within 1e-10', () => {
    holds(
      fc.property(between(-100, 100), (angle) => {
        expect(exact.sin(angle)).to.be.closeTo(Math.sin(angle), 1e-10);
        expect(exact.cos(angle)).to.be.closeTo(Math.cos(angle), 1e-10);
      }),
    );
  });

  it('gives the angle of any step within 1e-10', () => {
    const metres = fc.integer({ min: -9999, max: 9999 });
    holds(
      fc.property(
        metres,
        metres,
        (y, x) => void expect(exact.atan2(y, x)).to.be.closeTo(Math.atan2(y, x), 1e-10),
      ),
    );
  });

  it('turns the short way, across the seam behind', () => {
    expect(exact.turnToward(3, -3, 0.1)).to.be.closeTo(3.1, 1e-12);
    expect(exact.turnToward(3, -3, 1)).to.be.closeTo(-3, 1e-12);
  });
});

describe('random streams', () => {
  const draw = (random, count) => Array.from({ length: count }, () => random.next());

  it('go on identically from a copy of their state', () => {
    const state = new Int32Array(4);
    const original = new Random(state).seed(7);
    draw(original, 10);
    const copy = new Random(state.slice());
    expect(draw(copy, 20)).to.deep.equal(draw(original, 20));
  });

  it('differ by seed and by stream', () => {
    const firsts = [
      [1, 0],
      [1, 1],
      [2, 0],
      [2, 1],
    ].map(([seed, stream]) => new Random().seed(seed, stream).next());
    expect(new Set(firsts).size).to.equal(4);
  });

  it('fill the range evenly', () => {
    const tenths = Array(10).fill(0);
    for (const value of draw(new Random().seed(1), 20000)) tenths[Math.floor(value * 10)]++;
    for (const count of tenths) expect(count).to.be.within(1850, 2150);
  });
});
