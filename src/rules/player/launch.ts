import { MOST_PROJECTILES, Projectiles } from '../../components/projectiles.ts';
import type { Vector } from '../../engine/vector.ts';
import type { ProjectileType } from '../../schema/soldier-arms.ts';
import type { BattleWorld } from '../world.ts';

/** Takes a projectile out of the pool. The last one moves into its row. */
export function endProjectile({ stores, inFlight }: BattleWorld, row: number): void {
  stores.moveRow(Projectiles, --inFlight.count[0], row);
}

function oldestProjectile({ projectiles, inFlight }: BattleWorld): number {
  let oldest = 0;
  for (let row = 1; row < inFlight.count[0]; row++) {
    if (projectiles.launchTick[row] < projectiles.launchTick[oldest]) oldest = row;
  }
  return oldest;
}

/** `direction` has length 1. In a full pool the oldest projectile makes way. Gives its row, which is good for this tick. */
export function launchProjectile(
  world: BattleWorld,
  type: ProjectileType,
  owner: number,
  side: number,
  from: Vector,
  direction: Vector,
): number {
  const { projectiles, inFlight } = world;
  if (inFlight.count[0] === MOST_PROJECTILES) endProjectile(world, oldestProjectile(world));
  const row = inFlight.count[0]++;
  projectiles.type[row] = type.index;
  projectiles.owner[row] = world.entities.refOf(owner);
  projectiles.side[row] = side;
  projectiles.launchTick[row] = world.tick;
  projectiles.x[row] = from.x;
  projectiles.y[row] = from.y;
  projectiles.z[row] = from.z;
  projectiles.velocityX[row] = direction.x * type.speed;
  projectiles.velocityY[row] = direction.y * type.speed;
  projectiles.velocityZ[row] = direction.z * type.speed;
  return row;
}

/** A projectile never strikes the vehicle that it leaves. */
export function launchedFrom({ projectiles, entities }: BattleWorld, row: number, vehicle: number): void {
  projectiles.carrier[row] = entities.refOf(vehicle);
}

/** A projectile of a type that homes goes after this unit. */
export function guide({ projectiles, entities }: BattleWorld, row: number, target: number): void {
  projectiles.target[row] = entities.refOf(target);
}
