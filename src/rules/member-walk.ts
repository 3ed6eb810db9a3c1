import { length2, lerp } from '../engine/maths.ts';
import { isWayClear } from '../space/footing.ts';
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
  offsetX: number,
  offsetZ: number,
): boolean {
  const { transform, motion, slots, field } = world;
  const { mobility } = typeOf(world, squad);
  const walked = shareWalked(world, member, world.tick);
  const nowX = lerp(slots.lastX[member], slots.nextX[member], walked);
  const nowZ = lerp(slots.lastZ[member], slots.nextZ[member], walked);
  const seconds = length2(offsetX - nowX, offsetZ - nowZ) / paceOf(world, squad);
  const thereX = transform.x[squad] + motion.x[squad] * seconds + offsetX;
  const thereZ = transform.z[squad] + motion.z[squad] * seconds + offsetZ;
  if (!isWayClear(field, mobility, transform.x[squad] + nowX, transform.z[squad] + nowZ, thereX, thereZ))
    return false;
  const onward = FORESIGHT_SECONDS - seconds;
  if (onward <= 0 || !isMoving(world, squad)) return true;
  return isWayClear(
    field,
    mobility,
    thereX,
    thereZ,
    thereX + motion.x[squad] * onward,
    thereZ + motion.z[squad] * onward,
  );
}
