import type { Batch } from '../../engine/entity-list.ts';
import { clamp } from '../../engine/maths.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { setVector } from '../../engine/vector.ts';
import { type BattleWorld, stop } from '../../rules/world.ts';
import { surfaceAt } from '../../space/footing.ts';

/** The share of its speed that a wreck loses each second. */
const DRAG = 0.25;
const SPIN = 2;

/** A wrecked aircraft spins to the ground. */
export function fallingSystem(world: BattleWorld, { ids, count }: Batch): void {
  const { transform, motion, aircraft, field } = world;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (aircraft.isOnGround[id]) continue;
    motion.x[id] *= 1 - DRAG * TICK_SECONDS;
    motion.z[id] *= 1 - DRAG * TICK_SECONDS;
    motion.y[id] -= world.content.air.gravity * TICK_SECONDS;
    motion.turnRate[id] = SPIN;
    transform.x[id] = clamp(transform.x[id] + motion.x[id] * TICK_SECONDS, -field.size / 2, field.size / 2);
    transform.z[id] = clamp(transform.z[id] + motion.z[id] * TICK_SECONDS, -field.size / 2, field.size / 2);
    transform.heading[id] += SPIN * TICK_SECONDS;
    const ground = surfaceAt(field, transform.x[id], transform.z[id]);
    transform.y[id] = Math.max(ground, transform.y[id] + motion.y[id] * TICK_SECONDS);
    if (transform.y[id] > ground) continue;
    aircraft.isOnGround[id] = 1;
    transform.pitch[id] = transform.roll[id] = 0;
    stop(world, id);
    setVector(world.events.emit('crashed', id).at, transform.x[id], ground, transform.z[id]);
  }
}
