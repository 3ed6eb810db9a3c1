import '@babylonjs/core/Animations/animatable.js';
import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import '@babylonjs/core/Materials/standardMaterial.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import { FRAMES_PER_SECOND } from '../frames.ts';

const METRES_PER_FRAME = 5 / FRAMES_PER_SECOND;

export function loadOriginal(scene: Scene, glb: Uint8Array): Promise<AssetContainer> {
  return LoadAssetContainerAsync(glb, scene, {
    pluginExtension: '.glb',
    pluginOptions: { gltf: { skipMaterials: true, animationStartMode: 0 } },
  });
}

/**
 * The usual way: a clone of the model for each soldier, with a skeleton of its own that one clip plays on. They share
 * a plain material, and skip culling and bounds. They run straight, never blend, and carry no weapon.
 */
export class SkinnedClones {
  private readonly roots: TransformNode[];

  constructor(original: AssetContainer, count: number, clip: string) {
    const { scene } = original;
    scene.skipPointerMovePicking = scene.skipFrustumClipping = scene.useConstantAnimationDeltaTime = true;
    original.animationGroups = original.animationGroups.filter(({ name }) => name === clip);
    this.roots = Array.from({ length: count }, (_, index) => {
      const { rootNodes, animationGroups } = original.instantiateModelsToScene();
      const root = rootNodes[0] as TransformNode;
      const [playing] = animationGroups;
      for (const mesh of root.getChildMeshes())
        mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
      playing.start(true).goToFrame((playing.to * index) / count);
      root.position.x = index;
      return root;
    });
  }

  update(): void {
    for (const root of this.roots) root.position.z += METRES_PER_FRAME;
  }
}
