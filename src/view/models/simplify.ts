import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { type Skin, trianglesIn } from '../kit/skin.ts';
import { compacted, frozen } from './skins.ts';

/** A share of the model's size. The budget is what counts: the result is seen only from far away. */
const ANY_ERROR = 1;
/** Enough that a corner is not moved onto another patch of the texture. */
const UV_WEIGHTS = [0.5, 0.5];

function thinned(skin: Skin, share: number, bones?: readonly Matrix[]): Skin {
  const { position, uv } = (bones ? frozen(skin, bones) : skin).vertices;
  const target = Math.floor((skin.indices.length * share) / 3) * 3;
  const [careful] = MeshoptSimplifier.simplifyWithAttributes(
    skin.indices,
    position,
    3,
    uv,
    2,
    UV_WEIGHTS,
    null,
    target,
    ANY_ERROR,
    ['Permissive'],
  );
  // Many small, separate pieces cannot be collapsed far enough without being welded together.
  const indices =
    careful.length <= target
      ? careful
      : MeshoptSimplifier.simplifySloppy(careful, position, 3, null, target, ANY_ERROR)[0];
  return compacted({ ...skin, indices });
}

/** Fewer triangles on the same vertices, so the same bones move them. Shape is judged in the pose of `bones`. */
export async function simplified(
  skins: readonly Skin[],
  triangles: number,
  bones?: readonly Matrix[],
): Promise<readonly Skin[]> {
  const share = triangles / trianglesIn(skins);
  if (share >= 1) return skins;
  await MeshoptSimplifier.ready;
  return skins.map((skin) => thinned(skin, share, bones)).filter(({ indices }) => indices.length > 0);
}
