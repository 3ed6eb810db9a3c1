import type { Model } from '../kit/model.ts';
import type { Point } from '../kit/shapes.ts';

/** The pieces that move on their own. The right hand is a part of the `body`. */
export const Piece = { body: 0, magazine: 1, leftHand: 2, flash: 3 } as const;
export const PIECE_COUNT = 4;

/** Metres along x, y and z, then radians about them. */
export type Pose = readonly [number, number, number, number, number, number];
export const REST: Pose = [0, 0, 0, 0, 0, 0];

/** Poses, each with the share of the action at which it is reached. */
export type Track = readonly (readonly [share: number, pose: Pose])[];

/** Something in the player's hands. It points along +z, and its line of sight is the z axis. */
export interface HeldItem {
  /** All but the left hand and the flash. Parts may have a `piece`, and a `shine` of 1 if they give off light. */
  build(model: Model): void;
  /** From the eye. */
  readonly atHip: Pose;
  readonly sprinting: Pose;
  readonly eyeRelief: number;
  /** Where the left hand rests, with a fist around something that lies along z. */
  readonly leftHandAt: Point;
  readonly muzzle: Point;
  /** Added to the pose for a shot. */
  readonly kick: Pose;
  /** Added to the poses of the pieces. */
  readonly reload: { readonly body: Track; readonly magazine: Track; readonly leftHand: Track };
}
