import type { WarOrder } from '../../components/theatre-commands.ts';
import { capture, pay } from '../../rules/theatre/cities.ts';
import { attack } from '../../rules/theatre/combat.ts';
import { refusalOf } from '../../rules/theatre/legality.ts';
import { move, undoMove } from '../../rules/theatre/movement.ts';
import { refuse, takeOrder } from '../../rules/theatre/order-queue.ts';
import { spawnPiece } from '../../rules/theatre/pieces.ts';
import type { WarWorld } from '../../rules/theatre/position.ts';

type Handler = (world: WarWorld, from: number, to: number) => void;

const CARRY_OUT: Readonly<Record<WarOrder['kind'], Handler>> = {
  move(world, from, to) {
    move(world, world.hexes.piece[from], to);
    world.events.emit('moved', from, to);
  },
  undo(world, from) {
    const id = world.hexes.piece[from];
    undoMove(world, id);
    world.events.emit('undone', from, world.piece.hex[id]);
  },
  attack(world, from, to) {
    const { damage, counter } = attack(world, world.hexes.piece[from], world.hexes.piece[to]);
    world.events.emit('attacked', from, to).amount = damage;
    if (counter > 0) world.events.emit('struckBack', to, from).amount = counter;
  },
  fight({ engagement, piece, hexes }, from, to) {
    piece.hasActed[hexes.piece[from]] = 1;
    engagement.isOn[0] = 1;
    engagement.from[0] = from;
    engagement.to[0] = to;
  },
  capture(world, at) {
    const id = world.hexes.piece[at];
    const type = capture(world, id) ? 'captured' : 'besieged';
    world.events.emit(type, at, world.piece.side[id]).amount = world.piece.capturePoints[id];
  },
  recruit(world, at, typeIndex) {
    const side = world.turn.side[0];
    const type = world.content.pieceTypes[typeIndex];
    pay(world, side, type);
    world.piece.hasActed[spawnPiece(world, type, side, at)] = 1;
    world.events.emit('recruited', at, side, typeIndex);
  },
  endTurn({ turn }) {
    turn.isEnding[0] = 1;
  },
};

/** Carries out the next order, or says why not. The board waits while a battle is fought. */
export function ordersSystem(world: WarWorld): void {
  const order = world.engagement.isOn[0] ? undefined : takeOrder(world);
  if (!order) return;
  const refusal = refusalOf(world, order);
  if (refusal) refuse(world, refusal);
  else CARRY_OUT[order.kind](world, order.from, order.to);
}
