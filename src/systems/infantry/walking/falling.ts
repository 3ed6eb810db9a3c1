import { DeathCause } from '../../../components/soldier.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { setPlace } from '../../../engine/vector.ts';
import { hurtPlayer } from '../../../rules/player/health.ts';
import { stanceOf } from '../../../rules/player/presence.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import { pushOutOfObstacles, supportAt } from '../../../space/collision.ts';

export function jump({ content, gait }: BattleWorld, soldier: number): void {
  gait.velocityY[soldier] = Math.sqrt(2 * content.soldier.gravity * content.soldier.jump.height);
  gait.isAirborne[soldier] = 1;
}

/** The highest thing that he would step on to, and not walk into. */
export function stepReach(world: BattleWorld, soldier: number): number {
  return world.transform.y[soldier] + (world.gait.isAirborne[soldier] ? 0 : world.field.rules.stepHeight);
}

/** Keeps his feet on the ground while it is within a step of them, and otherwise lets him drop to it. */
export function fall(world: BattleWorld, soldier: number): void {
  const { transform, gait, field } = world;
  const { gravity, radius } = world.content.soldier;
  const floor = supportAt(
    field,
    transform.x[soldier],
    transform.z[soldier],
    radius,
    stepReach(world, soldier),
  );
  if (!gait.isAirborne[soldier] && transform.y[soldier] - floor <= field.rules.stepHeight) {
    transform.y[soldier] = floor;
    return;
  }
  gait.isAirborne[soldier] = 1;
  if (gait.velocityY[soldier] > 0 && bumpsHead(world, soldier)) gait.velocityY[soldier] = 0;
  transform.y[soldier] += (gait.velocityY[soldier] - (gravity * TICK_SECONDS) / 2) * TICK_SECONDS;
  gait.velocityY[soldier] -= gravity * TICK_SECONDS;
  if (transform.y[soldier] > floor) return;
  transform.y[soldier] = floor;
  if (gait.velocityY[soldier] <= 0) land(world, soldier);
}

function bumpsHead(world: BattleWorld, soldier: number): boolean {
  const { transform } = world;
  const { radius, stances } = world.content.soldier;
  const place = setPlace(world.scratch.player.place, transform.x[soldier], transform.z[soldier]);
  const headY = transform.y[soldier] + stances[stanceOf(world, soldier)].height;
  return pushOutOfObstacles(
    world.field,
    place,
    radius,
    headY,
    headY + world.gait.velocityY[soldier] * TICK_SECONDS,
  );
}

function land(world: BattleWorld, soldier: number): void {
  const { gait } = world;
  const { safeSpeed, damagePerSpeed } = world.content.soldier.landing;
  const excess = -gait.velocityY[soldier] - safeSpeed;
  gait.isAirborne[soldier] = 0;
  gait.velocityY[soldier] = 0;
  if (excess > 0) hurtPlayer(world, soldier, excess * damagePerSpeed, DeathCause.fell, NOBODY);
}
