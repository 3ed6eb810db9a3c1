import { z } from 'zod';
import { nonNegative, positive, signed } from './fields.ts';

const angleSchema = z.strictObject({
  metres: positive.describe('From the subject'),
  lengths: nonNegative.describe('And this many of its lengths more'),
  bearing: signed.describe('Degrees round from straight behind it, to either side'),
  pitch: z.number().min(-80).max(0).describe('Degrees, of the line to the subject'),
  tilt: signed.describe('Degrees that it then looks up, for some sky'),
  fieldOfView: positive.max(150).describe('Degrees'),
  drift: signed.describe('Degrees of bearing a second'),
});

export type Angle = z.output<typeof angleSchema>;

export const cameraSchema = z.strictObject({
  fieldOfView: positive.max(150).describe('Degrees across a 16:9 screen; a wider one sees more'),
  bob: z
    .strictObject({
      metres: nonNegative.describe('How far the head dips at a run; 0 turns it off'),
      strideMetres: positive.describe('Two steps'),
    })
    .describe('The sway of the head on foot'),
  mouseDegreesPerPixel: positive.describe('At a sensitivity of 1'),
  director: z
    .strictObject({
      takeSeconds: positive.describe('Real seconds from one cut to the next'),
      angles: z.array(angleSchema).min(1).describe('Used in turn'),
    })
    .describe('The camera that chooses its own shots'),
  spectator: z
    .strictObject({
      speed: positive.describe('At ground level'),
      speedPerMetreOfHeight: nonNegative.describe('Added to the speed for each metre above the ground'),
      hurry: positive.describe('Multiplies the speed while the sprint key is held'),
      ceiling: positive.describe('The highest that it flies'),
      followDistance: z.tuple([positive, positive]).describe('Least and most'),
      timeSpeeds: z
        .array(positive)
        .min(1)
        .describe('The speeds at which a match can be watched, slowest first'),
    })
    .describe('The free camera'),
});

export type CameraData = z.output<typeof cameraSchema>;
