import type { Model } from '../kit/model.ts';
import type { Point } from '../kit/shapes.ts';

/** The pieces that move on their own. A `magazine` is whatever gets used up; a `lid`, a cover, a bolt or a breech. */
export const Piece = { body: 0, magazine: 1, lid: 2, leftHand: 3, rightHand: 4, flash: 5 } as const;
export const PIECE_COUNT = 6;

/** Metres along x, y and z, then radians about them. */
export type Pose = readonly [number, number, number, number, number, number];
export const REST: Pose = [0, 0, 0, 0, 0, 0];

/** Poses, each with the share of the action at which it is reached. */
export type Track = readonly (readonly [share: number, pose: Pose])[];

/** What is added to the pose of each piece that moves. */
export type Action = Readonly<Partial<Record<Exclude<keyof typeof Piece, 'flash'>, Track>>>;

export const Optic = { none: 0, rifle: 1, binoculars: 2, designator: 3 } as const;

/** Something in the player's hands. It points along +z, and its line of sight is the z axis. */
export interface HeldItem {
  /** All but the hands and the flash. Parts may have a `piece`, and a `shine` of 1 if they give off light. */
  build(model: Model): void;
  /** From the eye. */
  readonly atHip: Pose;
  readonly sprinting: Pose;
  readonly eyeRelief: number;
  /** x and y of a sight that is not on the z axis. */
  readonly sightAt?: readonly [number, number];
  /** Once at his eye it is not drawn, and he sees through this. */
  readonly optic?: number;
  /** The left fist is around something that lies along z, and the right around something upright. */
  readonly leftHandAt: Point | Pose;
  readonly rightHandAt: Point | Pose;
  /** The `lid` is built about the origin, and turns about this place. */
  readonly hinge?: Point;
  readonly muzzle?: { readonly at: Point; readonly flash: number };
  /** Added to the pose for a shot. */
  readonly kick?: Pose;
  /** A gun's reload; for equipment, all from one use until it is ready for the next. */
  readonly reload?: Action;
  /** Between two shots of a gun that is worked by hand. */
  readonly cycle?: Action;
  /** Nothing of it is left in his hands when he has used the last. */
  readonly isUsedUp?: boolean;
}
