import { TICK_SECONDS } from '../../engine/time.ts';
import type { Vector } from '../../engine/vector.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** Where an entity is drawn at a moment between two ticks. */
export function placeAtMoment(
  { transform, motion, tick }: BattleWorld,
  id: number,
  moment: number,
  out: Vector,
): Vector {
  const ahead = (moment - tick) * TICK_SECONDS;
  out.x = transform.x[id] + motion.x[id] * ahead;
  out.y = transform.y[id] + motion.y[id] * ahead;
  out.z = transform.z[id] + motion.z[id] * ahead;
  return out;
}
