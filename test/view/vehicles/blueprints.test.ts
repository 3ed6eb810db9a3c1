import { expect } from 'chai';
import { buildModels } from '../../../src/view/vehicles/blueprint.ts';
import { blueprintOf } from '../../../src/view/vehicles/catalogue.ts';
import { content } from '../../support/staging.ts';

const vehicleTypes = content.unitTypes.filter((type) => type.men === 0);
const typeNamed = (id) => vehicleTypes.find((type) => type.id === id);

describe('the models of vehicles', () => {
  it('are different for each type and side', () => {
    const all = vehicleTypes.flatMap((type) => [blueprintOf(type, 0), blueprintOf(type, 1)]);
    expect(new Set(all).size).to.equal(vehicleTypes.length * 2);
  });

  for (const type of vehicleTypes.filter(({ flies }) => flies)) {
    it(`rest on their undersides and reach from nose to tail of the ${type.id}`, () => {
      for (const side of [0, 1]) {
        const { near, far } = buildModels(blueprintOf(type, side));
        expect(near.triangles).to.be.at.most(1500);
        expect(far.triangles).to.be.at.most(160);
        const along = (axis) => near.faces.flat().map((point) => point[axis]);
        expect(Math.min(...along(1))).to.be.closeTo(0, 0.12);
        expect(Math.min(...along(2))).to.be.below(-type.length / 2);
        expect(Math.max(...along(2))).to.be.above(type.length / 2);
      }
    });
  }

  for (const type of vehicleTypes.filter(({ flies }) => !flies)) {
    it(`stand on the ground and fill the footprint of the ${type.id}, near and far`, () => {
      for (const side of [0, 1]) {
        const { near, far } = buildModels(blueprintOf(type, side));
        expect(near.triangles).to.be.at.most(1500);
        expect(far.triangles).to.be.at.most(160);
        for (const model of [near, far]) {
          const along = (axis) => model.faces.flat().map((point) => point[axis]);
          expect(Math.min(...along(1))).to.be.closeTo(0, 0.12);
          expect(Math.max(...along(0))).to.be.closeTo(type.width / 2, 0.16);
          expect(Math.min(...along(2))).to.be.closeTo(-type.length / 2, 0.25);
        }
      }
    });
  }

  it('are lent to a type that has none, by what it is most like', () => {
    for (const { id } of vehicleTypes.filter((type) => type.id !== 'airDefence')) {
      expect(blueprintOf({ ...typeNamed(id), id: 'modded' }, 1)).to.equal(blueprintOf(typeNamed(id), 1));
    }
  });
});
