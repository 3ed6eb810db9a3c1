import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Surface } from '../kit/surface.ts';
import { floatTexture } from '../kit/textures.ts';
import type { Stage } from '../stage.ts';
import type { Figure, Outfit } from './figure.ts';
import { POSING_CODE } from './instance-record.ts';
import { PAINTWORK_CODE } from './soldier/paintwork.ts';

const TEXELS_PER_VERTEX = 3;

/** A row for each look. A shorter outfit is padded with zeros: triangles of no size. */
function wardrobeOf(outfits: readonly Outfit[], vertexCount: number): Float32Array {
  const floats = TEXELS_PER_VERTEX * 4;
  const texels = new Float32Array(outfits.length * vertexCount * floats);
  outfits.forEach((outfit, look) => {
    outfit.forEach(({ position, bone, normal, recoil, colour, part }, vertex) => {
      texels.set(
        [...position, bone, ...normal, recoil, ...colour, part],
        (look * vertexCount + vertex) * floats,
      );
    });
  });
  return texels;
}

const VERTEX_CODE = `
ivec2 texel = ivec2(int(position.x) * ${TEXELS_PER_VERTEX}, LOOK);
vec4 placeAndBone = texelFetch(wardrobe, texel, 0);
vec4 normalAndRecoil = texelFetch(wardrobe, texel + ivec2(1, 0), 0);
vec4 colourAndPart = texelFetch(wardrobe, texel + ivec2(2, 0), 0);
localPosition = vAtRest = placeAndBone.xyz;
localNormal = normalAndRecoil.xyz;
colour.rgb = colourAndPart.rgb;
vPartAndLook = vec2(colourAndPart.a, LOOK) + 0.5;
pose(posedBone(int(placeAndBone.w)), normalAndRecoil.w, localPosition, localNormal, model);`;

/**
 * Every look of a figure in one mesh. Its vertices are only numbers: the shader fetches each one's place and
 * colour from the instance's row of a texture, so helmets, caps and five weapons cost no hidden triangles.
 */
export function createOutfitMesh(name: string, stage: Stage, figure: Figure, bones: RawTexture): Mesh {
  const { outfits, isPainted } = figure;
  const numbers = [...Array(Math.max(...outfits.map((outfit) => outfit.length))).keys()];
  const wardrobe = floatTexture(
    stage.scene,
    wardrobeOf(outfits, numbers.length),
    numbers.length * TEXELS_PER_VERTEX,
    4,
  );

  const mesh = new Mesh(name, stage.scene);
  mesh.setVerticesData('position', new Float32Array(numbers.flatMap((number) => [number, 0, 0])));
  mesh.setIndices(numbers);
  mesh.material = new Surface(name, stage, {
    uniforms: { bones: 'sampler2D', wardrobe: 'sampler2D' },
    varyings: { vAtRest: 'vec3', vPartAndLook: 'vec2' },
    bind(effect): void {
      effect.setTexture('bones', bones);
      effect.setTexture('wardrobe', wardrobe);
    },
    vertexFunctions: POSING_CODE,
    vertex: VERTEX_CODE,
    ...(isPainted && {
      fragmentFunctions: PAINTWORK_CODE,
      fragment: 'colour.rgb = painted(colour.rgb, vAtRest, int(vPartAndLook.x), int(vPartAndLook.y));',
    }),
    twoSided: true,
  });
  mesh.onDisposeObservable.addOnce(() => wardrobe.dispose());
  return mesh;
}
