import { z } from 'zod';
import { TWO_PI, wrapAngle } from '../engine/maths.ts';
import { EQUIPMENT_SLOTS } from '../schema/equipment.ts';
import { STANCES } from '../schema/fields.ts';

export const Button = {
  fire: 1,
  aim: 2,
  sprint: 4,
  jump: 8,
  reload: 16,
  spot: 32,
  holdBreath: 64,
  /** In a sprint he crosses any low obstacle that he meets. */
  vault: 128,
  dodge: 256,
  block: 512,
} as const;

const ANGLE_STEPS = 0x10000;

/** Radians as 16 bits, which is how a command carries them. */
export function packAngle(angle: number): number {
  return Math.round((angle / TWO_PI) * ANGLE_STEPS) & (ANGLE_STEPS - 1);
}

/** Between -pi and pi. */
export function unpackAngle(packed: number): number {
  return wrapAngle((packed / ANGLE_STEPS) * TWO_PI);
}

const sixteenBits = z.int().min(0).max(0xffff);
const axis = z.number().min(-1).max(1);

/** All that the player holds. It stands until the next one, so it is sent only when something changes. */
const inputSchema = z.strictObject({
  type: z.literal('input'),
  move: z.tuple([axis, axis]).readonly().describe('[right, forward]'),
  heading: sixteenBits.describe('Packed, without recoil'),
  pitch: sixteenBits.describe('Packed, without recoil'),
  stance: z.enum(STANCES),
  buttons: sixteenBits.describe('The sum of those held. One that is down and up within a tick still counts'),
});

const deploySchema = z.strictObject({
  type: z.literal('deploy'),
  at: z.enum(['base', 'point', 'squad', 'beacon', 'vehicle']),
  id: z
    .int32()
    .nonnegative()
    .optional()
    .describe('The point’s index, a reference to the squad or the vehicle, or the beacon’s row'),
  class: z.string().optional().describe('The class that he last had, if left out'),
});

const equipSchema = z.strictObject({
  type: z.literal('equip'),
  slot: z
    .int()
    .min(0)
    .max(EQUIPMENT_SLOTS)
    .describe('0 for his gun, or his class’s equipment from 1. In a vehicle, its armaments from 0'),
});

const focusSchema = z.strictObject({
  type: z.literal('focus'),
  point: z
    .int32()
    .nonnegative()
    .nullable()
    .describe('The index of the point for his commander to favour, or none'),
});

/** `enter` takes the nearest vehicle in reach. */
const plainSchema = z.strictObject({ type: z.literal(['enter', 'leave', 'swapSeat', 'acceptRequest']) });

export const commandSchema = z.discriminatedUnion('type', [
  inputSchema,
  deploySchema,
  equipSchema,
  focusSchema,
  plainSchema,
]);

export type InputCommand = z.output<typeof inputSchema>;
export type DeployCommand = z.output<typeof deploySchema>;
export type BattleCommand = z.output<typeof commandSchema>;
