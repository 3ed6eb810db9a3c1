import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { InputError } from '../../src/engine/input-error.ts';
import { createPathfinder } from '../../src/space/pathfinder.ts';
import { seeded } from './fields.ts';

function gridOf(rows) {
  const blocked = Uint8Array.from(rows.join(''), (mark) => (mark === '.' ? 0 : 1));
  return { width: rows[0].length, height: rows.length, blocked };
}

function stepCost({ width, height, blocked }, [x, y], [toX, toY]) {
  const isOpen = (column, row) =>
    column >= 0 && row >= 0 && column < width && row < height && !blocked[row * width + column];
  const isStep = Math.max(Math.abs(toX - x), Math.abs(toY - y)) === 1;
  const isAllowed = isStep && isOpen(x, y) && isOpen(toX, toY) && isOpen(x, toY) && isOpen(toX, y);
  return isAllowed ? Math.hypot(toX - x, toY - y) : Infinity;
}

/** Relaxes every step until nothing improves. */
function plainLengths(grid, from) {
  const lengths = new Map([[String(from), 0]]);
  const pending = [from];
  for (const cell of pending) {
    for (const next of [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [cell[0] + x, cell[1] + y]))) {
      const length = lengths.get(String(cell)) + stepCost(grid, cell, next);
      if (length >= (lengths.get(String(next)) ?? Infinity) - 1e-9) continue;
      lengths.set(String(next), length);
      pending.push(next);
    }
  }
  return lengths;
}

function expectPath(grid, path, from, to, length, tolerance) {
  expect([path.cells[0], path.cells.at(-1)]).to.deep.equal([from, to]);
  const walked = path.cells
    .slice(1)
    .reduce((sum, cell, step) => sum + stepCost(grid, path.cells[step], cell), 0);
  expect(walked).to.be.closeTo(length, tolerance);
  expect(path.length).to.be.closeTo(length, tolerance);
}

describe('createPathfinder', () => {
  it('cuts no corner', () => {
    const path = createPathfinder(gridOf(['.#', '..'])).find([0, 0], [1, 1]);
    expect(path).to.deep.equal({
      cells: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
      length: 2,
    });
    expect(createPathfinder(gridOf(['.#', '#.'])).find([0, 0], [1, 1])).to.equal(null);
  });

  it('gives one cell from a cell to itself, and null from or to a blocked one', () => {
    const { find } = createPathfinder(gridOf(['.#']));
    expect(find([0, 0], [0, 0])).to.deep.equal({ cells: [[0, 0]], length: 0 });
    expect([find([0, 0], [1, 0]), find([1, 0], [0, 0]), find([1, 0], [1, 0])]).to.deep.equal([
      null,
      null,
      null,
    ]);
  });

  it('agrees with a plain search on random grids', () => {
    const random = seeded(1);
    for (let round = 0; round < 60; round++) {
      const [width, height] = [1 + random.below(24), 1 + random.below(24)];
      const blocked = new Uint8Array(width * height).map(() => Number(random.chance(round / 150)));
      const anyCell = () => [random.below(width), random.below(height)];
      const from = anyCell();
      blocked[from[1] * width + from[0]] = 0;
      const grid = { width, height, blocked };
      const lengths = plainLengths(grid, from);
      const { find } = createPathfinder(grid);
      for (const to of Array.from({ length: 20 }, anyCell)) {
        if (lengths.has(String(to)))
          expectPath(grid, find(from, to), from, to, lengths.get(String(to)), 1e-6);
        else expect(find(from, to)).to.equal(null);
      }
    }
  });

  it("gives the listed length for all 160 routes of Moving AI's arena", function () {
    if (!process.env.ECHELON_SAMPLES) this.skip();
    const lines = (name) =>
      readFileSync(join(process.env.ECHELON_SAMPLES, 'movingai', name), 'utf8')
        .trim()
        .split(/\r?\n/);
    const grid = gridOf(lines('arena.map').slice(4));
    const routes = lines('arena.map.scen').slice(1);
    const { find } = createPathfinder(grid);
    expect(routes).to.have.length(160);
    for (const route of routes) {
      const [x, y, toX, toY, length] = route.split('\t').slice(4).map(Number);
      expectPath(grid, find([x, y], [toX, toY]), [x, y], [toX, toY], length, 1e-3);
    }
  });

  it('says what is wrong with a bad argument', () => {
    const grid = gridOf(['..', '..']);
    const { find } = createPathfinder(grid);
    expect(() => createPathfinder()).to.throw(InputError, 'expected { width, height, blocked }');
    expect(() => createPathfinder({ ...grid, height: 0 })).to.throw(
      InputError,
      'height must be a whole number',
    );
    expect(() => createPathfinder({ ...grid, width: 3 })).to.throw(
      InputError,
      'has 4 cells, but 3 by 2 needs 6',
    );
    expect(() => createPathfinder({ ...grid, blocked: [0, 0, 0, 0] })).to.throw(InputError, 'Uint8Array');
    expect(() => find([0, 0], [2, 0])).to.throw(InputError, 'to [2, 0] is outside the 2 by 2 grid');
    expect(() => find([0.5, 0], [1, 0])).to.throw(InputError, 'from must be [x, y] in whole numbers');
    expect(() => find([0, 0])).to.throw(InputError, 'to must be [x, y]');
  });
});
