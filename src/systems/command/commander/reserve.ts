import { AT_BASE, OrderKind } from '../../../components/platoon.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length2 } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import { setPlace } from '../../../engine/vector.ts';
import { issueOrder, orderStands } from '../../../rules/orders.ts';
import { isAttacked, nearestSafePoint, NO_POINT } from '../../../rules/points.ts';
import type { BattleWorld } from '../../../rules/world.ts';

export function commandReserves(world: BattleWorld, side: number): void {
  const { reserves } = world.scratch.command;
  for (let point = 0; point < world.field.points.length; point++) {
    if (world.points.owner[point] !== side || !isAttacked(world, point)) continue;
    const nearest = reserveFor(world, point);
    if (nearest) issueOrder(world, nearest, OrderKind.defend, point);
  }
  for (let i = 0; i < reserves.count; i++) {
    const id = reserves.ids[i];
    if (!shouldStandBy(world, id, side)) continue;
    const rear = nearestSafePoint(
      world,
      side,
      setPlace(world.scratch.place, world.platoon.homeX[id], world.platoon.homeZ[id]),
    );
    issueOrder(world, id, OrderKind.reserve, rear === NO_POINT ? AT_BASE : rear);
  }
}

/** The nearest that is not busy, unless enough are defending the point already. */
function reserveFor({ scratch, order, platoon, field, spread }: BattleWorld, point: number): number {
  const { reserves } = scratch.command;
  let nearest = NOBODY;
  let least = Infinity;
  let defenders = 0;
  for (let i = 0; i < reserves.count; i++) {
    const id = reserves.ids[i];
    const isDefending = order.kind[id] === OrderKind.defend;
    if (isDefending && order.point[id] === point && ++defenders >= spread.massing) return NOBODY;
    const metres = length2(field.points[point].x - platoon.x[id], field.points[point].z - platoon.z[id]);
    if (isDefending || metres >= least) continue;
    least = metres;
    nearest = id;
  }
  return nearest;
}

function shouldStandBy(world: BattleWorld, id: number, side: number): boolean {
  const { order, points } = world;
  const point = order.point[id];
  if (order.kind[id] === OrderKind.none) return true;
  if (orderStands(world, id)) return false;
  if (order.kind[id] === OrderKind.reserve) return point !== AT_BASE && points.owner[point] !== side;
  return world.tick - points.lastAttackedTick[point] >= ticksIn(world.content.commander.reserveCalmSeconds);
}
