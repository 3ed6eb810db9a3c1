import { expect } from 'chai';
import { gradientAt, heightAt, isRock } from '../../src/space/terrain.ts';
import { staged } from './fields.ts';

describe('terrain', () => {
  // One cell, with only its (+x, -z) corner raised: the triangle beyond the diagonal stays flat.
  const cell = { size: 10, spacing: 10, samples: 2, heights: Float32Array.of(0, 10, 0, 0) };

  it('is two flat triangles that meet on the diagonal from (-x, -z) to (+x, +z)', () => {
    expect([
      heightAt(cell, 5, -5),
      heightAt(cell, 2, -2),
      heightAt(cell, 0, 0),
      heightAt(cell, -2, 2),
    ]).to.deep.equal([10, 4, 0, 0]);
    expect(gradientAt(cell, 2, -2)).to.be.closeTo(Math.SQRT2, 1e-9);
    expect(gradientAt(cell, -2, 2)).to.equal(0);
  });

  it('has the height of the nearest edge outside the map', () => {
    expect([heightAt(cell, 500, -500), heightAt(cell, 500, 0)]).to.deep.equal([10, 5]);
  });

  it('is rock where it is steeper than 45 degrees', () => {
    const ridgeOf = (height) => staged({ ridges: [{ from: [0, -500], to: [0, 500], height, width: 200 }] });
    expect(isRock(ridgeOf(99), 50, 0)).to.equal(false);
    expect(isRock(ridgeOf(101), 50, 0)).to.equal(true);
  });
});
