import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { type Facing, FACINGS } from '../../../schema/assets.ts';
import type { Posture } from '../../puppets/soldier/rig.ts';
import { checkHasSize, pointsOf, turnFrom } from '../meshes.ts';
import { extentOf } from '../skins.ts';
import { lineageOf, placeNodes, type SourceClip, type SourceMesh, type SourceModel } from '../source.ts';
import { type Anatomy, endOf, findAnatomy, type Segment, segmentOf } from './anatomy.ts';
import { palmOf, takePosture } from './take-posture.ts';

/** Vertices enough to measure a pose by. */
const SAMPLED_POINTS = 1000;
/** A hand lower than this share of the body's height is a forefoot. */
const LOWEST_HAND = 0.2;

/** A model at one instant, in metres, standing on the origin and facing +z. */
export interface Pose {
  readonly nodes: readonly Matrix[];
  /** Places a weapon whose grip is its origin. */
  readonly weapon: Matrix;
}

/** A weapon keeps its shape, however the body that holds it is squeezed. */
export function movedPose({ nodes, weapon }: Pose, move: Matrix): Pose {
  const grip = Vector3.TransformCoordinates(weapon.getTranslation(), move);
  return {
    nodes: nodes.map((node) => node.multiply(move)),
    weapon: weapon.getRotationMatrix().multiply(move.getRotationMatrix()).setTranslation(grip),
  };
}

/** The meshes that hang from each hand, and are not the hand itself. */
export function heldMeshes(model: SourceModel): SourceMesh[][] {
  return (['rightArm', 'leftArm'] as const).map((arm) => {
    const hand = endOf(model, arm);
    const isHeld = ({ node, isSkinned, name }: SourceMesh): boolean =>
      !isSkinned && lineageOf(model.nodes, node).includes(hand) && !/(^|[^f])hand|glove|finger/i.test(name);
    return model.meshes.filter(isHeld);
  });
}

/** By which side its right leg is on. glTF's own rule, +z, goes for anything without legs. */
function facingOf(anatomy: Anatomy | undefined): Facing {
  if (!anatomy) return '+z';
  const right = anatomy.limbs.rightLeg.root.subtract(anatomy.limbs.leftLeg.root);
  return FACINGS[Math.round(Math.atan2(right.z, right.x) / (Math.PI / 2)) & 3];
}

/** A model fitted to a soldier's height, and the poses that it can be put in. */
export class Body {
  readonly facing: Facing;
  /** Metres for each of the file's units. */
  readonly scale: number;
  readonly anatomy: Anatomy | undefined;
  /** Without what it holds, which may reach anywhere. */
  readonly meshes: readonly SourceMesh[];
  private readonly fit: Matrix;
  private readonly atRest: readonly Matrix[];
  private readonly segments: readonly Segment[];
  /** The node that carries a weapon, and where on it. */
  private readonly holder: { readonly node: number; readonly grip: Vector3 };

  /** It is measured as it stands in `idle`, since that is how it is seen and shot at. */
  constructor(
    readonly model: SourceModel,
    idle: SourceClip | undefined,
    metres: number,
    facing?: Facing,
  ) {
    const { nodes } = model;
    const held = heldMeshes(model).flat();
    this.meshes = model.meshes.filter((mesh) => !held.includes(mesh) && !/^weapon$/i.test(mesh.name));
    this.facing = facing ?? facingOf(findAnatomy(model, placeNodes(nodes)));

    const turn = turnFrom(this.facing);
    const standing = placeNodes(nodes, idle?.transformsAt(0)).map((node) => node.multiply(turn));
    const { least, centre, size } = extentOf(pointsOf(this.meshes, standing));
    checkHasSize(model.file, size.y, size.x + size.z);
    const axis = findAnatomy(model, standing)?.hips ?? centre;
    const scale = (this.scale = metres / size.y);
    this.fit = turn
      .multiply(Matrix.Translation(-axis.x, -least.y, -axis.z))
      .multiply(Matrix.Scaling(scale, scale, scale));

    this.atRest = this.nodesIn();
    const anatomy = (this.anatomy = findAnatomy(model, this.atRest));
    this.segments = anatomy ? nodes.map((_, node) => segmentOf(model, anatomy.segments, node)) : [];
    this.holder = this.findHolder(this.nodesIn(idle), metres);
  }

  /** At rest, if there is no clip. */
  inClip(clip: SourceClip | undefined): (seconds: number) => Pose {
    // No two rigs agree on a hand's axes, so a weapon starts each clip pointing ahead, and follows the hand from there.
    const { node, grip } = this.holder;
    const hand = this.nodesIn(clip)[node];
    const { x, y, z } = Vector3.TransformCoordinates(grip, hand);
    const inHand = Matrix.Translation(x, y, z).multiply(Matrix.Invert(hand));
    return (seconds) => {
      const nodes = this.nodesIn(clip, seconds);
      return { nodes, weapon: inHand.multiply(nodes[node]) };
    };
  }

  inPosture(anatomy: Anatomy, posture: Posture, headScale?: number): Pose {
    const { segments, weapon } = takePosture(anatomy, posture, headScale);
    return { nodes: this.atRest.map((node, index) => node.multiply(segments[this.segments[index]])), weapon };
  }

  /** The same vertices in every pose. */
  pointsIn({ nodes }: Pose): Vector3[] {
    return pointsOf(this.meshes, nodes, SAMPLED_POINTS);
  }

  private nodesIn(clip?: SourceClip, seconds = 0): Matrix[] {
    return placeNodes(this.model.nodes, clip?.transformsAt(seconds)).map((node) => node.multiply(this.fit));
  }

  private findHolder(standing: readonly Matrix[], metres: number): Body['holder'] {
    const on = (node: number, place: Vector3, placed: readonly Matrix[]): Body['holder'] => ({
      node,
      grip: Vector3.TransformCoordinates(place, Matrix.Invert(placed[node])),
    });
    if (this.anatomy) {
      const node = Math.max(this.segments.indexOf('rightArm end'), this.segments.indexOf('rightArm upper'));
      return on(node, palmOf(this.anatomy.limbs.rightArm), this.atRest);
    }
    const hand = endOf(this.model, 'rightArm');
    if (hand >= 0 && standing[hand].getTranslation().y > metres * LOWEST_HAND)
      return { node: hand, grip: Vector3.Zero() };
    // With no hand to hold it, it is slung on the right flank, from whatever moves that.
    const chestHigh = pointsOf(this.meshes, standing).filter(
      ({ y, z }) => Math.abs(y / metres - 0.65) < 0.2 && Math.abs(z) < 0.5,
    );
    const flank = new Vector3(
      Math.min(
        0.45,
        chestHigh.reduce((most, { x }) => Math.max(most, x), 0.2),
      ),
      metres * 0.62,
      0.3,
    );
    const away = (node: number): number =>
      Vector3.Distance(standing[node].getTranslation(), new Vector3(0, flank.y, 0));
    const [nearest] = this.meshes
      .flatMap(({ bones }) => bones.map(({ node }) => node))
      .sort((a, b) => away(a) - away(b));
    return on(nearest, flank, standing);
  }
}
