import { z } from 'zod';
import { nonNegative, positive } from './fields.ts';

export const cameraSchema = z.strictObject({
  fieldOfView: positive.max(150).describe('Degrees across a 16:9 screen; a wider one sees more'),
  bob: z.strictObject({
    metres: nonNegative.describe('How far the head dips at a run; 0 turns it off'),
    strideMetres: positive.describe('Two steps'),
  }),
  mouseDegreesPerPixel: positive,
  spectator: z.strictObject({
    speed: positive.describe('At ground level'),
    speedPerMetreOfHeight: nonNegative,
    hurry: positive.describe('Multiplies the speed while the sprint key is held'),
    ceiling: positive,
    followDistance: z.tuple([positive, positive]).describe('Least and most'),
    timeSpeeds: z
      .array(positive)
      .min(1)
      .describe('The speeds at which a match can be watched, slowest first'),
  }),
});

export type CameraData = z.output<typeof cameraSchema>;
