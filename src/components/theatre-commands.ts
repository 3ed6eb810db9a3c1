import { z } from 'zod';
import { commandSchema } from './commands.ts';

const hex = z.tuple([z.int(), z.int()]).readonly().describe('[q, r]');

export const warCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['move', 'attack', 'fight']), from: hex, to: hex }),
  z.strictObject({ type: z.enum(['capture', 'undo']), at: hex }),
  z.strictObject({ type: z.literal('recruit'), at: hex, unit: z.string() }),
  z.strictObject({ type: z.literal('endTurn') }),
  z.strictObject({ type: z.literal('battle'), command: commandSchema }),
]);

/** `fight` is an attack that is played out on the battlefield, and `battle` carries a command to it. */
export type WarCommand = z.output<typeof warCommandSchema>;
export type BoardCommand = Exclude<WarCommand, { type: 'battle' }>;

export const ORDER_KINDS = ['move', 'attack', 'fight', 'capture', 'undo', 'recruit', 'endTurn'] as const;

/** A command in numbers: `from` and `to` are hexes, but for a recruit `to` is the unit's type. */
export interface WarOrder {
  readonly kind: (typeof ORDER_KINDS)[number];
  readonly from: number;
  readonly to: number;
}

/** Why a command can be refused. The text has a sentence for each. */
export const REFUSALS = [
  'malformed',
  'warIsOver',
  'notYourTurn',
  'tooManyOrders',
  'offTheBoard',
  'noUnit',
  'notYours',
  'hasActed',
  'hasMoved',
  'hasNotMoved',
  'occupied',
  'outOfReach',
  'noEnemy',
  'outOfRange',
  'notOnTheGround',
  'cannotCapture',
  'nothingToCapture',
  'notYourCity',
  'unknownUnit',
  'tooLittleMoney',
  'tooLittleIndustry',
] as const;
export type Refusal = (typeof REFUSALS)[number];
