// Echelon's soldiers and vehicles, in a Babylon scene of your own. With @babylonjs/core installed:
//   npx esbuild main.mjs --bundle --format=esm --outfile=bundle.js --servedir=.
import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { Scene } from '@babylonjs/core/scene.js';
import { createContent, createMatch, TICKS_PER_SECOND } from 'echelon';
import { createPuppets, createVehicles } from 'echelon/babylon';

// The simulation's map is flat, with one hut: we draw both ourselves.
const match = createMatch(createContent(), {
  scenario: {
    version: 1,
    map: { size: 1000, buildings: [{ at: [0, 10], size: [6, 5, 3] }] },
    units: [
      { type: 'rifleSquad', side: 'coalition', at: [-8, -6], heading: 90 },
      { type: 'machineGunSquad', side: 'coalition', at: [-12, 6], heading: 90 },
      { type: 'truck', side: 'coalition', at: [-9, 18], heading: 120 },
      { type: 'rifleSquad', side: 'vpa', at: [120, 20], heading: 270, goTo: [10, 0] },
      { type: 'rifleSquad', side: 'vpa', at: [150, -20], heading: 270, goTo: [10, -10] },
    ],
  },
});

const engine = new Engine(document.querySelector('canvas'), true);
const scene = new Scene(engine);
scene.clearColor = new Color4(0.7, 0.8, 0.9, 1);
const camera = new ArcRotateCamera('camera', -2.5, 1.35, 28, new Vector3(-4, 1, 2), scene);
camera.attachControl();
new HemisphericLight('sky', new Vector3(-0.3, 1, -0.2), scene);

/** @param {string} hex */
function paint(hex) {
  const material = new StandardMaterial(hex, scene);
  material.diffuseColor = Color3.FromHexString(hex);
  material.specularColor = Color3.Black();
  return material;
}

CreateGround('ground', { width: 1000, height: 1000 }, scene).material = paint('#c9b88f');
const hut = CreateBox('hut', { width: 6, depth: 5, height: 3 }, scene);
hut.position.set(0, 1.5, 10);
hut.material = paint('#d9826b');

const layers = [createPuppets(camera, match), createVehicles(camera, match)];

let moment = 0;
engine.runRenderLoop(() => {
  // The match runs in whole ticks, and the picture shows the moment between the last two.
  moment += Math.min(engine.getDeltaTime() / 1000, 0.25) * TICKS_PER_SECOND;
  while (match.world.tick < moment) match.step();
  for (const layer of layers) layer.update(moment);
  scene.render();
});
addEventListener('resize', () => engine.resize());
