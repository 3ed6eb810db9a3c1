import { cos, radians, sin } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { type Place, setPlace } from '../../../engine/vector.ts';
import { isFirmGround } from '../../../rules/player/ground.ts';
import { stanceOf } from '../../../rules/player/presence.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import { pushOutOfObstacles } from '../../../space/collision.ts';
import { giveWay } from './crowd.ts';
import { stepReach } from './falling.ts';

/** Turned aside by each of these in turn, a step slides along rock or deep water and does not stick to it. */
const SWERVES = [0, 25, -25, 50, -50, 75, -75].map(radians);

/** One tick's step across the ground. */
export function step(world: BattleWorld, soldier: number): void {
  const { transform, gait } = world;
  const { place } = world.scratch.player;
  const stepX = gait.velocityX[soldier] * TICK_SECONDS;
  const stepZ = gait.velocityZ[soldier] * TICK_SECONDS;
  for (let i = 0; i < SWERVES.length; i++) {
    const sine = sin(SWERVES[i]);
    const cosine = i === 0 ? 1 : cos(SWERVES[i]);
    const x = transform.x[soldier] + (stepX * cosine + stepZ * sine) * cosine;
    const z = transform.z[soldier] + (stepZ * cosine - stepX * sine) * cosine;
    makeRoom(world, soldier, setPlace(place, x, z));
    if (!isFirmGround(world, place.x, place.z)) continue;
    transform.x[soldier] = place.x;
    transform.z[soldier] = place.z;
    return;
  }
}

/** Obstacles come last, so that nothing can push him into a wall. */
function makeRoom(world: BattleWorld, soldier: number, place: Place): void {
  const { radius, stances } = world.content.soldier;
  const headY = world.transform.y[soldier] + stances[stanceOf(world, soldier)].height;
  giveWay(world, soldier, place, headY);
  pushOutOfObstacles(world.field, place, radius, stepReach(world, soldier), headY);
}
