import { z } from 'zod';
import { nonNegative, positive, share } from './fields.ts';

export const controlsSchema = z.strictObject({
  gestures: z
    .strictObject({
      holdSeconds: positive.describe('After which a press is a hold'),
      twiceSeconds: positive.describe('Within which a second press makes a pair'),
    })
    .describe('How presses become taps, holds and pairs'),
  gamepad: z
    .strictObject({
      turnRate: positive.describe('Degrees a second, at full push'),
      pitchRate: positive.describe('Degrees a second up or down, at full push'),
      curve: z
        .number()
        .min(1)
        .max(4)
        .describe('The push is raised to this power, so that a small one is fine'),
    })
    .describe('Looking with a stick'),
  touch: z
    .strictObject({
      degreesPerPixel: positive.describe('Of a drag, at a sensitivity of 1'),
      stickPixels: positive.describe('From the middle of the stick to full push'),
      spotSeconds: positive.describe('On an enemy, with the sights up, to spot it'),
    })
    .describe('The touch screen'),
  aimAssist: z
    .strictObject({
      range: nonNegative.describe('It ignores enemies beyond this'),
      cone: positive.max(20).describe('Degrees from the line of sight, at the hip; zoom narrows it'),
      slowing: share.describe('The share of a turn that is lost right on an enemy'),
      pullRate: nonNegative.describe('Degrees a second toward the enemy, while the player aims or fires'),
      settleSeconds: nonNegative.describe('How long the pull outlasts his last touch of the controls'),
    })
    .describe('For a gamepad and for touch'),
});

export type ControlsData = z.output<typeof controlsSchema>;
