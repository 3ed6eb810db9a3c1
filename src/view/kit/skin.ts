import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Stage } from '../stage.ts';
import { Surface, type SurfaceOptions } from './surface.ts';

/** The floats that each vertex has of each kind. `color` is sRGB, with how far a side tints it as its alpha. */
export const VERTEX_SIZES = { position: 3, normal: 3, uv: 2, color: 4, joints: 4, weights: 4 } as const;
export type VertexKind = keyof typeof VERTEX_SIZES;
export const VERTEX_KINDS = Object.keys(VERTEX_SIZES) as VertexKind[];

export interface Picture {
  readonly name: string;
  /** Decoded. There is none where there is no screen. */
  readonly bitmap?: ImageBitmap;
}

/** Triangles from a model file that share a texture. It belongs to no scene. */
export interface Skin {
  readonly vertices: Readonly<Record<VertexKind, Float32Array>>;
  readonly indices: Uint32Array;
  readonly picture?: Picture;
  /** Where the picture is less opaque than this, nothing is drawn. */
  readonly alphaCutoff: number;
}

export function trianglesIn(skins: readonly Pick<Skin, 'indices'>[]): number {
  return skins.reduce((sum, { indices }) => sum + indices.length / 3, 0);
}

/** Keeps a colour's brightness and gives it the side's hue. Bare skin is mostly spared. */
const TINT_CODE = `
vec3 tinted(vec3 own, vec3 side, float tint) {
  const vec3 BRIGHTNESS = vec3(0.3, 0.55, 0.15);
  float warmth = (own.r - own.b) / max(own.r, 0.01);
  bool isFlesh = own.r > own.g * 1.1 && own.g > own.b && warmth > 0.18 && warmth < 0.62 && own.r > 0.4;
  vec3 sided = side * mix(1.0, dot(own, BRIGHTNESS) / dot(side, BRIGHTNESS), 0.5);
  float share = isFlesh ? tint * tint * tint : tint;
  // Its own hue is drained first, or orange and blue would make mud.
  return mix(mix(own, vec3(dot(own, BRIGHTNESS)), share), sided, share);
}`;

const PICTURE_CODE = `
vec4 texel = texture(picture, vUv);
if (texel.a < alphaCutoff) discard;
colour.rgb *= texel.rgb;`;

/**
 * A mesh of a skin, with a surface of its own that adds the skin's texture and tint to `options`.
 * `sideColour` is GLSL for the vertex shader. Dispose of it with its material.
 */
export function createSkinMesh(
  name: string,
  stage: Stage,
  skin: Skin,
  sideColour: string,
  options: SurfaceOptions = {},
): Mesh {
  const buffer = skin.picture?.bitmap;
  const mesh = new Mesh(name, stage.scene);
  // An address of its own, or Babylon would hand back an earlier picture of the same name.
  const picture = buffer && new Texture(`data:${mesh.uniqueId}`, stage.scene, { buffer, invertY: false });
  for (const kind of VERTEX_KINDS) mesh.setVerticesData(kind, skin.vertices[kind], false, VERTEX_SIZES[kind]);
  mesh.setIndices(skin.indices);
  mesh.isPickable = false;
  mesh.material = new Surface(name, stage, {
    ...options,
    attributes: { ...options.attributes, uv: 'vec2' },
    uniforms: { ...options.uniforms, ...(picture && { picture: 'sampler2D', alphaCutoff: 'float' }) },
    varyings: { ...options.varyings, vUv: 'vec2', vTint: 'vec4' },
    bind(effect): void {
      options.bind?.(effect);
      if (!picture) return;
      effect.setTexture('picture', picture);
      effect.setFloat('alphaCutoff', skin.alphaCutoff);
    },
    vertex: `vUv = uv; colour.rgb = color.rgb; vTint = vec4(${sideColour}, tint);\n${options.vertex ?? ''}`,
    fragmentFunctions: TINT_CODE + (options.fragmentFunctions ?? ''),
    fragment: `${picture ? PICTURE_CODE : ''}
colour.rgb = tinted(colour.rgb, vTint.rgb, vTint.a);
${options.fragment ?? ''}`,
    twoSided: true,
  });
  mesh.onDisposeObservable.addOnce(() => picture?.dispose());
  return mesh;
}
