import { queueOrder } from '../../rules/theatre/order-queue.ts';
import { planTurn } from './ai/plan-turn.ts';
import { generalToMove, type TheatreWorld } from './world.ts';

/** An AI that is to move plans its whole turn. Its orders are then checked and carried out like a person's. */
export function generalsSystem(world: TheatreWorld): void {
  if (world.orderDesk.count[0] > 0 || world.engagement.isOn[0] || generalToMove(world) === 'human') return;
  if (world.plan?.tick !== world.tick) world.plan = planTurn(world);
  for (const order of world.plan.orders) queueOrder(world, order);
}
