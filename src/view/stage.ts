import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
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

/** An empty scene with its camera, light and air: what everything that is drawn stands on. */
export class Stage {
  readonly scene: Scene;
  /** Others place it. It has no far plane: surfaces write logarithmic depth. */
  readonly camera: TargetCamera;
  readonly quality: Quality;
  readonly daylight: Daylight;
  readonly shadows: SunShadows;
  /** The plain lit material, for any mesh that needs no shader code of its own. */
  readonly surface: Surface;
  /** Whatever is run through this has its row in the Inspector. */
  readonly systems = new FrameSystems();

  constructor(engine: AbstractEngine, { quality, timeOfDay = 'day' }: Look) {
    this.quality = QUALITIES[quality];
    this.daylight = DAYLIGHT[timeOfDay];

    this.scene = new Scene(engine);
    this.scene.clearColor = new Color4(...this.daylight.horizon, 1);
    this.scene.detachControl();

    this.camera = new TargetCamera('camera', new Vector3(0, 2, 0), this.scene);
    this.camera.minZ = NEAR_PLANE_METRES;
    this.camera.maxZ = 0;

    this.shadows = new SunShadows(this.camera, this.quality, this.daylight.towardSun);
    this.surface = new Surface('plain', this);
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
    this.scene.dispose();
  }
}

export function createStage(engine: AbstractEngine, look: Look): Stage {
  return new Stage(engine, look);
}
