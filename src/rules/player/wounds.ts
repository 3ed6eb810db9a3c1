import { clamp, length2, lerp } from '../../engine/maths.ts';
import type { Vector } from '../../engine/vector.ts';
import type { Blast, ProjectileType } from '../../schema/soldier-arms.ts';
import { castRay } from '../../space/collision.ts';
import { surfaceAt } from '../../space/footing.ts';
import type { BattleWorld } from '../world.ts';

export function damageAt({ damage }: ProjectileType, metres: number): number {
  const { near, nearWithin, far, farBeyond } = damage;
  return lerp(near, far, clamp((metres - nearWithin) / (farBeyond - nearWithin), 0, 1));
}

export function shareAt({ radius, fullWithin }: Blast, metres: number): number {
  if (metres <= fullWithin) return 1;
  return metres >= radius ? 0 : (radius - metres) / (radius - fullWithin);
}

/** By the nearest part of him, from his feet to his head. Anything solid before his head shields him. */
export function damageToMan(world: BattleWorld, blast: Blast, at: Vector, head: Vector): number {
  const gapY = Math.max(0, at.y - head.y, surfaceAt(world.field, head.x, head.z) - at.y);
  const share = shareAt(blast, length2(length2(head.x - at.x, head.z - at.z), gapY));
  return share === 0 || castRay(world.field, head, at, world.scratch.player.rayHit)
    ? 0
    : blast.damage * share;
}
