import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { clamp } from '../../../engine/maths.ts';
import { type ActionId, ACTIONS, type BandId, BANDS, type Facing } from '../../../schema/assets.ts';
import { type StanceId, STANCES } from '../../../schema/fields.ts';
import { trianglesIn } from '../../kit/skin.ts';
import type { Figure } from '../../puppets/figure.ts';
import { extentOf } from '../skins.ts';
import type { SourceModel } from '../source.ts';
import { heldMeshes } from './body.ts';
import type { FittedSoldier } from './fit-soldier.ts';
import type { HitShape } from './repertoire.ts';

const ACTION_OF_STANCE: Readonly<Record<StanceId, ActionId>> = {
  standing: 'idle',
  crouched: 'crouch',
  prone: 'prone',
};
/** An elbow or a hat brim this far outside the capsule is not held against a model. */
const NEAR_ENOUGH_METRES = 0.15;
const POOR_FIT = 0.7;
const HEAVY_TRIANGLES = 5000;

export interface Cost {
  readonly triangles: number;
  /** For any number of soldiers, without contact shadows and the sun's shadow pass. */
  readonly drawCalls: number;
}

export interface StanceFit {
  readonly stance: StanceId;
  /** Metres. */
  readonly height: number;
  readonly width: number;
  readonly length: number;
  /** Of its vertices. */
  readonly shareInCapsule: number;
}

/** What the lab shows and `echelon check` prints. */
export interface SoldierReport {
  readonly kind: 'static' | 'rigid parts' | 'skinned';
  /** Metres for each of the file's units. */
  readonly scale: number;
  readonly facing: Facing;
  readonly bones: number;
  readonly weapon: 'squad' | 'own';
  readonly textures: readonly string[];
  readonly meshes: readonly { name: string; triangles: number; isHidden: boolean }[];
  readonly clips: readonly string[];
  /** Each action's clip; null where it is made up. */
  readonly actions: Readonly<Record<ActionId, string | null>>;
  readonly bands: Partial<Record<BandId, Cost>>;
  readonly stances: readonly StanceFit[];
  readonly advice: readonly string[];
}

export function costOf({ skins, outfits }: Figure): Cost {
  const outfitTriangles = Math.max(0, ...outfits.map(({ length }) => length / 3));
  return {
    triangles: trianglesIn(skins) + outfitTriangles,
    drawCalls: skins.length + Math.sign(outfits.length),
  };
}

/** The centres of a capsule's two ends on level ground, and its radius. */
export function capsuleOf(shape: HitShape, stance: StanceId): { from: Vector3; to: Vector3; radius: number } {
  if (stance === 'prone') {
    const radius = shape.proneHeight / 2;
    const reach = shape.proneLength / 2 - radius;
    return { from: new Vector3(0, radius, -reach), to: new Vector3(0, radius, reach), radius };
  }
  const { radius } = shape;
  const height = stance === 'standing' ? shape.standingHeight : shape.crouchedHeight;
  return { from: new Vector3(0, radius, 0), to: new Vector3(0, height - radius, 0), radius };
}

function fitIn({ body, acts }: FittedSoldier, shape: HitShape, stance: StanceId): StanceFit {
  const points = body.pointsIn(acts[ACTION_OF_STANCE[stance]].performance.poseAt(0));
  const { from, to, radius } = capsuleOf(shape, stance);
  const axis = to.subtract(from);
  const inside = points.filter((point) => {
    const along = clamp(point.subtract(from).dot(axis) / axis.lengthSquared(), 0, 1);
    return Vector3.Distance(point, from.add(axis.scale(along))) < radius + NEAR_ENOUGH_METRES;
  });
  const { most, size } = extentOf(points);
  const [height, width, length, shareInCapsule] = [most.y, size.x, size.z, inside.length / points.length].map(
    (figure) => Number(figure.toFixed(2)),
  );
  return { stance, height, width, length, shareInCapsule };
}

/** Packs put every weapon in a hand at once. These are the names of all that such a model holds. */
export function surplusIn(model: SourceModel): string[] {
  const names = heldMeshes(model).map((held) => [...new Set(held.map(({ name }) => name))]);
  return names.some(({ length }) => length > 1) ? names.flat() : [];
}

function adviceOn(
  { body, acts, clips, entry, figures }: FittedSoldier,
  stances: readonly StanceFit[],
): string[] {
  const surplus = surplusIn(body.model);
  const [nearest] = Object.entries(figures).map(([band, figure]) => ({ band, ...costOf(figure) }));
  const unplayed = (['idle', 'walk', 'run', 'fall'] as const).filter(
    (action) => !acts[action].clip && entry.clips[action] !== null,
  );
  const squeezed = (['crouch', 'prone'] as const).filter((action) => acts[action].squeeze < 0.8);
  const loose = stances.filter(({ shareInCapsule }) => shareInCapsule < POOR_FIT).map(({ stance }) => stance);
  return [
    surplus.length > 0 &&
      `It holds several things at once. Leave them out with "hide": ${JSON.stringify(surplus)}.`,
    nearest.triangles > HEAVY_TRIANGLES &&
      `${nearest.triangles} triangles a soldier is heavy for a crowd. "triangles": { "${nearest.band}": 2000 } simplifies it.`,
    nearest.drawCalls > 3 &&
      `It takes ${nearest.drawCalls} draw calls a band, one for each texture. One atlas would be cheaper.`,
    clips.length > 0 &&
      unplayed.length > 0 &&
      `No clip has a usual name for ${unplayed.join(', ')}. Name one in "clips", or add a file to "clipFiles".`,
    !body.anatomy &&
      'No upright body with a head, two arms and two legs was found by name, so what it has no clip for is done in one piece. If it looks the wrong way, set "facing".',
    squeezed.length > 0 &&
      `It is squeezed to fit the hit capsule in ${squeezed.join(' and ')}. Slimmer proportions would need less.`,
    loose.length > 0 &&
      `Much of it is outside the hit capsule when ${loose.join(', ')}: shots there will miss.`,
  ].filter((advice) => advice !== false);
}

export function reportOn(soldier: FittedSoldier, shape: HitShape): SoldierReport {
  const { source, body, acts, figures } = soldier;
  const shown = body.model.meshes;
  const stances = STANCES.map((stance) => fitIn(soldier, shape, stance));
  const moves = body.anatomy !== undefined || soldier.clips.length > 0;
  return {
    kind: shown.some(({ isSkinned }) => isSkinned) ? 'skinned' : moves ? 'rigid parts' : 'static',
    scale: Number(body.scale.toPrecision(3)),
    facing: body.facing,
    bones: Object.values(figures)[0].weaponBone,
    weapon: soldier.hasSquadWeapon ? 'squad' : 'own',
    textures: [...new Set(shown.flatMap(({ picture }) => picture?.name ?? []))],
    meshes: [...new Set(source.meshes.map(({ name }) => name))].map((name) => ({
      name,
      triangles: trianglesIn(source.meshes.filter((mesh) => mesh.name === name)),
      isHidden: !shown.some((mesh) => mesh.name === name),
    })),
    clips: soldier.clips.map(({ name }) => name),
    actions: Object.fromEntries(
      ACTIONS.map((action) => [action, acts[action].clip?.name ?? null]),
    ) as SoldierReport['actions'],
    bands: Object.fromEntries(
      BANDS.flatMap((band) => (figures[band] ? [[band, costOf(figures[band])]] : [])),
    ),
    stances,
    advice: adviceOn(soldier, stances),
  };
}
