import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import '@babylonjs/core/Meshes/instancedMesh.js';
import type { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { FRAMES_PER_SECOND } from '../frames.ts';

/** The parts of a puppet in each band, and how often they are posed. */
const BANDS = [
  { parts: 7, posesPerSecond: FRAMES_PER_SECOND },
  { parts: 3, posesPerSecond: 15 },
  { parts: 1, posesPerSecond: 5 },
];
const METRES_PER_FRAME = 5 / FRAMES_PER_SECOND;

interface Puppet {
  readonly body: InstancedMesh;
  readonly limbs: readonly InstancedMesh[];
  readonly framesPerPose: number;
}

/**
 * The usual way: a Babylon instance for each part, moved as a node, with the savings that its manual advises. They
 * walk straight on level ground and never change band, which is less than ours do.
 */
export class NodePuppets {
  private readonly puppets: Puppet[];
  private frame = 0;

  /** `counts` is by band, from the nearest. */
  constructor(scene: Scene, counts: readonly number[]) {
    scene.skipPointerMovePicking = scene.skipFrustumClipping = true;
    this.puppets = BANDS.flatMap(({ parts, posesPerSecond }, band) => {
      const sources = Array.from({ length: parts }, () => CreateBox('part', {}, scene));
      return Array.from({ length: counts[band] }, (_, index) => {
        const [body, ...limbs] = sources.map((source) => source.createInstance('part'));
        for (const part of [body, ...limbs])
          part.alwaysSelectAsActiveMesh = part.doNotSyncBoundingInfo = true;
        for (const limb of limbs) limb.parent = body;
        body.position.x = index;
        return { body, limbs, framesPerPose: FRAMES_PER_SECOND / posesPerSecond };
      });
    });
  }

  update(): void {
    const frame = this.frame++;
    this.puppets.forEach(({ body, limbs, framesPerPose }, index) => {
      body.position.z += METRES_PER_FRAME;
      if ((frame + index) % framesPerPose !== 0) return;
      const swing = Math.sin(frame / 10 + index);
      for (let limb = 0; limb < limbs.length; limb++) limbs[limb].rotation.x = limb % 2 ? swing : -swing;
    });
  }
}
