import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { InputError } from '../engine/input-error.ts';
import type { Manifest } from '../schema/assets.ts';
import type { Content } from '../schema/content.ts';
import { compileManifest, MANIFEST_FILE } from '../schema/manifest.ts';
import { LARGEST_MODEL_MEGABYTES, type ModelFiles } from '../view/models/model-files.ts';
import { filesBelow, readBytes, readJson } from './files.ts';

/** However it was spelt, so that a slip can be pointed out. */
export const LIKE_MANIFEST = /^manifest\.jsonc?$/i;

export function readManifest(folder: string, content: Content): Manifest {
  const names = filesBelow(folder);
  if (!names.includes(MANIFEST_FILE)) {
    const misnamed = names.find((name) => LIKE_MANIFEST.test(name));
    const example = '{ "soldiers": [{ "model": "soldier.glb" }] }';
    const advice = misnamed ? `rename ${misnamed}` : `the least is ${example}`;
    throw new InputError(`${folder}: there is no ${MANIFEST_FILE} in this folder; ${advice}`);
  }
  return compileManifest(readJson(path.join(folder, MANIFEST_FILE)), content.unitTypes);
}

async function prepareDraco(): Promise<void> {
  const { DracoDecoder } = await import('@babylonjs/core/Meshes/Compression/dracoDecoder.js');
  const draco = createRequire(import.meta.url)('draco3dgltf') as { createDecoderModule: unknown };
  // Babylon's loader counts the decoder as missing unless it has an address, which it never fetches given a module.
  DracoDecoder.DefaultConfiguration = {
    jsModule: draco.createDecoderModule,
    fallbackUrl: 'unused',
    numWorkers: 0,
  };
}

/** Paths are from the first of the folders that has the file. */
export function filesIn(...folders: string[]): ModelFiles {
  const read = (name: string): Uint8Array => {
    const places = folders.map((folder) => (path.isAbsolute(name) ? name : path.join(folder, name)));
    // A copy, because a Buffer's slices are views, at any alignment.
    return new Uint8Array(readBytes(places.find(existsSync) ?? places[0], LARGEST_MODEL_MEGABYTES));
  };
  return { read: (name) => Promise.resolve(name).then(read), prepareDraco };
}
