import { OrderKind } from '../../../components/platoon.ts';
import { issueOrder } from '../../../rules/orders.ts';
import { bySide, NO_POINT, pointsOwned } from '../../../rules/points.ts';
import { utilityOf } from '../../../rules/utility.ts';
import type { BattleWorld } from '../../../rules/world.ts';

/**
 * Pairs free platoons with points greedily, best first. The queue holds each platoon's best open point; when
 * that has filled meanwhile, the platoon goes back in with its next best.
 */
export function assignFreePlatoons(world: BattleWorld, side: number): void {
  const { free, queue, wanted } = world.scratch.command;
  for (let i = 0; i < free.count; i++) offer(world, free.ids[i], side);
  let leftOver = 0;
  for (let id = queue.pop(); id !== undefined; id = queue.pop()) {
    if (wanted[id] === NO_POINT) free.ids[leftOver++] = id;
    else if (isOpen(world, wanted[id], side)) send(world, id, wanted[id]);
    else offer(world, id, side);
  }
  for (let i = 0; i < leftOver; i++) send(world, free.ids[i], bestForLeftOver(world, free.ids[i], side));
}

function isOpen({ scratch, points, content, spread }: BattleWorld, point: number, side: number): boolean {
  const { perEnemyStrength, base } = content.commander.cap;
  return (
    scratch.command.assigned[point] <
    points.knownEnemy[bySide(point, side)] * perEnemyStrength + base * spread.massing
  );
}

/** The present point gets the least gain as a bonus, so that another must beat it by that much. */
function appealOf(world: BattleWorld, id: number, point: number): number {
  const { order } = world;
  const isPresent = order.kind[id] !== OrderKind.none && order.point[id] === point;
  return utilityOf(world, id, point) + (isPresent ? world.content.commander.leastGain : 0);
}

function offer(world: BattleWorld, id: number, side: number): void {
  const { queue, wanted } = world.scratch.command;
  let best = -Infinity;
  wanted[id] = NO_POINT;
  for (let point = 0; point < world.field.points.length; point++) {
    const appeal = isOpen(world, point, side) ? appealOf(world, id, point) : -Infinity;
    if (appeal <= best) continue;
    best = appeal;
    wanted[id] = point;
  }
  queue.push(id, -best);
}

/** An enemy or neutral point, the less crowded the better; any point, when the side has them all. */
function bestForLeftOver(world: BattleWorld, id: number, side: number): number {
  const { owner } = world.points;
  const crowding = world.content.commander.crowding / world.spread.massing;
  const hasAll = pointsOwned(world, side) === owner.length;
  let best = -Infinity;
  let chosen = NO_POINT;
  for (let point = 0; point < owner.length; point++) {
    if (owner[point] === side && !hasAll) continue;
    const appeal = appealOf(world, id, point) - crowding * world.scratch.command.assigned[point];
    if (appeal <= best) continue;
    best = appeal;
    chosen = point;
  }
  return chosen;
}

export function send(world: BattleWorld, id: number, point: number): void {
  const { order, platoon } = world;
  const kind = world.points.owner[point] === platoon.side[id] ? OrderKind.defend : OrderKind.attack;
  world.scratch.command.assigned[point] += platoon.strength[id];
  // Staying at a point that has changed hands is the same order under another name.
  if (order.kind[id] !== OrderKind.none && order.point[id] === point) order.kind[id] = kind;
  else issueOrder(world, id, kind, point);
}
