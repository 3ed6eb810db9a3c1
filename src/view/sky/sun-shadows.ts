import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { clamp } from '../../engine/maths.ts';
import type { Quality } from '../quality.ts';

const FORWARD = new Vector3(0, 0, 1);
/** The span grows in steps, so that shadows do not crawl while the camera climbs. */
const SPAN_STEP = 1.5;
const MOST_SPAN_STEPS = 5;
/** Each such height above the ground adds one more span. */
const METRES_PER_SPAN = 45;

/** One shadow map, which follows the ground in front of the camera. */
export class SunShadows {
  /** The height of the ground under the camera, kept up by the landscape. A higher camera gets a wider map. */
  groundHeight = 0;
  /** The middle of the shadowed ground, and the metres across it. */
  readonly centre = new Vector3();
  span = 0;
  /** For a stage that is small enough: the shadowed ground is this wide, and stays round the origin. */
  fixedSpan?: number;

  private readonly map: RenderTargetTexture | undefined;
  private readonly sunView: Matrix;
  private readonly matrix = new Matrix();
  private readonly seenFromSun = new Vector3();

  constructor(
    private readonly camera: TargetCamera,
    private readonly quality: Quality,
    towardSun: Vector3,
  ) {
    const scene = camera.getScene();
    this.sunView = Matrix.LookAtLH(Vector3.Zero(), towardSun.negate(), Vector3.Up());
    if (quality.shadowTexels === 0 || !scene.getEngine().getCaps().depthTextureExtension) return;

    this.map = new RenderTargetTexture('sun shadows', quality.shadowTexels, scene, {
      generateDepthBuffer: false,
      format: Constants.TEXTUREFORMAT_R,
    });
    this.map.createDepthStencilTexture(Constants.LESS, true);
    this.map.renderList = [];
    this.map.renderParticles = false;
    this.map.onBeforeBindObservable.add(() => this.follow());
    scene.customRenderTargets.push(this.map);
  }

  get isOn(): boolean {
    return this.map !== undefined;
  }

  add(mesh: AbstractMesh, material: Material): void {
    this.map?.renderList?.push(mesh);
    this.map?.setMaterialForRendering(mesh, material);
    mesh.onDisposeObservable.addOnce(() => {
      const casters = this.map?.renderList;
      if (casters?.includes(mesh)) casters.splice(casters.indexOf(mesh), 1);
    });
  }

  bind(effect: Effect, isCaster: boolean): void {
    if (!this.map) return;
    effect.setMatrix('shadowMatrix', this.matrix);
    if (isCaster) return;
    effect.setFloat('shadowTexelMetres', this.span / this.quality.shadowTexels);
    effect.setDepthStencilTexture('shadowMap', this.map);
  }

  private follow(): void {
    const { camera, centre, seenFromSun, quality } = this;
    const height = Math.max(0, camera.globalPosition.y - this.groundHeight);
    const steps = Math.round(Math.log(1 + height / METRES_PER_SPAN) / Math.log(SPAN_STEP));
    this.span = this.fixedSpan ?? quality.shadowSpan * SPAN_STEP ** clamp(steps, 0, MOST_SPAN_STEPS);

    camera.getDirectionToRef(FORWARD, centre);
    centre.scaleInPlace(this.span * 0.33).addInPlace(camera.globalPosition);
    if (this.fixedSpan) centre.setAll(0);
    centre.y = this.groundHeight;
    Vector3.TransformCoordinatesToRef(centre, this.sunView, seenFromSun);

    // Moving by whole texels keeps the edges of shadows still.
    const texel = this.span / quality.shadowTexels;
    const x = Math.round(seenFromSun.x / texel) * texel;
    const y = Math.round(seenFromSun.y / texel) * texel;
    const half = this.span / 2;
    const nearest = seenFromSun.z - half * 1.3;
    const farthest = seenFromSun.z + half * 1.3;
    Matrix.OrthoOffCenterLHToRef(x - half, x + half, y - half, y + half, nearest, farthest, this.matrix);
    this.sunView.multiplyToRef(this.matrix, this.matrix);
  }
}
