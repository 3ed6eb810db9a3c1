import { cos, lerp, sin, smoothstep } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import { setPlace } from '../../../engine/vector.ts';
import { isFirmGround } from '../../../rules/player/ground.ts';
import { stanceOf } from '../../../rules/player/presence.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import { pushOutOfObstacles, supportAt } from '../../../space/collision.ts';

/** Metres between the places tried along the way; well under his width, so nothing slips between two. */
const PROBE_STEP = 0.1;
/** He rises over this share of the vault, and comes down over as much. */
const RISE_SHARE = 0.35;
/** Stored heights are rounded, and an obstacle of exactly the greatest height must pass. */
const ROUNDING = 0.01;

/** Looks along his heading for an obstacle to cross, or else to climb on to. False if there is none. */
export function beginVault(world: BattleWorld, soldier: number): boolean {
  const { transform, vault, field } = world;
  const { radius, vault: limits } = world.content.soldier;
  const feetY = transform.y[soldier];
  const stepX = sin(transform.heading[soldier]) * PROBE_STEP;
  const stepZ = cos(transform.heading[soldier]) * PROBE_STEP;
  let metresOver = 0;
  let topY = feetY;
  let hasLanding = false;
  for (let probe = 1; metresOver <= limits.depth + 2 * radius; probe++) {
    if (metresOver === 0 && probe * PROBE_STEP > limits.reach) break;
    const x = transform.x[soldier] + stepX * probe;
    const z = transform.z[soldier] + stepZ * probe;
    const floor = supportAt(field, x, z, radius, feetY + limits.height + ROUNDING);
    if (!isFirmGround(world, x, z) || !fits(world, x, z, floor, limits.clearance)) break;
    const isOver = floor > supportAt(field, x, z, radius, feetY + field.rules.stepHeight);
    if (isOver) metresOver += PROBE_STEP;
    if (metresOver === 0) continue;
    topY = Math.max(topY, floor);
    const isWorthLanding = !isOver || (!hasLanding && metresOver > radius);
    if (!isWorthLanding || !fits(world, x, z, floor, heightOf(world, soldier))) continue;
    hasLanding = true;
    vault.toX[soldier] = x;
    // Over a drop he is let go at the height that he started from, and falls the rest.
    vault.toY[soldier] = Math.max(floor, feetY - field.rules.stepHeight);
    vault.toZ[soldier] = z;
    if (!isOver) break;
  }
  if (hasLanding) setOff(world, soldier, topY);
  return hasLanding;
}

function heightOf(world: BattleWorld, soldier: number): number {
  return world.content.soldier.stances[stanceOf(world, soldier)].height;
}

function fits(world: BattleWorld, x: number, z: number, floor: number, height: number): boolean {
  const place = setPlace(world.scratch.player.place, x, z);
  return !pushOutOfObstacles(world.field, place, world.content.soldier.radius, floor, floor + height);
}

function setOff({ content, transform, vault, gait }: BattleWorld, soldier: number, topY: number): void {
  vault.ticksLeft[soldier] = ticksIn(content.soldier.vault.seconds);
  vault.fromX[soldier] = transform.x[soldier];
  vault.fromY[soldier] = transform.y[soldier];
  vault.fromZ[soldier] = transform.z[soldier];
  vault.topY[soldier] = topY;
  gait.isAirborne[soldier] = 1;
}

/** Carries him up, across and down. He tucks as he crosses, so that his eye passes under a lintel. */
export function continueVault(world: BattleWorld, soldier: number): void {
  const { transform, vault } = world;
  const { stances, vault: limits } = world.content.soldier;
  const share = 1 - --vault.ticksLeft[soldier] / ticksIn(limits.seconds);
  const lift = smoothstep(0, RISE_SHARE, Math.min(share, 1 - share));
  const endY = share < 0.5 ? vault.fromY[soldier] : vault.toY[soldier];
  transform.x[soldier] = lerp(vault.fromX[soldier], vault.toX[soldier], share);
  transform.y[soldier] = lerp(endY, vault.topY[soldier], lift);
  transform.z[soldier] = lerp(vault.fromZ[soldier], vault.toZ[soldier], share);
  world.posture.eyeHeight[soldier] = lerp(
    stances[stanceOf(world, soldier)].eyeHeight,
    limits.eyeHeight,
    lift,
  );
  if (share === 1) world.gait.isAirborne[soldier] = 0;
}
