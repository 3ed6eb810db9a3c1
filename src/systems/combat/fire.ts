import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { atan2, headingOf, turnToward, wrapAngle } from '../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { fireAtPlayer } from '../../rules/player/under-fire.ts';
import { isLowOnAmmunition } from '../../rules/supply.ts';
import { canBeShot, isInSight, weaponFor } from '../../rules/targets.ts';
import { type BattleWorld, distanceBetween, isAlive, isMoving, typeOf } from '../../rules/world.ts';
import { WEAPONS_PER_UNIT } from '../../schema/units.ts';
import { shoot } from './fire/shot.ts';

export const FIRE_HZ = 10;
/** Last in one period and, as the order reverses, first in the next: up to two periods. */
const LONGEST_TICKS_BETWEEN_TURNS = (2 * TICKS_PER_SECOND) / FIRE_HZ;
/** A turret fires once it is within this many radians of its target. */
const ON_TARGET = 0.05;

export function fireSystem(world: BattleWorld, { ids, count }: Batch): void {
  const { weapon, entities } = world;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    // It may have fallen to someone earlier in the batch.
    if (!isAlive(world, id) || world.manned.has[id]) continue;
    const target = entities.resolve(weapon.target[id]);
    if (target && canBeShot(world, target)) engage(world, id, target);
    else lookAhead(world, id);
  }
}

function lookAhead(world: BattleWorld, id: number): void {
  const { weapon } = world;
  weapon.target[id] = NOBODY;
  weapon.aimHeading[id] = turnToward(
    weapon.aimHeading[id],
    world.transform.heading[id],
    typeOf(world, id).turretRate / FIRE_HZ,
  );
  weapon.aimPitch[id] = 0;
}

function engage(world: BattleWorld, id: number, target: number): void {
  const { weapon } = world;
  const isOnTarget = traverse(world, id, target);
  if (!isOnTarget || weapon.holdsFire[id] || world.tick < weapon.firstShotTick[id] || isMarchingOn(world, id))
    return;
  if (world.unit.has[target]) fireAtUnit(world, id, target);
  else fireAtPlayer(world, id);
}

function traverse(world: BattleWorld, id: number, target: number): boolean {
  const { transform, weapon } = world;
  const bearing = headingOf(transform.x[target] - transform.x[id], transform.z[target] - transform.z[id]);
  const { fireArc, turretRate } = typeOf(world, id);
  const withinArc = turnToward(transform.heading[id], bearing, fireArc);
  weapon.aimHeading[id] = turnToward(weapon.aimHeading[id], withinArc, turretRate / FIRE_HZ);
  weapon.aimPitch[id] = atan2(transform.y[target] - transform.y[id], distanceBetween(world, id, target));
  if (world.squad.has[id]) world.squad.threatHeading[id] = bearing;
  return Math.abs(wrapAngle(bearing - weapon.aimHeading[id])) <= ON_TARGET;
}

/** Infantry on the move shoot only from a halt; in an assault they fire as they run. */
function isMarchingOn(world: BattleWorld, id: number): boolean {
  return world.squad.has[id] === 1 && world.navigation.haltsToFight[id] === 1 && isMoving(world, id);
}

function fireAtUnit(world: BattleWorld, id: number, target: number): void {
  const { readyTick } = world.weapon;
  const mount = weaponFor(world, id, target);
  const at = id * WEAPONS_PER_UNIT + mount;
  if (mount < 0 || readyTick[at] > world.tick || !isInSight(world, id, target)) return;
  const type = typeOf(world, id).weapons[mount];
  const ticksAShot = TICKS_PER_SECOND / (type.shotsPerSecond * shareOfRate(world, id));
  // Time spent waiting for its turn carries over, but a pause saves up no burst.
  if (world.tick - readyTick[at] >= LONGEST_TICKS_BETWEEN_TURNS) readyTick[at] = world.tick;
  while (readyTick[at] <= world.tick && isAlive(world, target)) {
    shoot(world, id, target, type);
    readyTick[at] += ticksAShot;
  }
}

function shareOfRate(world: BattleWorld, id: number): number {
  if (!world.squad.has[id]) return 1;
  const supply = isLowOnAmmunition(world, id) ? world.content.combat.ammunition.lowRate : 1;
  return (supply * world.squad.members[id]) / typeOf(world, id).men;
}
