import { OrderKind } from '../components/platoon.ts';
import { NOBODY } from '../engine/entities.ts';
import { ticksIn } from '../engine/time.ts';
import type { BattleWorld } from './world.ts';

export function issueOrder(world: BattleWorld, platoon: number, kind: number, point: number): void {
  const { order } = world;
  order.kind[platoon] = kind;
  order.point[platoon] = point;
  order.subject[platoon] = NOBODY;
  order.issuedTick[platoon] = world.tick;
  order.isNew[platoon] = 1;
  world.events.emit('ordered', platoon, point, kind);
}

/** Whether an order is too young to be changed. */
export function orderStands({ order, tick, content }: BattleWorld, platoon: number): boolean {
  return (
    order.kind[platoon] !== OrderKind.none &&
    tick - order.issuedTick[platoon] < ticksIn(content.commander.orderSeconds)
  );
}

/** Whether a platoon is being escorted or lifted. */
export function hasHelper({ order, entities, platoon }: BattleWorld, id: number): boolean {
  const helper = entities.resolve(order.helper[id]);
  return platoon.strength[helper] > 0 && order.subject[helper] === entities.refOf(id);
}

/** The commanders speak in turn. Their first orders are given blind and begin together, or one side would gain by it. */
export function isBeforeZeroHour(world: BattleWorld): boolean {
  return world.tick < ticksIn(world.content.commander.zeroHourSeconds);
}
