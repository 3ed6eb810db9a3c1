import { Button } from '../../../components/commands.ts';
import { cos, length2, sin } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { isDown } from '../../../rules/player/controls.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import { STANCES, type StanceId } from '../../../schema/fields.ts';

/** Decides whether he sprints in this tick, and charges or rests him for it. */
export function spendStamina(world: BattleWorld, soldier: number): void {
  const { gait } = world;
  const { staminaSeconds, recoveryFactor } = world.content.soldier.sprint;
  // Without the wait, a held button would have him stutter between a sprint and a run.
  if (gait.stamina[soldier] < TICK_SECONDS / 2) gait.isWinded[soldier] = 1;
  else if (!isDown(world, soldier, Button.sprint) || gait.stamina[soldier] === staminaSeconds) {
    gait.isWinded[soldier] = 0;
  }
  const sprints = !gait.isWinded[soldier] && triesToSprint(world, soldier);
  gait.isSprinting[soldier] = Number(sprints);
  gait.stamina[soldier] = sprints
    ? Math.max(0, gait.stamina[soldier] - TICK_SECONDS)
    : Math.min(staminaSeconds, gait.stamina[soldier] + TICK_SECONDS / recoveryFactor);
}

function triesToSprint(world: BattleWorld, soldier: number): boolean {
  const forward = world.controls.moveForward[soldier];
  return (
    isDown(world, soldier, Button.sprint) &&
    !isDown(world, soldier, Button.aim) &&
    (forward > 0 || (forward === 0 && world.controls.moveRight[soldier] !== 0)) &&
    lowerStance(world, soldier) === 'standing'
  );
}

/** Between two stances he moves as in the lower. */
function lowerStance({ posture }: BattleWorld, soldier: number): StanceId {
  const isSettled = posture.stanceShare[soldier] === 1;
  return STANCES[Math.max(posture.stance[soldier], isSettled ? 0 : posture.lastStance[soldier])];
}

function topSpeed(world: BattleWorld, soldier: number): number {
  const { sprint, stances, aimingSpeed, wading } = world.content.soldier;
  let speed = world.gait.isSprinting[soldier] ? sprint.speed : stances[lowerStance(world, soldier)].speed;
  if (isDown(world, soldier, Button.aim)) speed = Math.min(speed, aimingSpeed);
  const depth = world.field.waterLevel - world.transform.y[soldier];
  return depth > wading.from ? speed * wading.speedShare : speed;
}

/** Brings his velocity toward the one that the controls ask for. */
export function accelerate(world: BattleWorld, soldier: number): void {
  const { controls, gait, transform } = world;
  const { stances, secondsToRun, jump } = world.content.soldier;
  const right = controls.moveRight[soldier];
  const forward = controls.moveForward[soldier];
  const speed = topSpeed(world, soldier) / Math.max(1, length2(right, forward));
  const sine = sin(transform.heading[soldier]);
  const cosine = cos(transform.heading[soldier]);
  const changeX = (forward * sine + right * cosine) * speed - gait.velocityX[soldier];
  const changeZ = (forward * cosine - right * sine) * speed - gait.velocityZ[soldier];
  const grip = gait.isAirborne[soldier] ? jump.airControl : 1;
  const mostChange = (grip * stances.standing.speed * TICK_SECONDS) / secondsToRun;
  const change = length2(changeX, changeZ);
  const share = change > mostChange ? mostChange / change : 1;
  gait.velocityX[soldier] += changeX * share;
  gait.velocityZ[soldier] += changeZ * share;
}
