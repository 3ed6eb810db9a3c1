import { z } from 'zod';
import { SEATS } from './crew.ts';
import { EQUIPMENT_SLOTS } from './equipment.ts';
import { nonNegative, place, SIDES, signed, STANCES } from './fields.ts';

const axis = z.number().min(-1).max(1);

const stepSchema = z.strictObject({
  time: nonNegative.describe('Seconds from the start. What a step sets holds until another changes it'),
  move: z.tuple([axis, axis]).optional().describe('[right, forward]'),
  heading: signed.optional().describe('Degrees; 0 is +z and 90 is +x'),
  pitch: z.number().min(-90).max(90).optional().describe('Degrees above level'),
  stance: z.enum(STANCES).optional().describe('That he takes'),
  slot: z
    .int()
    .min(0)
    .max(EQUIPMENT_SLOTS)
    .optional()
    .describe('0 for his gun, or his class’s equipment from 1. In a vehicle, its armaments from 0'),
  sprint: z.boolean().optional().describe('He holds the sprint button'),
  fire: z.boolean().optional().describe('He holds the trigger'),
  aim: z.boolean().optional().describe('He raises his sights'),
  jump: z.boolean().optional().describe('He jumps once, each time that it turns true'),
  reload: z.boolean().optional().describe('He reloads once, each time that it turns true'),
  spot: z.boolean().optional().describe('He spots once, each time that it turns true'),
  holdBreath: z.boolean().optional().describe('He steadies a scope'),
  dodge: z.boolean().optional().describe('In Arena. He dodges once, each time that it turns true'),
  block: z.boolean().optional().describe('In Arena'),
  vault: z.boolean().optional().describe('Crosses whatever low obstacle he sprints into'),
});

/** A scenario's `player`. */
export const stagedPlayerSchema = z.strictObject({
  side: z.enum(SIDES).default('coalition').describe('That he fights for'),
  class: z.string().optional().describe('The first in the content, if left out'),
  at: place.default([0, 0]),
  heading: signed.default(0).describe('Degrees; 0 is +z and 90 is +x'),
  stance: z.enum(STANCES).default('standing').describe('That he starts in'),
  vehicle: z.string().optional().describe('The name of the unit that he starts in'),
  seat: z
    .enum(SEATS)
    .default('driver')
    .describe('In his vehicle. As the gunner he leaves the driving to its bot'),
  script: z.array(stepSchema).default([]).describe('What he does, and when'),
});

export type ScriptStep = z.output<typeof stepSchema>;
