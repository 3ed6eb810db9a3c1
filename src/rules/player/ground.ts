import { clamp } from '../../engine/maths.ts';
import { isGroundPassable } from '../../space/footing.ts';
import type { BattleWorld } from '../world.ts';

/** The bots' rule of footing, but for the map's edge: the player may cross that, and the ground goes on. */
export function isFirmGround({ content, field }: BattleWorld, x: number, z: number): boolean {
  const edge = field.size / 2;
  return isGroundPassable(field, content.soldierMobility, clamp(x, -edge, edge), clamp(z, -edge, edge));
}
