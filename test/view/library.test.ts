import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { expect } from 'chai';
import { createBattleView, createPuppets, createVehicles } from '../../src/view/library.ts';
import { stage } from '../support/staging.ts';

const SCENARIO = {
  map: { size: 1000 },
  units: [
    { type: 'rifleSquad', side: 'vpa', at: [0, 0] },
    { type: 'tank', side: 'vpa', at: [10, 0] },
  ],
};

const instancesIn = ({ meshes }, name) =>
  meshes.filter((mesh) => mesh.isVisible && name.test(mesh.name)).map((mesh) => mesh.thinInstanceCount);

describe('echelon/babylon', () => {
  it('draws in a scene of the user’s, and leaves it as it was', () => {
    const scene = new Scene(new NullEngine());
    const camera = new ArcRotateCamera('camera', 0, 1, 60, Vector3.Zero(), scene);
    // The scene makes a default material of its own, once any test has imported Babylon's.
    const materials = () => scene.materials.filter(({ name }) => name !== 'default material');
    const state = () => [scene.meshes, materials(), scene.textures, scene.cameras].map((all) => all.length);
    const before = state();
    const match = stage(SCENARIO).run(1);
    const layers = [createPuppets(camera, match), createVehicles(camera, match)];
    for (const layer of layers) layer.update();
    expect(instancesIn(scene, /^puppets near$/)).to.eql([5]);
    expect(instancesIn(scene, /hull|tank/i)).to.include(1);
    for (const layer of layers) layer.dispose();
    expect([scene.isDisposed, state()]).to.eql([false, before]);
  });

  it('draws the whole battle from where it is told to look', () => {
    const engine = new NullEngine();
    const view = createBattleView(engine, stage(SCENARIO).run(1), { quality: 'low' });
    const menSeenToward = (z) => {
      view.draw([0, 5, -80], [0, 0, z]);
      return instancesIn(engine.scenes[0], /^puppets near$/);
    };
    expect([menSeenToward(0), menSeenToward(-200)]).to.eql([[5], []]);
    view.dispose();
  });
});
