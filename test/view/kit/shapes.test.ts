import { expect } from 'chai';
import { placed } from '../../../src/view/kit/model.ts';
import {
  areaNormal,
  box,
  cone,
  cylinder,
  loft,
  prism,
  ring,
  volumeOf,
  wedge,
} from '../../../src/view/kit/shapes.ts';

describe('shapes', () => {
  const ell = [
    [0, 0],
    [2, 0],
    [2, 1],
    [1, 1],
    [1, 2],
    [0, 2],
  ];

  for (const [name, shape, volume] of [
    ['a box', box(1, 2, 3), 6],
    ['a wedge', wedge(1, 2, 3), 3],
    ['a four-sided cylinder', cylinder(1, 3, 4), 6],
    ['a four-sided cone', cone(1, 3, 4), 2],
    ['a prism', prism(ell, 2), 6],
    ['a prism outlined the other way round', prism(ell.toReversed(), 2), 6],
    ['a loft built downward', loft([ring(1, 3, 4), ring(1, 0, 4)]), 6],
    ['a mirrored box', placed(box(1, 2, 3), { at: [4, 5, 6], scale: [-1, 1, 1] }), 6],
  ]) {
    it(`${name} is closed and faces outward`, () => {
      expect(volumeOf(shape)).to.be.closeTo(volume, 1e-5);
      for (const axis of [0, 1, 2]) {
        expect(shape.reduce((sum, face) => sum + areaNormal(face)[axis], 0)).to.be.closeTo(0, 1e-5);
      }
    });
  }

  it('leaves the notch of a concave outline empty, whichever corner it starts from', () => {
    ell.forEach((_, start) => {
      const end = prism([...ell.slice(start), ...ell.slice(0, start)], 2).filter((face) =>
        face.every(([x]) => x === 1),
      );
      expect(end.reduce((area, face) => area + Math.abs(areaNormal(face)[0]) / 2, 0)).to.be.closeTo(3, 1e-9);
    });
  });
});
