import type { IGLTF } from 'babylonjs-gltf2interface';
import { InputError } from '../../../engine/input-error.ts';
import { checkTriangles } from '../model-files.ts';

const GLB_MAGIC = 'glTF';
const GLB_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/** glTF's ways to make triangles of vertices. Those before them make points and lines, which are not drawn. */
export const PrimitiveMode = { list: 4, strip: 5, fan: 6 } as const;

/** Those of materials and lights only refine what the game's own surface would not draw anyway. */
const SUPPORTED =
  /^(KHR_(draco_mesh_compression|mesh_quantization|texture_transform|lights_punctual|materials_\w+)|(EXT|KHR)_meshopt_compression|EXT_texture_(webp|avif))$/;

export interface GltfFile {
  readonly json: IGLTF;
  /** A .glb's own buffer. */
  readonly binary?: Uint8Array;
}

function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

function splitGlb(file: string, bytes: Uint8Array): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const promised = bytes.length < GLB_HEADER_BYTES ? Infinity : view.getUint32(8, true);
  if (bytes.length < promised) {
    const whole = promised === Infinity ? '' : ` of ${promised}`;
    throw new InputError(`${file}: cut off after ${bytes.length}${whole} bytes; copy or export it again`);
  }
  const chunks: Uint8Array[] = [];
  for (let at = GLB_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= promised && chunks.length < 2;) {
    const start = at + CHUNK_HEADER_BYTES;
    at = start + view.getUint32(at, true);
    chunks.push(bytes.subarray(start, at));
  }
  return chunks;
}

function parseHeader(file: string, text: string): IGLTF {
  if (text.startsWith('version https://git-lfs')) {
    throw new InputError(`${file}: this is a Git LFS pointer, not a glTF file; run git lfs pull`);
  }
  if (!text.trimStart().startsWith('{')) throw new InputError(`${file}: this is not a glTF file`);
  try {
    return JSON.parse(text) as IGLTF;
  } catch (error) {
    throw new InputError(`${file}: cut off or damaged: ${(error as Error).message}`);
  }
}

function checkExtensions(file: string, { extensionsRequired = [] }: IGLTF): void {
  const unsupported = extensionsRequired.filter((name) => !SUPPORTED.test(name));
  if (unsupported.length === 0) return;
  const advice = unsupported.includes('KHR_texture_basisu')
    ? 'save its KTX2 textures as PNG, JPEG or WebP'
    : 'export it without';
  throw new InputError(`${file}: needs the unsupported extension ${unsupported.join(', ')}; ${advice}`);
}

/** As the header declares them, so that a model past the limit is never decoded. */
function trianglesOf({ nodes = [], meshes = [], accessors = [] }: IGLTF): number {
  return nodes
    .flatMap(({ mesh }) => (mesh === undefined ? [] : meshes[mesh].primitives))
    .filter(({ mode = PrimitiveMode.list }) => mode >= PrimitiveMode.list)
    .reduce((sum, { indices, attributes, mode = PrimitiveMode.list }) => {
      const { count } = accessors[indices ?? attributes.POSITION];
      return sum + (mode === PrimitiveMode.list ? count / 3 : count - 2);
    }, 0);
}

/** Opens a .glb or a .gltf, whatever its name says it is, and refuses what the game cannot draw. */
export function openGltf(file: string, bytes: Uint8Array): GltfFile {
  const isGlb = textOf(bytes.subarray(0, GLB_MAGIC.length)) === GLB_MAGIC;
  const [header = new Uint8Array(), binary] = isGlb ? splitGlb(file, bytes) : [bytes];
  const json = parseHeader(file, textOf(header));
  const version = json.asset?.version;
  if (version === undefined) throw new InputError(`${file}: this is not a glTF file`);
  if (parseInt(version) !== 2)
    throw new InputError(`${file}: this is glTF ${version}; export it as glTF 2.0`);
  checkExtensions(file, json);
  checkTriangles(file, trianglesOf(json));
  return { json, binary };
}
