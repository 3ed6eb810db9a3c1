import { DracoDecoder } from '@babylonjs/core/Meshes/Compression/dracoDecoder.js';

/** The build copies both files beside the game. Babylon would otherwise fetch them from its own server. */
export function prepareDraco(): void {
  DracoDecoder.DefaultConfiguration = {
    wasmUrl: new URL('@babylonjs/core/assets/Draco/draco_wasm_wrapper_gltf.js', import.meta.url).href,
    wasmBinaryUrl: new URL('@babylonjs/core/assets/Draco/draco_decoder_gltf.wasm', import.meta.url).href,
    numWorkers: 0,
  };
}
