import { Stance } from '../../components/squad.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { lerp, moveToward, smoothstep } from '../../engine/maths.ts';
import { advanceShare } from '../../rules/player/progress.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { setPlace } from '../../engine/vector.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { STANCES } from '../../schema/fields.ts';
import { pushOutOfObstacles } from '../../space/collision.ts';

/** Takes the soldier from stance to stance, and his eye with him. */
export function postureSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    if (world.vault.ticksLeft[soldier] > 0) continue;
    if (world.posture.stanceShare[soldier] === 1) beginChange(world, soldier);
    if (world.posture.stanceShare[soldier] < 1) continueChange(world, soldier);
    else settleEye(world, soldier);
  }
}

function beginChange(world: BattleWorld, soldier: number): void {
  const { posture } = world;
  let wanted = world.controls.stance[soldier];
  while (wanted > Stance.standing && isEyeUnderWater(world, soldier, wanted)) wanted--;
  while (wanted < posture.stance[soldier] && !hasHeadroom(world, soldier, wanted)) wanted++;
  if (wanted === posture.stance[soldier]) return;
  posture.lastStance[soldier] = posture.stance[soldier];
  posture.stance[soldier] = wanted;
  posture.stanceShare[soldier] = 0;
}

function continueChange(world: BattleWorld, soldier: number): void {
  const { posture } = world;
  const { crouch, goProne, getUp } = world.content.soldier.stanceSeconds;
  const from = posture.lastStance[soldier];
  const to = posture.stance[soldier];
  const seconds = to === Stance.prone ? goProne : from === Stance.prone ? getUp : crouch;
  posture.stanceShare[soldier] = advanceShare(posture.stanceShare[soldier], seconds);
  const eased = smoothstep(0, 1, posture.stanceShare[soldier]);
  posture.eyeHeight[soldier] = lerp(eyeHeightIn(world, from), eyeHeightIn(world, to), eased);
}

/** A sprinter leans forward, which lowers his eye. */
function settleEye(world: BattleWorld, soldier: number): void {
  const { posture } = world;
  const { sprint, stances, secondsToRun } = world.content.soldier;
  const goal = world.gait.isSprinting[soldier]
    ? sprint.eyeHeight
    : eyeHeightIn(world, posture.stance[soldier]);
  const leanPerTick = (Math.abs(stances.standing.eyeHeight - sprint.eyeHeight) * TICK_SECONDS) / secondsToRun;
  posture.eyeHeight[soldier] = moveToward(posture.eyeHeight[soldier], goal, leanPerTick);
}

function eyeHeightIn(world: BattleWorld, stance: number): number {
  return world.content.soldier.stances[STANCES[stance]].eyeHeight;
}

function isEyeUnderWater(world: BattleWorld, soldier: number, stance: number): boolean {
  return world.transform.y[soldier] + eyeHeightIn(world, stance) < world.field.waterLevel;
}

function hasHeadroom(world: BattleWorld, soldier: number, stance: number): boolean {
  const { transform, posture } = world;
  const { radius, stances } = world.content.soldier;
  const place = setPlace(world.scratch.player.place, transform.x[soldier], transform.z[soldier]);
  const headNow = transform.y[soldier] + stances[STANCES[posture.stance[soldier]]].height;
  const headThen = transform.y[soldier] + stances[STANCES[stance]].height;
  // Half his width, so that a wall he leans on is not taken for a ceiling.
  return !pushOutOfObstacles(world.field, place, radius / 2, headNow, headThen);
}
