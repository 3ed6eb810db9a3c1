import type { Batch } from '../../engine/entity-list.ts';
import { square } from '../../engine/maths.ts';
import { isBeforeZeroHour } from '../../rules/orders.ts';
import { strengthOf } from '../../rules/platoon.ts';
import { playerOnFoot } from '../../rules/player/presence.ts';
import { isSpotted } from '../../rules/player/sighting.ts';
import { bySide, isAttacked } from '../../rules/points.ts';
import { isKnownToEnemy } from '../../rules/sight.ts';
import { type BattleWorld, enemyOf } from '../../rules/world.ts';

/** Sums up, point by point, what each side knows of its enemy. It is all that a commander reads of them. */
export function intelSystem(world: BattleWorld, { ids, count }: Batch): void {
  if (isBeforeZeroHour(world)) return;
  const { points, unit } = world;
  points.knownEnemy.fill(0);
  points.isSpawnThreatened.fill(0);
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (isKnownToEnemy(world, id) && !world.aircraft.has[id])
      report(world, id, enemyOf(unit.side[id]), strengthOf(world, id));
    if (isSpotted(world, id)) track(world, id);
  }
  const player = playerOnFoot(world);
  if (player && isKnownToEnemy(world, player)) {
    report(world, player, enemyOf(world.setup.playerSide), world.content.match.capture.playerStrength);
  }
  for (let point = 0; point < points.owner.length; point++) {
    if (isAttacked(world, point)) points.lastAttackedTick[point] = world.tick;
  }
}

/** A spotted enemy is followed for as long as the mark lasts. */
function track({ intel, transform }: BattleWorld, id: number): void {
  intel.x[id] = transform.x[id];
  intel.z[id] = transform.z[id];
}

function report(
  { points, intel, field, content }: BattleWorld,
  enemy: number,
  toSide: number,
  strength: number,
): void {
  const atPoint = square(content.commander.intel.atPointWithin);
  const tooNearToSpawn = square(content.match.spawning.enemyClearance);
  for (let point = 0; point < field.points.length; point++) {
    const away =
      square(intel.x[enemy] - field.points[point].x) + square(intel.z[enemy] - field.points[point].z);
    if (away <= atPoint) points.knownEnemy[bySide(point, toSide)] += strength;
    if (away <= tooNearToSpawn) points.isSpawnThreatened[bySide(point, toSide)] = 1;
  }
}
