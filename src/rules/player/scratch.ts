import { createPlace, createVector, type Place, type Vector } from '../../engine/vector.ts';
import { createRayHit, type RayHit } from '../../space/collision.ts';
import type { Mobility } from '../../space/footing.ts';
import type { Box } from '../../space/solid.ts';
import { createMemberPose, type MemberPose } from '../member-pose.ts';
import { createMemberShape, type MemberShape } from './member-shape.ts';

/** The first thing in a projectile's way. */
export interface Contact {
  /** Of this tick's flight; Infinity if the way is clear. */
  share: number;
  struck: number;
  unit: number;
  slot: number;
}

/** The workspaces of the player's rules and systems. */
export interface PlayerScratch {
  readonly place: Place;
  readonly from: Vector;
  readonly to: Vector;
  readonly direction: Vector;
  readonly landmark: Vector;
  readonly burst: Vector;
  readonly localFrom: Vector;
  readonly localTo: Vector;
  readonly hull: { -readonly [Name in keyof Box]: Box[Name] };
  readonly mobility: { -readonly [Name in keyof Mobility]: Mobility[Name] };
  readonly rayHit: RayHit;
  readonly pose: MemberPose;
  readonly shape: MemberShape;
  readonly contact: Contact;
  readonly nearby: Int32Array;
  readonly sighted: Int32Array;
}

export function createPlayerScratch(entities: number): PlayerScratch {
  return {
    place: createPlace(),
    from: createVector(),
    to: createVector(),
    direction: createVector(),
    landmark: createVector(),
    burst: createVector(),
    localFrom: createVector(),
    localTo: createVector(),
    hull: { x: 0, z: 0, sine: 0, cosine: 1, halfWidth: 0, halfLength: 0, bottom: 0, top: 0 },
    mobility: { radius: 0, maxGradient: 0, wadeDepth: 0, keepsToRoads: false, onFoot: false },
    rayHit: createRayHit(),
    pose: createMemberPose(),
    shape: createMemberShape(),
    contact: { share: Infinity, struck: 0, unit: 0, slot: 0 },
    nearby: new Int32Array(entities),
    sighted: new Int32Array(entities),
  };
}
