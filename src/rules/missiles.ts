import { NOBODY } from '../engine/entities.ts';
import { length3 } from '../engine/maths.ts';
import { ticksIn } from '../engine/time.ts';
import type { Vector } from '../engine/vector.ts';
import type { WeaponType } from '../schema/unit-types.ts';
import { isAirborne } from './aircraft.ts';
import { weaponFor } from './targets.ts';
import { type BattleWorld, typeOf } from './world.ts';

/** From the ground it leaves at least this steeply, to clear what stands near the launcher. */
const LEAST_RISE = 0.35;

/** With the pool full, the missile fails on its rail. */
export function launchMissile(
  world: BattleWorld,
  shooter: number,
  target: number,
  weapon: WeaponType,
  from: Vector,
  isTrue: boolean,
): void {
  const { missiles, missileCount, transform, entities } = world;
  if (missileCount.count[0] === missiles.x.length) return;
  const row = missileCount.count[0]++;
  const awayX = transform.x[target] - from.x;
  const awayZ = transform.z[target] - from.z;
  const direct = transform.y[target] - from.y;
  const awayY = isAirborne(world, shooter) ? direct : Math.max(direct, LEAST_RISE * length3(awayX, 1, awayZ));
  const scale = weapon.speed / Math.max(1, length3(awayX, awayY, awayZ));
  missiles.weapon[row] = weapon.index;
  missiles.shooter[row] = entities.refOf(shooter);
  missiles.target[row] = entities.refOf(target);
  missiles.isTrue[row] = isTrue ? 1 : 0;
  missiles.burnoutTick[row] =
    world.tick + ticksIn((weapon.range * world.content.air.missiles.burnShare) / weapon.speed);
  missiles.x[row] = from.x;
  missiles.y[row] = from.y;
  missiles.z[row] = from.z;
  missiles.velocityX[row] = awayX * scale;
  missiles.velocityY[row] = awayY * scale;
  missiles.velocityZ[row] = awayZ * scale;
}

export function isMissileInbound({ missiles, missileCount, entities }: BattleWorld, id: number): boolean {
  const ref = entities.refOf(id);
  for (let row = 0; row < missileCount.count[0]; row++) if (missiles.target[row] === ref) return true;
  return false;
}

/** Whether a missile is on its way to a unit, or someone is aiming one at it. */
export function isLockedOn(world: BattleWorld, id: number): boolean {
  const { ids, count } = world.lists.fielded;
  const ref = world.entities.refOf(id);
  for (let i = 0; i < count; i++) {
    if (world.weapon.target[ids[i]] !== ref) continue;
    const mount = weaponFor(world, ids[i], id);
    if (mount >= 0 && typeOf(world, ids[i]).weapons[mount].kind === 'missile') return true;
  }
  return isMissileInbound(world, id);
}

/** Every missile that is after this unit loses it, and flies straight on. */
export function decoyMissiles({ missiles, missileCount, entities }: BattleWorld, id: number): void {
  const ref = entities.refOf(id);
  for (let row = 0; row < missileCount.count[0]; row++)
    if (missiles.target[row] === ref) missiles.target[row] = NOBODY;
}
