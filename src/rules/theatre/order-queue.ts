import {
  type BoardCommand,
  ORDER_KINDS,
  type Refusal,
  REFUSALS,
  type WarOrder,
} from '../../components/theatre-commands.ts';
import { Orders } from '../../components/theatre.ts';
import { hz } from '../../engine/rate.ts';
import { enemyOf, type Position, type WarWorld } from './position.ts';

/** One order is carried out on each beat, and the view shows it until the next. */
export const BEAT = hz(2);

export function orderOf({ board: { grid }, content }: Position, command: BoardCommand): WarOrder {
  const kind = command.type;
  if ('from' in command) return { kind, from: grid.at(...command.from), to: grid.at(...command.to) };
  if (command.type === 'endTurn') return { kind, from: 0, to: 0 };
  const from = grid.at(...command.at);
  if (command.type !== 'recruit') return { kind, from, to: from };
  return { kind, from, to: content.pieceTypes.findIndex(({ id }) => id === command.unit) };
}

export function refuse({ events }: WarWorld, refusal: Refusal): void {
  events.emit('refused', 0, 0, REFUSALS.indexOf(refusal));
}

export function queueOrder(world: WarWorld, { kind, from, to }: WarOrder): void {
  const { orders, orderDesk } = world;
  if (orderDesk.count[0] === orders.kind.length) return refuse(world, 'tooManyOrders');
  const row = (orderDesk.next[0] + orderDesk.count[0]++) % orders.kind.length;
  orders.kind[row] = ORDER_KINDS.indexOf(kind);
  orders.from[row] = from;
  orders.to[row] = to;
}

/** The side whose move it will be when an order given now is reached. */
export function sideToOrder({ orders, orderDesk, turn }: WarWorld): number {
  let side = turn.side[0];
  for (let waiting = 0; waiting < orderDesk.count[0]; waiting++) {
    const row = (orderDesk.next[0] + waiting) % orders.kind.length;
    if (ORDER_KINDS[orders.kind[row]] === 'endTurn') side = enemyOf(side);
  }
  return side;
}

/** An empty queue is all zeros, so a refused order leaves no trace. */
export function takeOrder({ orders, orderDesk, stores }: WarWorld): WarOrder | undefined {
  if (orderDesk.count[0] === 0) return undefined;
  const row = orderDesk.next[0];
  const order = { kind: ORDER_KINDS[orders.kind[row]], from: orders.from[row], to: orders.to[row] };
  stores.clearRow(Orders, row);
  orderDesk.next[0] = --orderDesk.count[0] === 0 ? 0 : (row + 1) % orders.kind.length;
  return order;
}
