import type { z } from 'zod';
import type { Condition, Task } from '../../engine/behaviour-tree.ts';
import type { TreeNames } from '../../schema/arena/tree-names.ts';
import type { LeafType, Leaves } from '../../schema/tree-nodes.ts';
import type { ArenaWorld } from './world.ts';

export type ArenaLeaves = Leaves<ArenaWorld, TreeNames>;

type Create<Fields extends z.ZodRawShape, Leaf> = (
  settings: z.output<z.ZodObject<Fields>>,
  names: TreeNames,
) => Leaf;

/** `fields` are those that a tree's file may give the node. `create` is called for each such node, at load. */
export function defineTask<Fields extends z.ZodRawShape>(
  fields: Fields,
  create: Create<Fields, Task<ArenaWorld>>,
): LeafType<Task<ArenaWorld>, TreeNames> {
  return { fields: { ...fields }, create };
}

export function defineCondition<Fields extends z.ZodRawShape>(
  fields: Fields,
  create: Create<Fields, Condition<ArenaWorld>>,
): LeafType<Condition<ArenaWorld>, TreeNames> {
  return { fields: { ...fields }, create };
}
