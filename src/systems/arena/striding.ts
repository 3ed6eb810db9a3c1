import type { Batch } from '../../engine/entity-list.ts';
import { length2, moveToward, radians, turnToward, wrapAngle } from '../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../engine/time.ts';
import { type ArenaWorld, monsterTypeOf } from '../../rules/arena/world.ts';
import { isOnFloor } from '../../space/platform.ts';

/** Metres a second, in a tick. */
const MOST_CHANGE = 30 * TICK_SECONDS;

/** Moves and turns each monster as its steering asks. It slides along an edge, and never steps off the floor. */
export function stridingSystem(world: ArenaWorld, monsters: Readonly<Batch>): void {
  const { transform, motion, legs } = world;
  const { platform } = world.arena;
  for (let i = 0; i < monsters.count; i++) {
    const id = monsters.ids[i];
    const { radius, turnRate } = monsterTypeOf(world, id);
    const heading = turnToward(
      transform.heading[id],
      legs.wantedHeading[id],
      radians(turnRate) * TICK_SECONDS,
    );
    motion.turnRate[id] = wrapAngle(heading - transform.heading[id]) * TICKS_PER_SECOND;
    transform.heading[id] = heading;
    motion.x[id] = moveToward(motion.x[id], legs.wantedX[id], MOST_CHANGE);
    motion.z[id] = moveToward(motion.z[id], legs.wantedZ[id], MOST_CHANGE);
    if (motion.x[id] === 0 && motion.z[id] === 0) continue;
    const x = transform.x[id] + motion.x[id] * TICK_SECONDS;
    const z = transform.z[id] + motion.z[id] * TICK_SECONDS;
    if (!isOnFloor(platform, x, z, radius)) {
      if (isOnFloor(platform, x, transform.z[id], radius)) motion.z[id] = 0;
      else if (isOnFloor(platform, transform.x[id], z, radius)) motion.x[id] = 0;
      else motion.x[id] = motion.z[id] = 0;
    }
    transform.x[id] += motion.x[id] * TICK_SECONDS;
    transform.z[id] += motion.z[id] * TICK_SECONDS;
    legs.metresWalked[id] += length2(motion.x[id], motion.z[id]) * TICK_SECONDS;
  }
}
