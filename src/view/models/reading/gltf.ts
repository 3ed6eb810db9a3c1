import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { DecodeBase64UrlToBinary } from '@babylonjs/core/Misc/fileTools.js';
import type { Scene } from '@babylonjs/core/scene.js';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_draco_mesh_compression.js';
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import '@babylonjs/loaders/glTF/2.0/glTFLoaderAnimation.js';
import type { IGLTFLoaderExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtension.js';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry.js';
import { GLTFFileLoader } from '@babylonjs/loaders/glTF/glTFFileLoader.js';
import type { IBufferView, IGLTF, IMeshPrimitive, ITexture, ITextureInfo } from 'babylonjs-gltf2interface';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { InputError } from '../../../engine/input-error.ts';
import type { Picture } from '../../kit/skin.ts';
import type { ModelFiles } from '../model-files.ts';
import type { Companions } from './companions.ts';
import type { Paint, PaintOf } from './extract.ts';
import { openGltf } from './gltf-file.ts';

const EXTENSION_NAME = 'ECHELON_files';

interface Compression extends IBufferView {
  readonly count: number;
  readonly byteStride: number;
  readonly mode: string;
  readonly filter?: string;
}

interface SpecularGlossiness {
  readonly diffuseFactor?: number[];
  readonly diffuseTexture?: ITextureInfo;
}

function extensionOf<Fields>(owner: { extensions?: object } | undefined, name: RegExp): Fields | undefined {
  return Object.entries(owner?.extensions ?? {}).find(([key]) => name.test(key))?.[1] as Fields | undefined;
}

/** One file's bytes and materials. As an extension of Babylon's loader, it keeps that from fetching anything. */
class Reading implements IGLTFLoaderExtension {
  readonly name = EXTENSION_NAME;
  /** Before Draco's, which would hide each primitive from it. Babylon takes 0 for last. */
  readonly order = 1;
  enabled = true;
  private readonly primitives = new Map<AbstractMesh, IMeshPrimitive>();
  private readonly buffers: Promise<Uint8Array>[] = [];
  private readonly views = new Map<IBufferView, Promise<Uint8Array>>();
  private readonly pictures: Promise<Picture>[] = [];

  constructor(
    private readonly file: string,
    private readonly json: IGLTF,
    private readonly binary: Uint8Array | undefined,
    private readonly companions: Companions,
  ) {}

  _loadVertexDataAsync(_context: string, primitive: IMeshPrimitive, mesh: AbstractMesh): null {
    this.primitives.set(mesh, primitive);
    return null;
  }

  /** The loader asks again for each accessor, and an optimised file has thousands of them in one view. */
  loadBufferViewAsync(_context: string, view: IBufferView): Promise<Uint8Array> {
    const bytes = this.views.get(view) ?? this.unpack(view);
    this.views.set(view, bytes);
    return bytes;
  }

  async paintOf(mesh: AbstractMesh): Promise<Paint> {
    const primitive = this.primitives.get(mesh);
    const material = this.json.materials?.[primitive?.material ?? -1];
    const glossy = extensionOf<SpecularGlossiness>(material, /pbrSpecularGlossiness$/);
    const base = material?.pbrMetallicRoughness;
    const [red, green, blue] = glossy?.diffuseFactor ?? base?.baseColorFactor ?? [1, 1, 1];
    const texture = glossy?.diffuseTexture ?? base?.baseColorTexture;
    return {
      linearColour: [red, green, blue],
      picture: texture && (await this.picture(this.json.textures?.[texture.index])),
      alphaCutoff: (material?.alphaMode ?? 'OPAQUE') === 'OPAQUE' ? 0 : (material?.alphaCutoff ?? 0.5),
      mode: primitive?.mode,
      uvSet: texture?.texCoord,
      ...extensionOf<Pick<Paint, 'offset' | 'scale' | 'rotation'>>(texture, /^KHR_texture_transform$/),
    };
  }

  dispose(): void {
    this.enabled = false;
  }

  private picture(texture: ITexture | undefined): Promise<Picture> | undefined {
    const index = (extensionOf<ITexture>(texture, /_(webp|avif)$/) ?? texture)?.source ?? -1;
    const image = this.json.images?.[index];
    if (!image) return undefined;
    const view = this.json.bufferViews?.[image.bufferView ?? -1];
    const name = image.uri && !image.uri.startsWith('data:') ? image.uri : (image.name ?? String(index));
    return (this.pictures[index] ??= (view ? this.slice(view) : this.fetch('texture', image.uri ?? '')).then(
      (bytes) => this.companions.picture(name, bytes),
    ));
  }

  private async unpack(view: IBufferView): Promise<Uint8Array> {
    const packed = extensionOf<Compression>(view, /_meshopt_compression$/);
    if (!packed) return this.slice(view);
    const { count, byteStride, mode, filter } = packed;
    return MeshoptDecoder.decodeGltfBufferAsync(count, byteStride, await this.slice(packed), mode, filter);
  }

  private async slice({ buffer, byteOffset = 0, byteLength }: IBufferView): Promise<Uint8Array> {
    const uri = this.json.buffers?.[buffer]?.uri;
    const bytes = uri ? await (this.buffers[buffer] ??= this.fetch('buffer', uri)) : this.binary;
    if (bytes && bytes.length >= byteOffset + byteLength)
      return bytes.slice(byteOffset, byteOffset + byteLength);
    const name = uri && !uri.startsWith('data:') ? uri : buffer;
    throw new InputError(`${this.file}: its buffer ${name} is cut off; copy or export it again`);
  }

  private async fetch(kind: 'buffer' | 'texture', uri: string): Promise<Uint8Array> {
    if (uri.startsWith('data:')) return new Uint8Array(DecodeBase64UrlToBinary(uri));
    // Not every exporter escapes a name, so a lone % is itself.
    return this.companions.read(kind, [uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent)]);
  }
}

/** By header. Babylon's extensions are registered for all files at once, and this one serves only ours. */
const readings = new WeakMap<object, Reading>();

registerGLTFExtension(
  EXTENSION_NAME,
  false,
  (loader) =>
    readings.get(loader.gltf) ?? { name: EXTENSION_NAME, enabled: false, dispose: (): void => undefined },
);

/** Loads nodes, meshes, skeletons and clips into a scene. Materials are read apart, since none is drawn as it is. */
export async function loadGltf(
  scene: Scene,
  file: string,
  bytes: Uint8Array,
  files: ModelFiles,
  companions: Companions,
): Promise<PaintOf> {
  const { json, binary } = openGltf(file, bytes);
  if (json.extensionsUsed?.includes('KHR_draco_mesh_compression')) await files.prepareDraco();
  // They have been checked, and the loader would refuse those that it has not been given.
  json.extensionsRequired = [];
  const reading = new Reading(file, json, binary, companions);
  readings.set(json, reading);
  const loader = new GLTFFileLoader({
    skipMaterials: true,
    createInstances: false,
    loadMorphTargets: false,
    animationStartMode: 0,
  });
  await loader.importMeshAsync(null, scene, { json, bin: null }, '');
  return (mesh) => reading.paintOf(mesh);
}
