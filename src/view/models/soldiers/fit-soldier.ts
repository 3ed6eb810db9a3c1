import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { InputError } from '../../../engine/input-error.ts';
import { type ActionId, ACTIONS, type BandId, BANDS, type SoldierEntry } from '../../../schema/assets.ts';
import type { Skin } from '../../kit/skin.ts';
import { bakeAnimation, type BakedAnimation, type Movement } from '../../puppets/animation.ts';
import type { Figure, Outfit } from '../../puppets/figure.ts';
import { outfitsByLook } from '../../puppets/soldier/soldier.ts';
import { weaponSpike } from '../../puppets/soldier/weapons.ts';
import { withoutHidden } from '../meshes.ts';
import { simplified } from '../simplify.ts';
import { mergedByPicture, withTint, withVertices } from '../skins.ts';
import { type SourceBone, type SourceClip, type SourceModel, wordsOf } from '../source.ts';
import { Body, heldMeshes, type Pose } from './body.ts';
import { borrowClips, namedClips } from './borrowed-clips.ts';
import { chooseClips } from './clip-names.ts';
import type { Performance } from './performance.ts';
import { type Act, type HitShape, Repertoire } from './repertoire.ts';

/** Three texels each, across the smallest texture that WebGL2 allows. */
const MOST_BONES = 680;
/** What a model is simplified to in the bands beyond the nearest that it is bound to. */
const USUAL_TRIANGLES: Readonly<Record<BandId, number>> = { near: Infinity, mid: 500, far: 100 };
const WEAPON_WORDS = /^(weapon|gun|rifle|pistol|carbine|shotgun|launcher|sword|axe|bow|crossbow|spear)$/;

export interface FittedSoldier {
  readonly entry: SoldierEntry;
  /** With the meshes that are hidden. */
  readonly source: SourceModel;
  readonly body: Body;
  readonly clips: readonly SourceClip[];
  readonly acts: Readonly<Record<ActionId, Act>>;
  readonly hasSquadWeapon: boolean;
  /** For the entry's bands. */
  readonly figures: Partial<Record<BandId, Figure>>;
  /** Slips in the entry that did not stop the model from being used. */
  readonly faults: readonly string[];
}

/** One list of the bones that move anything, and the skins renumbered to it. */
function onOneSkeleton({ model }: Body): { bones: SourceBone[]; skins: Skin[] } {
  const { file, meshes } = model;
  const bones: SourceBone[] = [];
  const numberOf = (bone: SourceBone): number => {
    const known = bones.findIndex(
      ({ node, fromMesh }) => node === bone.node && fromMesh.equalsWithEpsilon(bone.fromMesh, 1e-5),
    );
    return known >= 0 ? known : bones.push(bone) - 1;
  };
  const skins = meshes.map((mesh) => {
    const numbers: number[] = [];
    const { joints, weights } = mesh.vertices;
    return withVertices(mesh, {
      joints: joints.map((joint, at) =>
        weights[at] > 0 ? (numbers[joint] ??= numberOf(mesh.bones[joint])) : 0,
      ),
    });
  });
  if (bones.length <= MOST_BONES) return { bones, skins };
  throw new InputError(
    `${file}: ${bones.length} moving parts is past the limit of ${MOST_BONES}; join its meshes, or use fewer bones`,
  );
}

function bake(file: string, acts: FittedSoldier['acts'], bonesIn: (pose: Pose) => Matrix[]): BakedAnimation {
  const movements = new Map<Performance, Movement>();
  for (const { performance } of Object.values(acts)) {
    movements.set(performance, { ...performance, bonesAt: (share) => bonesIn(performance.poseAt(share)) });
  }
  const byAction = ACTIONS.map((action) => [action, movements.get(acts[action].performance)]);
  const animation = bakeAnimation(Object.fromEntries(byAction) as Record<ActionId, Movement>);
  if (animation.texels.every(Number.isFinite)) return animation;
  throw new InputError(`${file}: damaged: a bone or a clip has a value that is not a number`);
}

function holdsWeapon(model: SourceModel): boolean {
  const [inRightHand] = heldMeshes(model);
  return (
    inRightHand.length > 0 ||
    model.meshes.some(({ name }) => wordsOf(name).some((word) => WEAPON_WORDS.test(word)))
  );
}

function squadWeapons(band: BandId, bone: number): Outfit[] {
  if (band === 'far') return [];
  return outfitsByLook((_, weapon) =>
    (band === 'near' ? weapon.outfit : weaponSpike(weapon)).map((vertex) => ({ ...vertex, bone })),
  );
}

/** Makes a model into a soldier: 1.8 m tall, facing forward, and able to do every action. */
export async function fitSoldier(
  entry: SoldierEntry,
  source: SourceModel,
  clipFiles: readonly SourceModel[],
  shape: HitShape,
): Promise<FittedSoldier> {
  const faults: string[] = [];
  const model = withoutHidden(source, entry.hide, faults);
  const clips = [...clipFiles.flatMap((lender) => borrowClips(model, lender)), ...namedClips(model)];
  const choice = chooseClips(clips, entry, faults);
  const body = new Body(model, choice.idle, entry.height ?? shape.standingHeight, entry.facing);
  const acts = new Repertoire(
    body,
    choice,
    ACTIONS.filter((action) => entry.clips[action] === null),
    shape,
  ).all;

  const { bones, skins } = onOneSkeleton(body);
  const bonesIn = ({ nodes, weapon }: Pose): Matrix[] => [
    ...bones.map(({ node, fromMesh }) => fromMesh.multiply(nodes[node])),
    weapon,
  ];
  const animation = bake(source.file, acts, bonesIn);
  const merged = mergedByPicture(skins).map((skin) => withTint(skin, entry.tint));
  const hasSquadWeapon = entry.weapon === 'auto' ? !holdsWeapon(model) : entry.weapon === 'squad';

  const figures: FittedSoldier['figures'] = {};
  const standing = bonesIn(acts.idle.performance.poseAt(0));
  for (const [rank, band] of BANDS.filter((each) => entry.bands.includes(each)).entries()) {
    const triangles = entry.triangles[band] ?? (rank === 0 ? Infinity : USUAL_TRIANGLES[band]);
    figures[band] = {
      animation,
      skins: await simplified(merged, triangles, standing),
      outfits: hasSquadWeapon ? squadWeapons(band, bones.length) : [],
      isPainted: false,
      weaponBone: bones.length,
    };
  }
  return { entry, source, body, clips, acts, hasSquadWeapon, figures, faults };
}
