import { z } from 'zod';
import type { Condition, Task } from '../engine/behaviour-tree.ts';
import { count, nonNegative, positive } from './fields.ts';

/** Long enough for any match, and short enough to count in ticks. */
export const duration = nonNegative.max(86_400);

const children = z.array(z.unknown()).min(1);
const child = z.looseObject({});

/** What any node may have. */
export const COMMON_FIELDS = {
  type: z.string(),
  name: z.string().optional().describe('Shown by the debugger'),
  weight: positive.max(1e6).default(1).describe('Among the children of a random selector'),
};

export const CONDITION_FIELDS = {
  aborts: z
    .enum(['none', 'self', 'lower', 'both'])
    .default('self')
    .describe('`self`: its own branch, on turning false. `lower`: a later branch, on turning true'),
};

/** The fields of the nodes that every tree can use. */
export const STRUCTURE = {
  sequence: { children },
  selector: { children },
  randomSelector: { children },
  parallel: { children },
  inverter: { child },
  repeat: { child, times: count.min(1).max(1e6).optional().describe('Until it fails, if left out') },
  cooldown: { child, seconds: duration.describe('From the child’s success until it may run again') },
  wait: { seconds: duration.describe('Until it succeeds') },
  subtree: { tree: z.string().describe('The name of another tree’s file') },
};

/** A kind of leaf: the fields that a file gives it, and what it is made into once, at load. */
export interface LeafType<Leaf, Names> {
  readonly fields: z.ZodRawShape;
  /** `names` turns names into numbers. A `FieldError` thrown here is reported at the node. */
  create(settings: never, names: Names): Leaf;
}

export interface Leaves<W, Names> {
  readonly tasks: Readonly<Record<string, LeafType<Task<W>, Names>>>;
  readonly conditions: Readonly<Record<string, LeafType<Condition<W>, Names>>>;
}

/** Something is wrong with one of a node's fields. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}
