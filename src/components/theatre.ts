import { defineQuery } from '../engine/entity-list.ts';
import { defineComponent, defineResource, i32, i8, u16, u8 } from '../engine/tables.ts';
import { SIDE_COUNT } from './unit.ts';

/** A unit of the hex war. */
export const Piece = defineComponent('Piece', {
  /** An index into the content's `pieceTypes`. */
  type: u16,
  side: u8,
  hex: i32,
  health: u16,
  hasMoved: u8,
  hasActed: u8,
  /** Points gained toward the city under it. They go with the piece, so they are lost if it leaves or dies. */
  capturePoints: u16,
  /** What an undo puts back. */
  hexBefore: i32,
  capturePointsBefore: u16,
});

/** Bases are cities too. */
export const City = defineComponent('City', { hex: i32, owner: i8, isBase: u8 });

const Hexes = defineResource('Hexes', 'hexes', { piece: i32, city: i32 });
const Treasury = defineResource('Treasury', SIDE_COUNT, { money: i32, industry: i32 });

/** `number` counts from 1, and rises when both sides have moved. */
const Turn = defineResource('Turn', 1, { number: i32, side: u8, isEnding: u8 });

export const ENDINGS = ['destroyed', 'conquered', 'spent', 'turnLimit'] as const;
export type Ending = (typeof ENDINGS)[number];
/** `winner` is `NEUTRAL` for a draw, and `ending` an index into `ENDINGS`. */
const Verdict = defineResource('Verdict', 1, { isOver: u8, winner: i8, ending: u8 });

/** Commands wait here, and are carried out one a beat. `kind` is an index into `ORDER_KINDS`. */
export const Orders = defineResource('Orders', 'orders', { kind: u8, from: i32, to: i32 });
const OrderDesk = defineResource('OrderDesk', 1, { next: i32, count: i32 });

/** An attack that is being fought out on the battlefield, between two hexes. */
const Engagement = defineResource('Engagement', 1, { isOn: u8, from: i32, to: i32 });

export const WAR_LAYOUT = {
  tables: {
    piece: Piece,
    city: City,
    hexes: Hexes,
    treasury: Treasury,
    turn: Turn,
    verdict: Verdict,
    orders: Orders,
    orderDesk: OrderDesk,
    engagement: Engagement,
  },
  queries: { pieces: defineQuery([Piece]) },
};

/** A piece may be gone by the time that an event is heard, so `subject` and `object` are hexes. */
export type WarEventType =
  /** From `subject` to `object`. */
  | 'moved'
  | 'undone'
  /** `subject` did `amount` of damage to `object`. */
  | 'attacked'
  | 'struckBack'
  /** `subject` lost `amount` of health in a battle. */
  | 'bled'
  /** At `subject`; `object` is the side and `detail` the type. */
  | 'recruited'
  | 'destroyed'
  /** At `subject`, by the side `object`; `amount` is the points gained so far. */
  | 'besieged'
  | 'captured'
  /** `object` is the side, and `amount` its income. */
  | 'turnBegan'
  /** `detail` is an index into `REFUSALS`. */
  | 'refused';
