import { length2, lerp } from '../engine/maths.ts';
import type { Place } from '../engine/vector.ts';
import { isLegClear } from '../space/footing.ts';
import { shareWalked } from './member-pose.ts';
import { type BattleWorld, isMoving, typeOf } from './world.ts';

/** Long enough for a man at the edge of the formation to fall in before he meets what is ahead. */
const FORESIGHT_SECONDS = 3;
const SLOWEST_PACE = 0.1;

/** How fast a man changes his offset. On the march he has only what a sprint leaves over the squad's speed. */
export function paceOf(world: BattleWorld, squad: number): number {
  const { sprint, run } = world.content.movement.members;
  return isMoving(world, squad) ? Math.max(SLOWEST_PACE, sprint - typeOf(world, squad).roadSpeed) : run;
}

/** Whether a man could reach an offset, and then keep to it for a while, as the squad goes on. */
export function canWalkTo(
  world: BattleWorld,
  squad: number,
  member: number,
  offset: Readonly<Place>,
): boolean {
  const { transform, motion, slots, field } = world;
  const { leg } = world.scratch;
  const { mobility } = typeOf(world, squad);
  const walked = shareWalked(world, member, world.tick);
  const nowX = lerp(slots.lastX[member], slots.nextX[member], walked);
  const nowZ = lerp(slots.lastZ[member], slots.nextZ[member], walked);
  const seconds = length2(offset.x - nowX, offset.z - nowZ) / paceOf(world, squad);
  const thereX = transform.x[squad] + motion.x[squad] * seconds + offset.x;
  const thereZ = transform.z[squad] + motion.z[squad] * seconds + offset.z;
  leg.x = transform.x[squad] + nowX;
  leg.z = transform.z[squad] + nowZ;
  leg.stepX = thereX - leg.x;
  leg.stepZ = thereZ - leg.z;
  if (!isLegClear(field, mobility, leg)) return false;
  const onward = FORESIGHT_SECONDS - seconds;
  if (onward <= 0 || !isMoving(world, squad)) return true;
  leg.x = thereX;
  leg.z = thereZ;
  leg.stepX = motion.x[squad] * onward;
  leg.stepZ = motion.z[squad] * onward;
  return isLegClear(field, mobility, leg);
}
