import { Struck } from '../../../components/projectiles.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length3, radians } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import type { Contact } from '../../../rules/player/scratch.ts';
import { type BattleWorld, isFielded, typeOf } from '../../../rules/world.ts';
import type { Homing } from '../../../schema/soldier-arms.ts';
import { sphereEntry } from '../../../rules/player/intersections.ts';

/** It aims no further ahead of its target than this. */
const LONGEST_LEAD_SECONDS = 3;

/** Nobody once the target is gone, and then it flies straight on. */
function targetOf(world: BattleWorld, row: number): number {
  const target = world.entities.resolve(world.projectiles.target[row]);
  return isFielded(world, target) ? target : NOBODY;
}

function middleOf(world: BattleWorld, unit: number, out: Vector): Vector {
  const { x, y, z } = world.transform;
  return setVector(out, x[unit], y[unit] + typeOf(world, unit).height / 2, z[unit]);
}

/** Turns a guided projectile, at the same speed, toward where it would meet its target. */
export function steer(world: BattleWorld, row: number, { turnRate }: Homing): void {
  const target = targetOf(world, row);
  if (target === NOBODY) return;
  const { motion } = world;
  const { x, y, z, velocityX, velocityY, velocityZ } = world.projectiles;
  const way = middleOf(world, target, world.scratch.player.landmark);
  setVector(way, way.x - x[row], way.y - y[row], way.z - z[row]);
  const speed = length3(velocityX[row], velocityY[row], velocityZ[row]);
  const lead = Math.min(LONGEST_LEAD_SECONDS, length3(way.x, way.y, way.z) / speed);
  setVector(
    way,
    way.x + motion.x[target] * lead,
    way.y + motion.y[target] * lead,
    way.z + motion.z[target] * lead,
  );
  const scale = speed / (length3(way.x, way.y, way.z) || 1);
  setVector(
    way,
    way.x * scale - velocityX[row],
    way.y * scale - velocityY[row],
    way.z * scale - velocityZ[row],
  );
  const share = Math.min(1, (radians(turnRate) * TICK_SECONDS * speed) / length3(way.x, way.y, way.z));
  setVector(
    way,
    velocityX[row] + way.x * share,
    velocityY[row] + way.y * share,
    velocityZ[row] + way.z * share,
  );
  const restore = speed / length3(way.x, way.y, way.z);
  velocityX[row] = way.x * restore;
  velocityY[row] = way.y * restore;
  velocityZ[row] = way.z * restore;
}

/** Passing near enough to the vehicle that it is after counts as striking it. */
export function fuse(
  world: BattleWorld,
  row: number,
  { fuseWithin }: Homing,
  from: Vector,
  to: Vector,
  contact: Contact,
): void {
  const target = targetOf(world, row);
  if (!world.vehicle.has[target]) return;
  const share = sphereEntry(middleOf(world, target, world.scratch.player.landmark), fuseWithin, from, to);
  if (share >= contact.share) return;
  contact.share = share;
  contact.struck = Struck.vehicle;
  contact.unit = target;
}
