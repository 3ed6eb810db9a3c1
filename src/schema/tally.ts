import { z } from 'zod';
import { count } from './fields.ts';

const byName = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> =>
  z.record(z.string(), value);

/** Deaths are counted in a grid of this many cells a side, by rows from -z. */
export const DEATH_GRID_CELLS = 96;

/** What `balance` keeps of one match. Names are camelCase, and its reports spell them out as words. */
export const tallySchema = z.object({
  figures: byName(z.number().nullable()).describe('Averaged, and compared between settings. Null is none'),
  tables: byName(byName(byName(z.number()))).describe(
    'By title, row and column. Each cell is averaged, and the first column is charted',
  ),
  player: z
    .object({ contactSeconds: z.array(z.number()), kills: count, deaths: count })
    .optional()
    .describe('With a scripted player; a contact for each life that had one'),
  deaths: byName(z.record(z.string().regex(/^\d+$/), count))
    .optional()
    .describe('By side, then by cell'),
  stuck: z
    .array(
      z.object({
        type: z.string(),
        side: z.string(),
        seconds: z.number(),
        at: z.tuple([z.number(), z.number()]),
      }),
    )
    .optional(),
});

export type Tally = z.output<typeof tallySchema>;
