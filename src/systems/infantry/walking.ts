import { Button } from '../../components/commands.ts';
import { Stance } from '../../components/squad.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { length2 } from '../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { isDown, wasPressed } from '../../rules/player/controls.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { fall, jump } from './walking/falling.ts';
import { accelerate, spendStamina } from './walking/legs.ts';
import { step } from './walking/step.ts';
import { beginVault, continueVault } from './walking/vault.ts';

/** Moves the soldier as his controls ask, as far as the ground and what stands on it allow. */
export function walkingSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  const { transform, motion, gait } = world;
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    const x = transform.x[soldier];
    const y = transform.y[soldier];
    const z = transform.z[soldier];
    walk(world, soldier);
    if (!gait.has[soldier]) continue;
    motion.x[soldier] = (transform.x[soldier] - x) * TICKS_PER_SECOND;
    motion.y[soldier] = (transform.y[soldier] - y) * TICKS_PER_SECOND;
    motion.z[soldier] = (transform.z[soldier] - z) * TICKS_PER_SECOND;
    if (gait.isAirborne[soldier]) continue;
    gait.metresWalked[soldier] += length2(transform.x[soldier] - x, transform.z[soldier] - z);
  }
}

function walk(world: BattleWorld, soldier: number): void {
  spendStamina(world, soldier);
  if (wasPressed(world, soldier, Button.jump) && canLeaveTheGround(world, soldier)) {
    if (!beginVault(world, soldier)) jump(world, soldier);
  } else if (isDown(world, soldier, Button.vault) && world.gait.isSprinting[soldier]) {
    if (canLeaveTheGround(world, soldier)) beginVault(world, soldier);
  }
  if (world.vault.ticksLeft[soldier] > 0) return continueVault(world, soldier);
  accelerate(world, soldier);
  step(world, soldier);
  if (world.gait.has[soldier]) fall(world, soldier);
}

function canLeaveTheGround({ gait, posture }: BattleWorld, soldier: number): boolean {
  const isUp = posture.stance[soldier] !== Stance.prone && posture.stanceShare[soldier] === 1;
  return isUp && !gait.isAirborne[soldier];
}
