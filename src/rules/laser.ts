import { NOBODY } from '../engine/entities.ts';
import { setVector, type Vector } from '../engine/vector.ts';
import { type BattleWorld, isFielded, typeOf } from './world.ts';

/** The enemy that a side's laser has marked for its aircraft, or nobody. */
function designatedTarget(world: BattleWorld, side: number): number {
  const { laser } = world;
  if (laser.targetUntil[0] <= world.tick || laser.side[0] !== side) return NOBODY;
  const target = world.entities.resolve(laser.target[0]);
  return isFielded(world, target) ? target : NOBODY;
}

/** The same, for a unit that answers to the laser and has a weapon for the target; nobody for any other. */
export function designatedFor(world: BattleWorld, unit: number): number {
  const target = designatedTarget(world, world.unit.side[unit]);
  if (target === NOBODY || !answersToLaser(world, unit)) return NOBODY;
  const { weapons } = typeOf(world, unit);
  for (let i = 0; i < weapons.length; i++)
    if (weapons[i].suits[typeOf(world, target).targetClass]) return target;
  return NOBODY;
}

/** The same, but only while the dot is on it. */
export function litFor(world: BattleWorld, unit: number): number {
  return world.laser.litUntil[0] > world.tick && isFielded(world, unit) ? designatedFor(world, unit) : NOBODY;
}

function answersToLaser(world: BattleWorld, unit: number): boolean {
  const type = world.content.equipmentTypes[world.laser.type[0]];
  return type.kind === 'designator' && type.calls.includes(typeOf(world, unit).id);
}

/** Whether it was the laser that set a unit on its victim, alive or dead. */
export function wasGuided(world: BattleWorld, unit: number, victim: number): boolean {
  const { laser } = world;
  const isMarked = laser.targetUntil[0] > world.tick && laser.target[0] === world.entities.refOf(victim);
  return isMarked && world.unit.has[unit] === 1 && answersToLaser(world, unit);
}

/** Whether a side's laser is making a dot now. If it is, `out` is where. */
export function laserDot({ laser, tick }: BattleWorld, side: number, out: Vector): boolean {
  if (laser.dotUntil[0] <= tick || laser.side[0] !== side) return false;
  setVector(out, laser.x[0], laser.y[0], laser.z[0]);
  return true;
}
