import { expect } from 'chai';
import { IMPASSABLE, TERRAINS } from '../../../src/space/hex/board.ts';
import { generateBoard } from '../../../src/space/hex/generate.ts';
import { HexGrid, NO_HEX } from '../../../src/space/hex/grid.ts';
import { CONTENT } from '../../support/war.ts';

const { map, terrain } = CONTENT.theatre;
const hexesOf = (grid) => Array.from({ length: grid.count }, (_, hex) => hex);

describe('a hex grid', () => {
  const grid = new HexGrid(20, 12);

  it('has 6, 18 and 36 hexes within one, two and three steps', () => {
    const counts = [1, 2, 3].map((radius) => {
      let count = -1;
      grid.around(grid.at(5, 6), radius, (hex, distance) => {
        expect(grid.distance(hex, grid.at(5, 6))).to.equal(distance);
        count++;
      });
      return count;
    });
    expect(counts).to.eql([6, 18, 36]);
  });

  it('finds each hex from its coordinates, and from any place inside it', () => {
    for (const hex of hexesOf(grid)) {
      expect(grid.at(...grid.axialOf(hex))).to.equal(hex);
      for (const [x, z] of [
        [0, 0],
        [0.49, 0],
        [0, -0.56],
        [-0.48, 0.27],
      ])
        expect(grid.under(grid.xOf(hex) + x, grid.zOf(hex) + z)).to.equal(hex);
    }
    expect([grid.at(20, 0), grid.at(0, -1), grid.under(40, 0)]).to.eql([NO_HEX, NO_HEX, NO_HEX]);
  });
});

describe('a generated board', () => {
  it('is 20 by 12, has every terrain, and follows its seed', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => generateBoard(map, terrain, seed));
    expect([first.grid.columns, first.grid.rows]).to.eql([20, 12]);
    expect(new Set(first.terrain).size).to.equal(TERRAINS.length);
    expect(again.terrain).to.eql(first.terrain);
    expect(other.terrain).to.not.eql(first.terrain);
  });

  it('is the same from either side, with every city in reach, however wet it is', () => {
    for (let seed = 1; seed <= 40; seed++) {
      const shares = { ...map.shares, water: seed % 2 ? 0.5 : map.shares.water };
      const board = generateBoard({ ...map, shares }, terrain, seed);
      const { grid, bases, cities } = board;
      const [ours, theirs] = bases.map((base) => board.marchesTo(base));
      expect(hexesOf(grid).map((hex) => theirs[grid.opposite(hex)])).to.eql([...ours]);
      expect(cities.map((hex) => grid.opposite(hex))).to.have.members([...cities]);
      expect([...bases, ...cities].map((hex) => ours[hex])).to.not.include(IMPASSABLE);
    }
  });
});
