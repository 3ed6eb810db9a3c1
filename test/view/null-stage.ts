import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Stage } from '../../src/view/stage.ts';

export function nullStage(quality = 'low') {
  const engine = new NullEngine({ renderWidth: 640, renderHeight: 360 });
  return new Stage(engine, { quality });
}

/** Angles are in degrees, and the field of view is across the screen. */
export function aim({ camera }, [x, y, z], heading, { pitch = 0, fieldOfView = 80 } = {}) {
  const radians = Math.PI / 180;
  camera.position = new Vector3(x, y, z);
  camera.rotation = new Vector3(-pitch * radians, heading * radians, 0);
  camera.fovMode = Camera.FOVMODE_HORIZONTAL_FIXED;
  camera.fov = fieldOfView * radians;
}
