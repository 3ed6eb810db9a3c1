import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { InputError } from '../../../engine/input-error.ts';
import { MODEL_ENDING } from '../../../schema/assets.ts';
import { trianglesIn } from '../../kit/skin.ts';
import { checkSize, checkTriangles, type ModelFiles } from '../model-files.ts';
import type { SourceModel } from '../source.ts';
import { Companions } from './companions.ts';
import { extractModel, type PaintOf } from './extract.ts';
import { loadGltf } from './gltf.ts';

/** Babylon greets each engine on the console, which for the command line is its output. */
Logger.LogLevels = Logger.ErrorLogLevel;

async function loadInto(scene: Scene, file: string, files: ModelFiles): Promise<PaintOf> {
  const bytes = await files.read(file);
  if (!MODEL_ENDING.test(file)) {
    throw new InputError(`${file}: this is not a glTF or FBX file; export it as glTF Binary (.glb)`);
  }
  if (bytes.length === 0) throw new InputError(`${file}: this file is empty`);
  checkSize(file, bytes.length);
  const companions = new Companions(file, files, bytes.length);
  if (!/\.fbx$/i.test(file)) return loadGltf(scene, file, bytes, files, companions);
  const { loadFbx } = await import('./fbx.ts');
  return loadFbx(scene, file, bytes, companions);
}

/** Loaders throw whatever a damaged file makes them trip over, so every error here is laid at the file's door. */
export function blamingFile(file: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  return new InputError(`${file}: damaged: ${error instanceof Error ? error.message : String(error)}`);
}

/** Reads a .glb, .gltf or .fbx in a headless scene of its own, the same in a page as in Node. */
export async function readModel(file: string, files: ModelFiles): Promise<SourceModel> {
  const engine = new NullEngine();
  try {
    const scene = new Scene(engine);
    const model = await extractModel(file, scene, await loadInto(scene, file, files));
    checkTriangles(file, trianglesIn(model.meshes));
    return model;
  } catch (error) {
    throw blamingFile(file, error);
  } finally {
    engine.dispose();
  }
}
