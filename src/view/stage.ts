import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { halfHeightOf, type Shot } from './camera/shot.ts';
import { FrameSystems } from './frame-systems.ts';
import { Surface } from './kit/surface.ts';
import { QUALITIES, type Quality, type QualityName } from './quality.ts';
import { type Daylight, DAYLIGHT, type TimeOfDay } from './sky/daylight.ts';
import { SunShadows } from './sky/sun-shadows.ts';

const NEAR_PLANE_METRES = 0.05;

/** What a stage is built for. To change it, build another. */
export interface Look {
  readonly quality: QualityName;
  readonly timeOfDay?: TimeOfDay;
}

function cameraInNewScene(engine: AbstractEngine, daylight: Daylight): TargetCamera {
  const scene = new Scene(engine);
  scene.clearColor = new Color4(...daylight.horizon, 1);
  scene.detachControl();
  const camera = new TargetCamera('camera', new Vector3(0, 2, 0), scene);
  camera.minZ = NEAR_PLANE_METRES;
  camera.maxZ = 0;
  return camera;
}

/** An empty scene with its camera, light and air: what everything that is drawn stands on. */
export class Stage {
  readonly scene: Scene;
  /** It has no far plane: surfaces write logarithmic depth. */
  readonly camera: TargetCamera;
  readonly quality: Quality;
  readonly daylight: Daylight;
  readonly shadows: SunShadows;
  /** The plain lit material, for any mesh that needs no shader code of its own. */
  readonly surface: Surface;
  /** Whatever is run through this has its row in the Inspector. */
  readonly systems = new FrameSystems();
  /** In somebody else's scene, surfaces write ordinary depth as its materials do, and there is no shadow map. */
  readonly isGuest: boolean;

  /** With a `hostCamera`, it is a guest in that camera's scene. */
  constructor(engine: AbstractEngine, { quality, timeOfDay = 'day' }: Look, hostCamera?: TargetCamera) {
    this.isGuest = hostCamera !== undefined;
    this.quality = this.isGuest ? { ...QUALITIES[quality], shadowTexels: 0 } : QUALITIES[quality];
    this.daylight = DAYLIGHT[timeOfDay];
    this.camera = hostCamera ?? cameraInNewScene(engine, this.daylight);
    this.scene = this.camera.getScene();
    this.shadows = new SunShadows(this.camera, this.quality, this.daylight.towardSun);
    this.surface = new Surface('plain', this);
  }

  placeCamera(shot: Shot): void {
    const { camera } = this;
    camera.position.set(shot.x, shot.y, shot.z);
    camera.rotation.set(-shot.pitch, shot.heading, 0);
    camera.fov = 2 * Math.atan(halfHeightOf(shot));
  }

  draw(): void {
    // Babylon's own count, which only its instrumentation would otherwise reset.
    this.scene.getEngine()._drawCalls.fetchNewFrame();
    this.systems.runVital('render', () => this.scene.render());
  }

  /** With its shadow pass. */
  get lastFrame(): { drawCalls: number; triangles: number } {
    return {
      drawCalls: this.scene.getEngine()._drawCalls.current,
      triangles: this.scene.getActiveIndices() / 3,
    };
  }

  /** The mesh must already have its `Surface`. */
  castShadows(mesh: AbstractMesh): void {
    if (!(mesh.material instanceof Surface)) throw new Error(`${mesh.name} needs a Surface to cast shadows`);
    if (this.shadows.isOn) this.shadows.add(mesh, mesh.material.shadowCaster);
  }

  dispose(): void {
    if (this.isGuest) this.surface.dispose();
    else this.scene.dispose();
  }
}
