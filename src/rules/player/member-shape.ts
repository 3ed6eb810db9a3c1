import { Stance } from '../../components/squad.ts';
import { cos, lerp, sin } from '../../engine/maths.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { surfaceAt } from '../../space/footing.ts';
import type { MemberPose } from '../member-pose.ts';
import type { BattleWorld } from '../world.ts';

/** A man as projectiles meet him: a capsule between two centres, and the centre of his head. */
export interface MemberShape {
  readonly lower: Vector;
  readonly upper: Vector;
  readonly head: Vector;
  radius: number;
}

export function createMemberShape(): MemberShape {
  return { lower: createVector(), upper: createVector(), head: createVector(), radius: 0 };
}

/** An upright man stands on his pose's place. A prone one is centred on it, and lies along the ground. */
export function shapeMember(world: BattleWorld, pose: MemberPose, out: MemberShape): MemberShape {
  const figures = world.content.soldier.members;
  const prone = shareIn(pose, Stance.prone);
  const height =
    shareIn(pose, Stance.standing) * figures.standingHeight +
    shareIn(pose, Stance.crouched) * figures.crouchedHeight +
    prone * figures.proneHeight;
  const radius = lerp(figures.radius, figures.proneHeight / 2, prone);
  const halfLength = figures.proneLength / 2;
  out.radius = radius;
  placePart(world, pose, prone * (radius - halfLength), radius, out.lower);
  placePart(world, pose, prone * (halfLength - radius), height - radius, out.upper);
  placePart(world, pose, prone * (halfLength - figures.headRadius), height - figures.headRadius, out.head);
  return out;
}

function shareIn(pose: MemberPose, stance: number): number {
  return lerp(Number(pose.lastStance === stance), Number(pose.stance === stance), pose.stanceShare);
}

function placePart(world: BattleWorld, pose: MemberPose, ahead: number, height: number, out: Vector): void {
  const x = pose.x + sin(pose.heading) * ahead;
  const z = pose.z + cos(pose.heading) * ahead;
  setVector(out, x, surfaceAt(world.field, x, z) + height, z);
}
