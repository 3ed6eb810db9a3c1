import type { Effect } from '@babylonjs/core/Materials/effect.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { NOBODY } from '../../engine/entities.ts';
import { radians, smoothstep } from '../../engine/maths.ts';
import { playerOnFoot } from '../../rules/player/presence.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { Surface, type SurfaceOptions } from '../kit/surface.ts';
import { SIDE_COLOURS } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { buildHeldModel, heldItemOf } from './catalogue.ts';
import { Handling } from './handling.ts';
import { type HeldItem, PIECE_COUNT } from './held-item.ts';
import { Optics } from './optics.ts';

/** From top to bottom. The hands have a lens of their own, so that no setting or scope distorts them. */
const FIELD_OF_VIEW = radians(56);
const NEAR_METRES = 0.02;
const FAR_METRES = 5;
/** Depth is cleared before it, so that the gun never cuts into a wall. */
const OVER_THE_WORLD = 1;
/** The share of the way up at which he begins to see through a scope. */
const AT_THE_EYE = 0.75;

/** It is drawn about the world's origin, where floats are fine enough for a sight, and lit as if at the eye. */
const SHADING: SurfaceOptions = {
  attributes: { piece: 'float', shine: 'float' },
  uniforms: { pieces: `mat4[${PIECE_COUNT}]`, eyeTurn: 'mat4', uniformColour: 'vec3', flash: 'float' },
  varyings: { vEyeShadow: 'vec3', vGloss: 'vec3' },
  vertex: `
model = eyeTurn * pieces[int(piece + 0.5)];
colour.rgb *= mix(vec3(1.0), uniformColour, tint);
vec3 fromEye = (model * vec4(localPosition, 1.0)).xyz;
vec3 outward = normalize(mat3(model) * localNormal);
float sheen = pow(max(0.0, dot(reflect(normalize(fromEye), outward), TOWARD_SUN)), 5.0);
vGloss = vec3(shine, sheen * (1.0 - tint), flash * max(0.0, 0.4 + dot(outward, eyeTurn[2].xyz + eyeTurn[1].xyz * 0.3)));
vEyeShadow = (shadowMatrix * vec4(cameraPosition + fromEye, 1.0)).xyz * 0.5 + 0.5;`,
  fragment: `
haze.a = 0.0;
#ifdef SHADOWED
shadow = 1.0 - texture(shadowMap, vEyeShadow);
#endif
ambient = (ambient * 1.3 + vec3(1.2, 0.75, 0.3) * vGloss.z) * (1.0 - vGloss.x);
sunlight *= 1.0 - vGloss.x;
glow = colour.rgb * colour.rgb * vGloss.x * 2.0 + SUNLIGHT * vGloss.y * 0.07 * (1.0 - shadow);`,
};

export interface FirstPerson {
  /**
   * Call it after placing the camera. Nothing is drawn unless the player is on foot and `isSeen`: the camera is
   * in his head. Without `bobs` the gun moves only to aim, fire, reload and sprint.
   */
  update(moment: number, isSeen?: boolean, bobs?: boolean): void;
  dispose(): void;
}

/** The player's hands and what they hold, in one draw call. */
export function createFirstPerson(stage: Stage, world: BattleWorld): FirstPerson {
  const { camera, scene } = stage;
  const handling = new Handling(world);
  const eyeTurn = new Matrix();
  const lens = new Matrix();
  const viewProjection = new Matrix();
  let side = 0;

  function bind(effect: Effect): void {
    const { uniform } = SIDE_COLOURS[side];
    camera.getViewMatrix().getRotationMatrixToRef(viewProjection).transposeToRef(eyeTurn);
    const aspect = scene.getEngine().getAspectRatio(camera);
    Matrix.PerspectiveFovLHToRef(FIELD_OF_VIEW, aspect, NEAR_METRES, FAR_METRES, lens);
    effect.setMatrix('viewProjection', viewProjection.multiplyToRef(lens, viewProjection));
    effect.setMatrix('eyeTurn', eyeTurn);
    effect.setMatrices('pieces', handling.matrices);
    effect.setFloat3('uniformColour', uniform[0], uniform[1], uniform[2]);
    effect.setFloat('flash', handling.flash);
  }

  const surface = new Surface('first person', stage, { ...SHADING, bind });
  const optics = new Optics(stage);
  const meshes = new Map<HeldItem, Mesh>();
  layOverTheWorld(optics.mesh);

  /** Built when it is first taken out. */
  function meshOf(item: HeldItem): Mesh {
    const mesh = meshes.get(item) ?? layOverTheWorld(buildHeldModel(item).toMesh('held item', surface));
    meshes.set(item, mesh);
    return mesh;
  }

  return {
    update(moment: number, isSeen = true, bobs = true): void {
      const id = playerOnFoot(world);
      optics.mesh.isVisible = false;
      for (const mesh of meshes.values()) mesh.isVisible = false;
      if (!isSeen || id === NOBODY) return;
      const item = heldItemOf(world, id);
      const aimShare = world.gun.aimShare[id];
      side = world.soldier.side[id];
      handling.bobs = bobs;
      handling.update(id, item, moment, camera.rotation.y);
      if (item.optic && aimShare > AT_THE_EYE) optics.show(item.optic, smoothstep(AT_THE_EYE, 1, aimShare));
      else meshOf(item).isVisible = true;
    },
    dispose(): void {
      for (const mesh of meshes.values()) mesh.dispose();
      optics.dispose();
      surface.dispose();
    },
  };
}

function layOverTheWorld(mesh: Mesh): Mesh {
  mesh.renderingGroupId = OVER_THE_WORLD;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.isVisible = false;
  return mesh;
}
