import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import { expect } from 'chai';
import { InstanceBatch } from '../../../src/view/kit/instance-batch.ts';
import { Model } from '../../../src/view/kit/model.ts';
import { box, panel } from '../../../src/view/kit/shapes.ts';
import { nullStage } from '../null-stage.ts';

describe('the modelling kit', () => {
  let stage;
  beforeEach(() => (stage = nullStage()));
  afterEach(() => stage.scene.getEngine().dispose());

  it('winds every face, mirrored ones too, the way that Babylon draws', () => {
    const mesh = new Model()
      .addPair(box(1, 2, 3), [1, 0, 0], { at: [2, 0, 0] })
      .toMesh('pair', stage.surface);
    const normals = [];
    VertexData.ComputeNormals(mesh.getVerticesData('position'), mesh.getIndices(), normals);
    expect(mesh.getTotalIndices()).to.equal(24 * 3);
    mesh.getVerticesData('normal').forEach((value, at) => expect(value).to.be.closeTo(normals[at], 1e-6));
  });

  it('gives zeros to the parts that name no value for an attribute', () => {
    const arm = new Model().add(panel(1, 1), [1, 1, 1], { attributes: { limb: 3 } });
    const mesh = new Model().add(panel(1, 1), [1, 1, 1]).include(arm).toMesh('body', stage.surface);
    expect([...mesh.getVerticesData('limb')]).to.eql([0, 0, 0, 0, 3, 3, 3, 3]);
  });

  describe('a batch', () => {
    const createBatch = () =>
      new InstanceBatch(new Model().add(box(1, 1, 1), [1, 1, 1]).toMesh('box', stage.surface), 2, {
        pose: 2,
      });

    it('draws nothing while it is empty', () => {
      const batch = createBatch();
      expect(batch.mesh.isVisible).to.equal(false);
      batch.add(0, 0, 0);
      batch.end();
      expect(batch.mesh.isVisible).to.equal(true);
    });

    it('keeps its instances when it grows, and its arrays when it need not', () => {
      const batch = createBatch();
      for (const n of [1, 2, 3]) batch.set('pose', batch.add(n, 0, 0), n, -n);
      batch.end();
      const poses = batch.data('pose');
      expect(batch.mesh.thinInstanceCount).to.equal(3);
      expect([...poses.subarray(0, 6)]).to.eql([1, -1, 2, -2, 3, -3]);
      batch.begin();
      for (const n of [1, 2, 3]) batch.add(n, 0, 0);
      expect(batch.data('pose')).to.equal(poses);
    });

    it('points an instance with a heading of 90 degrees along +x', () => {
      const batch = createBatch();
      batch.add(0, 0, 0, Math.PI / 2);
      expect(batch.data('matrix')[8]).to.equal(1);
    });
  });
});
