import { type Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { pointsOf } from '../meshes.ts';
import { extentOf } from '../skins.ts';
import { lineageOf, type SourceModel, wordsOf } from '../source.ts';

export const LIMBS = ['leftArm', 'rightArm', 'leftLeg', 'rightLeg'] as const;
export type LimbId = (typeof LIMBS)[number];

/** What of a body a node moves with. */
export type Segment = 'pelvis' | 'chest' | 'head' | 'weapon' | `${LimbId} ${'upper' | 'lower' | 'end'}`;

export interface Limb {
  readonly root: Vector3;
  /** A rigid part has no elbow or knee. */
  readonly middle?: Vector3;
  readonly end: Vector3;
}

/** Where a model's joints are at rest: enough for it to take the built-in soldier's postures. */
export interface Anatomy {
  readonly hips: Vector3;
  readonly neck: Vector3;
  readonly limbs: Readonly<Record<LimbId, Limb>>;
  /** Where a part called weapon is held. */
  readonly grip?: Vector3;
  /** The nodes at which each segment begins; those below them follow. */
  readonly segments: ReadonlyMap<number, Segment>;
}

const SIDE_WORDS = { left: /^(left|l)$/, right: /^(right|r)$/ };
/** Rigs ship with handles for animators, which are named after the bones that they steer. */
const NOT_A_BONE = /^(ik|control|ctrl|target|pole|roll|mch|org)$/;
const TWIST_BONE = /twist|\.\d{3}$/i;

function isNamed(name: string, ...wanted: RegExp[]): boolean {
  const words = wordsOf(name);
  return (
    wanted.every((pattern) => words.some((word) => pattern.test(word))) &&
    !words.some((word) => NOT_A_BONE.test(word))
  );
}

function sideOf(limb: LimbId): RegExp {
  return limb.startsWith('left') ? SIDE_WORDS.left : SIDE_WORDS.right;
}

/** The topmost node of that name that something hangs from or is skinned to; -1 if there is none. */
function findNode({ nodes, meshes }: SourceModel, ...wanted: RegExp[]): number {
  const carrying = new Set(
    meshes.flatMap(({ bones }) => bones.flatMap(({ node }) => lineageOf(nodes, node))),
  );
  return nodes.findIndex(({ name }, node) => carrying.has(node) && isNamed(name, ...wanted));
}

/** The bone of a limb's hand or foot; -1 if there is none. */
export function endOf(model: SourceModel, limb: LimbId): number {
  return findNode(model, limb.endsWith('Arm') ? /^(hand|wrist|palm|fist)$/ : /^(foot|ankle)$/, sideOf(limb));
}

function byLimb<Value>(valueOf: (limb: LimbId) => Value): Record<LimbId, Value> {
  return Object.fromEntries(LIMBS.map((limb) => [limb, valueOf(limb)])) as Record<LimbId, Value>;
}

/** A skeleton is known by its hands, feet and head. The joints above them may have any names. */
function skeletonAnatomy(model: SourceModel, placed: readonly Matrix[]): Anatomy | undefined {
  const { nodes } = model;
  const chains = byLimb((limb) =>
    lineageOf(nodes, endOf(model, limb)).filter(
      (node, step) => step === 0 || !TWIST_BONE.test(nodes[node].name),
    ),
  );
  const head = findNode(model, /^head$/);
  const roots = LIMBS.map((limb) => chains[limb][2]);
  if (head < 0 || LIMBS.some((limb) => chains[limb].length < 4) || new Set(roots).size < LIMBS.length)
    return undefined;

  const at = (node: number): Vector3 => placed[node].getTranslation();
  const limbs = byLimb((limb) => ({
    end: at(chains[limb][0]),
    middle: at(chains[limb][1]),
    root: at(chains[limb][2]),
  }));
  const chest = chains.leftArm.find((node) => chains.rightArm.includes(node)) ?? -1;
  const segments = new Map<number, Segment>([
    [chest, 'chest'],
    [head, 'head'],
  ]);
  for (const limb of LIMBS) {
    (['end', 'lower', 'upper'] as const).forEach((piece, step) =>
      segments.set(chains[limb][step], `${limb} ${piece}`),
    );
  }
  return { hips: Vector3.Center(limbs.leftLeg.root, limbs.rightLeg.root), neck: at(head), limbs, segments };
}

/** A rigid limb runs along its longest side, from the end that is nearer to `near`. */
function rigidLimb(points: readonly Vector3[], near: Vector3): Limb {
  const { centre, size } = extentOf(points);
  const longest = Math.max(size.x, size.y, size.z);
  const half =
    size.y === longest
      ? new Vector3(0, 0.5, 0)
      : size.x === longest
        ? new Vector3(0.5, 0, 0)
        : new Vector3(0, 0, 0.5);
  const ends = [1, -1].map((way) => centre.add(half.scale(way * longest * 0.85)));
  const [root, end] = ends.sort((a, b) => Vector3.Distance(a, near) - Vector3.Distance(b, near));
  return { root, end };
}

/** Parts with the built-in soldier's names: head, torso, leftArm, rightArm, leftLeg, rightLeg and, if it has one, weapon. */
function partsAnatomy(model: SourceModel, placed: readonly Matrix[]): Anatomy | undefined {
  const segments = new Map<number, Segment>([
    [findNode(model, /^(torso|body|chest)$/), 'chest'],
    [findNode(model, /^head$/), 'head'],
    ...LIMBS.map(
      (limb) =>
        [findNode(model, limb.endsWith('Arm') ? /^arm$/ : /^leg$/, sideOf(limb)), `${limb} upper`] as const,
    ),
  ]);
  if (segments.has(-1) || segments.size < LIMBS.length + 2 || model.meshes.some(({ isSkinned }) => isSkinned))
    return undefined;
  segments.set(findNode(model, /^weapon$/), 'weapon').delete(-1);

  const pointsIn = (segment: Segment): Vector3[] =>
    pointsOf(
      model.meshes.filter(({ node }) => segmentOf(model, segments, node) === segment),
      placed,
    );
  const torso = extentOf(pointsIn('chest'));
  const neck = new Vector3(torso.centre.x, torso.most.y, torso.centre.z);
  const limbs = byLimb((limb) => rigidLimb(pointsIn(`${limb} upper`), neck));
  const weapon = pointsIn('weapon');
  const { centre, size } = extentOf(weapon);
  const grip = weapon.length > 0 ? centre.subtractFromFloats(0, size.y * 0.25, size.z * 0.15) : undefined;
  return { hips: Vector3.Center(limbs.leftLeg.root, limbs.rightLeg.root), neck, limbs, grip, segments };
}

export function segmentOf({ nodes }: SourceModel, segments: Anatomy['segments'], node: number): Segment {
  return segments.get(lineageOf(nodes, node).find((above) => segments.has(above)) ?? -1) ?? 'pelvis';
}

/** Only for what stands upright on two legs: a fox has hands and feet too. */
export function findAnatomy(model: SourceModel, placed: readonly Matrix[]): Anatomy | undefined {
  const anatomy = skeletonAnatomy(model, placed) ?? partsAnatomy(model, placed);
  const spine = anatomy?.neck.subtract(anatomy.hips);
  return spine && spine.y > Math.hypot(spine.x, spine.z) ? anatomy : undefined;
}
