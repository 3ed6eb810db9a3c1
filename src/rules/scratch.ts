import { createPlace, createVector, type Place, type Vector } from '../engine/vector.ts';
import { createMemberPose, type MemberPose } from './member-pose.ts';
import { createPlayerScratch, type PlayerScratch } from './player/scratch.ts';

/** Out-parameters and workspaces, so that a tick allocates nothing. None carries meaning from one use to the next. */
export interface Scratch {
  readonly place: Place;
  readonly eye: Vector;
  readonly otherEye: Vector;
  readonly pose: MemberPose;
  readonly neighbours: Int32Array;
  readonly player: PlayerScratch;
}

const MOST_NEIGHBOURS = 16;

export function createScratch(entities: number): Scratch {
  return {
    place: createPlace(),
    eye: createVector(),
    otherEye: createVector(),
    pose: createMemberPose(),
    neighbours: new Int32Array(MOST_NEIGHBOURS),
    player: createPlayerScratch(entities),
  };
}
