import type { Material } from '@babylonjs/core/Materials/material.js';
import { MultiMaterial } from '@babylonjs/core/Materials/multiMaterial.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { FBXFileLoader } from '@babylonjs/loaders/FBX/fbxFileLoader.js';
import { InputError } from '../../../engine/input-error.ts';
import type { Picture } from '../../kit/skin.ts';
import { baseName } from '../model-files.ts';
import type { Companions } from './companions.ts';
import type { Paint, PaintOf } from './extract.ts';

const CONVERSION = 'import it in Blender and export it as glTF Binary (.glb)';

/** The scene must be a headless one, whose textures fetch nothing: their names and bytes are read from it here. */
export async function loadFbx(
  scene: Scene,
  file: string,
  bytes: Uint8Array,
  companions: Companions,
): Promise<PaintOf> {
  const loader = new FBXFileLoader({ materials: 'standard', shareGeometry: false, curves: 'skip' });
  // It would drop a track that never changes, though that may hold a bone far from its rest, as in a crouch.
  Object.assign(loader, { _isVector3KeysConstant: () => false });
  await loader.importMeshAsync(null, scene, bytes, '').catch((error: Error) => {
    throw new InputError(`${file}: cannot be read as FBX (${error.message}); ${CONVERSION}`);
  });

  const pictures = new Map<string, Promise<Picture>>();
  const readPicture = async ({ name, url, _buffer: embedded }: Texture): Promise<Picture> => {
    const path = url ?? name;
    const stored =
      embedded instanceof Uint8Array ? embedded : await companions.read('texture', [path, baseName(path)]);
    return companions.picture(name, stored);
  };
  const paintOf = async (material: Material | null | undefined): Promise<Paint> => {
    const plain = material instanceof StandardMaterial ? material : undefined;
    const texture = plain?.diffuseTexture;
    if (!(texture instanceof Texture)) {
      return { linearColour: plain?.diffuseColor.toLinearSpace().asArray() ?? [1, 1, 1], alphaCutoff: 0 };
    }
    if (!pictures.has(texture.name)) pictures.set(texture.name, readPicture(texture));
    // FBX counts a picture's rows from the bottom.
    const upright = { offset: [0, 1], scale: [1, -1] };
    const alphaCutoff = plain?.opacityTexture ? 0.5 : 0;
    return { linearColour: [1, 1, 1], picture: await pictures.get(texture.name), alphaCutoff, ...upright };
  };
  return ({ material }, index) =>
    paintOf(material instanceof MultiMaterial ? material.subMaterials[index] : material);
}
