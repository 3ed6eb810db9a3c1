import { expect } from 'chai';
import { NeighbourGrid } from '../../src/space/grid.ts';
import { seeded } from './fields.ts';

describe('NeighbourGrid', () => {
  it('agrees with sorting everything, from empty to crowded, with ties and places off the map', () => {
    const random = seeded(1);
    const grid = new NeighbourGrid(12000, 100, 4500);
    const out = new Int32Array(4500);
    for (const [count, spread] of [
      [4500, 6500],
      [0, 100],
      [3, 6000],
      [60, 6500],
      [900, 300],
      [200, 7000],
    ]) {
      // On a coarse lattice, so that many are equally far and many lie on the edges of cells.
      const anyPlace = () => [0, 1].map(() => 50 * Math.round(random.between(-spread, spread) / 50));
      const units = Array.from({ length: count }, (_, i) => ({ id: (i * 7919) % 10007, at: anyPlace() }));
      grid.clear();
      for (const { id, at } of units) grid.insert(id, ...at);
      for (let query = 0; query < 80; query++) {
        const [x, z] = anyPlace();
        const range = [0, 150, 600, 3000][query % 4];
        const most = 1 + random.below(6);
        const inRange = units
          .map(({ id, at }) => ({ id, square: (at[0] - x) ** 2 + (at[1] - z) ** 2 }))
          .filter(({ square }) => square <= range * range)
          .sort((a, b) => a.square - b.square || a.id - b.id)
          .map(({ id }) => id);
        expect([...out.subarray(0, grid.nearest(x, z, range, most, out))]).to.deep.equal(
          inRange.slice(0, most),
        );
        expect(out.slice(0, grid.within(x, z, range, out)).sort()).to.deep.equal(
          Int32Array.from(inRange).sort(),
        );
      }
    }
  });

  it('stops when the answers fill their array, and refuses more than its capacity', () => {
    const grid = new NeighbourGrid(1000, 100, 3);
    for (const id of [1, 2, 3]) grid.insert(id, id, 0);
    expect(grid.within(0, 0, 50, new Int32Array(2))).to.equal(2);
    expect(grid.nearest(0, 0, 50, 4, new Int32Array(2))).to.equal(2);
    expect(() => grid.insert(4, 0, 0)).to.throw(RangeError, 'holds 3');
  });
});
